import { magnitude } from "../../../kernel/amounts";
import type { Day } from "../../../values/day";
import type { Money } from "../../../values/money";
import type { Work } from "../../../values/progress";
import type { SourceAccount } from "../../source";
import type { Role } from "../headings";
import { unpostedIn } from "../lines";
import type { Reading } from "../reading";
import { type Sides, sidesOf } from "../sides";
import { bodyOf, progressAt, type Row, spellAccount, type Table } from "../table";
import { isBareTotal, type RunningTotals, totalLabel } from "../totals";

const OPENING =
  /^((opening|beginning|starting|initial|previous) balance|(balance )?(brought (forward|down)|b\/(f|d|fwd)))\b|^balance forward/i;
const CLOSING = /^((closing|ending|final) balance|(balance )?(carried (forward|down)|c\/(f|d|fwd)))\b/i;
const SUMMARY = /^(net\b|profit|loss|surplus|deficit|difference|balance\b)/i;

/** A row that moves money, or that states the balance. */
export interface CashRow {
  readonly kind: "movement" | "opening" | "closing";
  readonly row: Row;
  /** The cash account. */
  readonly account: string;
  readonly date?: Day;
  /** Money in less money out, debit less credit, or the one amount with its own sign. */
  readonly written: Money;
  /** The balance that the row prints. */
  readonly balance?: Money;
}

export function categoryOf(row: Row): string {
  return spellAccount(row.has("account") ? "" : row.text("code"), row.text("category"));
}

export function categoryAccountOf(row: Row): SourceAccount {
  return { account: categoryOf(row), type: row.text("accountType") || undefined, place: row.place() };
}

/** The columns for money in and for money out, or those that may be either. */
export function columnsOf({ layout: { roles } }: Table): readonly [Role, Role] | readonly ["amount"] {
  const has = (role: Role): boolean => roles.includes(role);
  if (has("moneyIn") && has("moneyOut")) return ["moneyIn", "moneyOut"];
  if (has("debit") && has("credit")) return ["debit", "credit"];
  return has("amount") ? ["amount"] : ["moneyIn", "moneyOut"];
}

/** Tells a cashbook's movements from its balances and totals, and checks the totals. */
export class CashRows {
  private readonly rows: CashRow[] = [];
  private readonly columns: ReturnType<typeof columnsOf>;
  private readonly isUnposted: (row: Row) => boolean;
  private date: Day | undefined;
  private hasBegun = false;
  private isBelowTotal = false;

  constructor(
    private readonly table: Table,
    private readonly reading: Reading,
    private readonly totals: RunningTotals,
    private readonly cash: string,
  ) {
    this.columns = columnsOf(table);
    this.isUnposted = unpostedIn(table, reading.found);
  }

  *all(): Work<CashRow[]> {
    this.reading.dates.start(this.table);
    this.totals.startSection();
    for (const row of bodyOf(this.table)) {
      this.read(row);
      yield* progressAt(row);
    }
    return this.rows;
  }

  private read(row: Row): void {
    const { dates, found } = this.reading;
    const texts = row.texts();
    if (texts.length === 0 || dates.takeHeading(row)) return this.totals.startSection();
    const isDated = dates.isDated(row);
    const hasAmount = this.columns.some((role) => row.text(role) !== "");
    if (texts.some((text) => OPENING.test(text))) this.readBalance(row, "opening");
    else if (texts.some((text) => CLOSING.test(text))) this.readBalance(row, "closing");
    else if (this.isTotal(row, isDated)) this.readTotal(row);
    else if (!hasAmount) {
      if (isDated) this.reportNoAmount(row);
    } else if (!isDated && (this.isBelowTotal || texts.some((text) => SUMMARY.test(text)))) {
      const message =
        "This row has no date, and looks like a summary, so it is left out. Date it if it is not.";
      found.report("warning", message, row.place());
    } else if (!this.isUnposted(row)) this.readMovement(row);
  }

  /** A first amount that is missing would pass for part of the balance brought forward. A later one fails the tie. */
  private reportNoAmount(row: Row): void {
    const { amounts, found } = this.reading;
    if (this.rows.length === 0 && categoryOf(row) !== "" && amounts.balance(row)) {
      found.report(
        "problem",
        "This row has a category and a balance, but no amount. Fill it in.",
        row.place(),
      );
    } else found.report("warning", "This row has a date but no amount, so it is left out.", row.place());
  }

  private isTotal(row: Row, isDated: boolean): boolean {
    const { amounts, dates } = this.reading;
    const [texts, category] = [row.texts(), row.text("category")];
    if (isBareTotal(category) || (category === "" && texts.some(isBareTotal))) return true;
    const isUnlabelled = !dates.isFilled(row) && texts.every((text) => amounts.isAmount(text));
    return isUnlabelled || (!isDated && totalLabel(row) !== undefined);
  }

  private readTotal(row: Row): void {
    const [debits = 0n, credits] = this.columns.map((role) => this.reading.amounts.stated(row, role));
    // "Total income" and "Total expenses" may each add up a part of one column of amounts.
    const isOfPart = credits === undefined && !isBareTotal(totalLabel(row) ?? "Total");
    if (isOfPart)
      this.reading.found.report("notice", "This total is of some rows only, and is left out.", row.place());
    else this.totals.compare(row, credits === undefined ? sidesOf(debits) : { debits, credits });
    this.isBelowTotal = true;
  }

  private sidesOf(row: Row): Sides | undefined {
    const { amounts } = this.reading;
    const [first, second] = this.columns;
    if (!second) {
      const amount = amounts.unsided(row, first);
      return amount === undefined ? undefined : sidesOf(amount);
    }
    const [debits, credits] = [amounts.of(row, first), amounts.of(row, second)];
    return debits === undefined || credits === undefined ? undefined : { debits, credits };
  }

  /** A balance in the columns for money in and out counts in their totals, as when a page is ruled off. */
  private readBalance(row: Row, kind: "opening" | "closing"): void {
    const { amounts, dates } = this.reading;
    const sides = this.sidesOf(row);
    if (!sides) return;
    this.totals.add(sides);
    this.totals.startSection();
    const net = sides.debits - sides.credits;
    const written = this.columns[0] === "debit" ? magnitude(net) : net;
    const balance = amounts.balance(row) || written || amounts.balance(row);
    const date = kind === "opening" && dates.isDate(row.value("date")) ? dates.of(row) : undefined;
    if (balance !== undefined)
      this.rows.push({ kind, row, account: this.cashOf(row), date, written: 0n, balance });
    this.isBelowTotal = kind === "closing";
  }

  private readMovement(row: Row): void {
    const { amounts, dates, found } = this.reading;
    if (dates.isFilled(row)) [this.date, this.hasBegun, this.isBelowTotal] = [dates.of(row), true, false];
    else if (!this.hasBegun) {
      found.report("problem", "This row has no date. Give it one.", row.place(row.column("date")));
    }
    const sides = this.sidesOf(row);
    if (!sides) return;
    this.totals.add(sides);
    if (sides.credits < 0n && this.columns[1] === "moneyOut") {
      const message = "This money out is negative, so it is read as money coming back in.";
      found.report("warning", message, row.place(row.column("moneyOut")));
    }
    const written = sides.debits - sides.credits;
    const [account, balance] = [this.cashOf(row), amounts.balance(row)];
    this.rows.push({ kind: "movement", row, account, date: this.date, written, balance });
  }

  private cashOf(row: Row): string {
    return (row.has("account") && row.account()) || this.cash;
  }
}
