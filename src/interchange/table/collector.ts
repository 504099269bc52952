import { type Money, toDecimal } from "../../values/money";
import type { Finding, Place, Question, Severity, SourceAccount, SourceEntry, SourceTotal } from "../source";
import { type Sides, sidesOf } from "./sides";
import type { Row } from "./table";

/** The row's account, with whatever type and parent the row gives it. */
export function accountOf(row: Row): SourceAccount {
  const type = [row.text("accountGroup"), row.text("accountType")].filter(Boolean).join(": ");
  const parent = row.text("parent");
  return { account: row.account(), type: type || undefined, parent: parent || undefined, place: row.place() };
}

/** Gathers a source journal while its tables are read. */
export class Collector {
  readonly entries: SourceEntry[] = [];
  readonly totals: SourceTotal[] = [];
  readonly findings: Finding[] = [];
  readonly accounts = new Map<string, SourceAccount>();
  readonly questions = new Map<Question["choice"], Question>();

  constructor(readonly digits: number) {}

  report(severity: Severity, message: string, place?: Place, remedy?: Finding["remedy"]): void {
    this.findings.push({ severity, message, place, ...(remedy && { remedy }) });
  }

  get isStopped(): boolean {
    return this.questions.size > 0 || this.findings.some(({ severity }) => severity === "problem");
  }

  /** Each question is asked once, at the first cell that raises it. */
  ask(question: Question): void {
    if (!this.questions.has(question.choice)) this.questions.set(question.choice, question);
  }

  declare(account: SourceAccount): void {
    const known = this.accounts.get(account.account);
    if (!known || (account.type && !known.type)) this.accounts.set(account.account, account);
  }

  declareRow(row: Row): void {
    this.declare(accountOf(row));
  }

  total(label: string, stated: Sides, found: Sides, place: Place): void {
    this.totals.push({ label, stated: this.written(stated), found: this.written(found), place });
  }

  /** A balance that the source prints, beside the one that its rows reach. */
  balance(stated: Money, reached: Money, place: Place): void {
    const [says, is] = [this.written(sidesOf(stated)), this.written(sidesOf(reached))];
    this.totals.push({ label: "Balance", stated: says, found: is, isBalance: true, place });
  }

  decimal(amount: Money): string {
    return toDecimal(amount, this.digits);
  }

  private written({ debits, credits }: Sides): SourceTotal["stated"] {
    return { debits: this.decimal(debits), credits: this.decimal(credits) };
  }
}
