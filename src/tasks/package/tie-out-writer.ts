import type { Books } from "../../books/books";
import { flatten, isDebitNormal, labelOf, outline, type Account } from "../../books/chart/model";
import { postingsOf } from "../../books/ledger/queries";
import { normalBalance, sum } from "../../kernel/balance";
import { totalCredits, totalDebits } from "../../kernel/entry";
import { countColumn, moneyColumn, ReportBuilder, textColumn } from "../../reports/builder";
import { requireFooting } from "../../reports/checks";
import type { Amount, ReportColumn } from "../../reports/report";
import { money } from "../../reports/tie-outs";
import { FIRST_BODY_ROW } from "../../sheets/report-sheet";
import { cellAddress } from "../../values/cell";
import type { Money } from "../../values/money";
import { journalSum, type SumScope } from "./journal-sums";

const [ID, DEBITS, CREDITS, JOURNAL, STATEMENT] = [1, 2, 3, 4, 5];
export const DIFFERENCE = 6;

const unadded = (header: string): ReportColumn => ({ ...moneyColumn(header), skipsTotals: true });
const COLUMNS = [
  textColumn("Line"),
  countColumn("Account ID"),
  unadded("Debits"),
  unadded("Credits"),
  moneyColumn("Per Journal"),
  unadded("Per statement"),
  unadded("Difference"),
];

/** Cells of a statement's sheet, and what they add up to. */
export interface Stated {
  readonly references: readonly string[];
  readonly amount: Money;
}

export const addressOf = (row: number, column: number): string => cellAddress(FIRST_BODY_ROW + row, column);

/** Writes the tie-out as a report, and keeps the formulas that are to take its amounts' places. */
export class TieOutWriter {
  readonly report = new ReportBuilder(COLUMNS);
  /** By the cell's address. */
  readonly formulas = new Map<string, string>();
  private readonly digits: number;

  constructor(readonly books: Books) {
    this.digits = books.company.digits;
  }

  setFormula(row: number, column: number, expression: string): void {
    this.formulas.set(addressOf(row, column), `=ROUND(${expression},${this.digits})`);
  }

  /** A row for each of the accounts that has a line in the scope. */
  accounts(
    includes: (account: Account) => boolean,
    scope: SumScope,
    statedOf?: (account: Account) => Stated,
  ): number[] {
    return flatten(outline(this.books.chart))
      .filter(includes)
      .flatMap((account) => {
        const lines = postingsOf(this.books, [account.code], scope)
          .filter(({ entry }) => scope.includesClosing || !entry.closing)
          .map(({ line }) => line);
        if (lines.length === 0) return [];
        return [this.account(account, totalDebits(lines), totalCredits(lines), scope, statedOf?.(account))];
      });
  }

  /** Adds up the Journal's side of the rows, and sets it beside the statement's own total. */
  total(label: string, add: readonly number[], stated: Stated, subtract: readonly number[] = []): number {
    const amounts = (rows: readonly number[]): Money =>
      sum(rows.map((row) => this.report.amountAt(row, JOURNAL)));
    const [statement, difference] = this.compare(amounts(add) - amounts(subtract), stated);
    const beside = { [STATEMENT]: statement, [DIFFERENCE]: difference };
    return this.link(this.report.subtotal(label, add, { subtract, beside }), stated);
  }

  /** One side of every line in the scope, whatever its account. */
  whole(side: "debit" | "credit", amount: Money, scope: SumScope, stated: Stated): void {
    const cells = [`All ${side}s`, "", "", "", money(amount), ...this.compare(amount, stated)];
    const row = this.link(this.report.line(cells, { depth: 1 }), stated);
    this.formulas.set(addressOf(row, JOURNAL), journalSum(side, scope, this.digits));
  }

  /** With nothing stated, it is one of the earnings that equity holds as a sum, on the credit side. */
  private account(account: Account, debits: Money, credits: Money, scope: SumScope, stated?: Stated): number {
    const isDebit = stated !== undefined && isDebitNormal(account.type);
    const amount = normalBalance(debits - credits, isDebit);
    const compared = stated ? this.compare(amount, stated) : [];
    const cells = [labelOf(account), account.id, ...[debits, credits, amount].map(money), ...compared];
    const row = this.report.line(cells, { depth: stated ? 1 : 2 });
    const [debit, credit] = [addressOf(row, DEBITS), addressOf(row, CREDITS)];
    this.formulas.set(debit, journalSum("debit", scope, this.digits, addressOf(row, ID)));
    this.formulas.set(credit, journalSum("credit", scope, this.digits, addressOf(row, ID)));
    this.setFormula(row, JOURNAL, isDebit ? `${debit}-${credit}` : `${credit}-${debit}`);
    return stated ? this.link(row, stated) : row;
  }

  private compare(amount: Money, stated: Stated): [statement: Amount, difference: Amount] {
    requireFooting(this.books, "A statement's figure", stated.amount, amount);
    return [money(stated.amount), money(amount - stated.amount)];
  }

  /** An account that comes to nothing has no cell on the statement, and is compared with zero. */
  private link(row: number, { references }: Stated): number {
    if (references.length > 0) this.formulas.set(addressOf(row, STATEMENT), `=${references.join("+")}`);
    this.setFormula(row, DIFFERENCE, `${addressOf(row, JOURNAL)}-${addressOf(row, STATEMENT)}`);
    return row;
  }
}
