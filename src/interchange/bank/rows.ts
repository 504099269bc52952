import type { BankColumn, BankLayout } from "../../subjects/bank/rules/model";
import type { DateSystem } from "../../values/day";
import type { Money } from "../../values/money";
import { cleanText, shorten } from "../../values/text";
import { Amounts } from "../table/amounts";
import { Collector } from "../table/collector";
import { Dates } from "../table/dates";
import { textOf } from "../table/layout";
import { bodyOf, type Row, type Table } from "../table/table";
import { columnOf, INFLOW, OUTFLOW } from "./columns";
import { checkNumberOf, type BankLine } from "./statement";

const NEVER_POSTED = /^(failed|cancell?ed|declined|rejected|blocked|reverted|void(ed)?)$/i;
const NOT_YET_POSTED = /^(pending|processing|scheduled)$/i;
const BALANCE_ROW =
  /^(beginning|opening|starting|ending|closing) balance( as of .*)?$|^balance (brought|carried) forward$/i;
const TOTAL_ROW = /^(grand |sub)?totals?\b/i;
const SIDE_SUFFIX = /[\d\s](dr|cr)\.?$/i;

export interface RowLine extends BankLine {
  /** Whether the row itself says which way the money went. If not, `amount` has the sign that the bank gave it. */
  readonly isDirected: boolean;
  readonly balance?: Money;
}

/** Reads the rows under a bank's headings, and reports whatever it leaves out or can't read. */
export class RowReader {
  readonly found: Collector;
  readonly amounts: Amounts;
  private readonly dates: Dates;

  constructor(
    private readonly table: Table,
    private readonly headings: readonly string[],
    private readonly layout: BankLayout,
    { digits, dateSystem }: { readonly digits: number; readonly dateSystem: DateSystem },
  ) {
    this.found = new Collector(digits);
    this.amounts = new Amounts([table], this.found, layout.decimalMark);
    this.dates = new Dates([table], this.found, { dateSystem, order: layout.dayOrder });
    this.dates.start(table);
  }

  lines(): RowLine[] {
    const rows = [...bodyOf(this.table)].filter((row) => this.isLine(row));
    const read = rows.map((row) => ({ row, date: this.dateOf(row), amount: this.amountOf(row) }));
    // Beside amounts that have their own signs, a column of Debit and Credit only repeats them.
    const hasSigns = read.some(
      ({ row, amount = 0n }) => amount < 0n && !SIDE_SUFFIX.test(row.text("amount")),
    );
    return read.flatMap(({ row, date, amount }) => {
      if (!date || !amount) return [];
      const inflow = this.inflowOf(row, amount, hasSigns);
      const description = this.text(row, "description");
      const check = checkNumberOf(this.text(row, "check"), description);
      const balance = row.text("balance") === "" ? undefined : this.amounts.stated(row, "balance");
      const isDirected = inflow !== undefined;
      return [
        { date, amount: inflow ?? amount, description, check, place: row.place(), isDirected, balance },
      ];
    });
  }

  private text(row: Row, column: BankColumn): string {
    const cell = row.cells[columnOf(this.headings, this.layout.columns[column])];
    return cleanText(textOf(cell)).replace(/\s+/g, " ");
  }

  private isLine(row: Row): boolean {
    const [status, description] = [this.text(row, "status"), this.text(row, "description")];
    const isDated = this.dates.isDate(row.value("date"));
    const hasAmount = (["amount", "credit", "moneyOut"] as const).some((role) => row.text(role) !== "");
    if (BALANCE_ROW.test(description) || (!isDated && !hasAmount)) return false;
    if (!isDated && row.texts().some((text) => TOTAL_ROW.test(text))) return false;
    const line = `“${shorten(description, 60)}”`;
    if (NEVER_POSTED.test(status) || NOT_YET_POSTED.test(status)) {
      this.found.report("notice", `${line} is left out: its status is ${status}.`, row.place());
      return false;
    }
    if (!hasAmount) this.found.report("warning", `${line} has no amount, and is left out.`, row.place());
    return hasAmount;
  }

  private dateOf(row: Row): BankLine["date"] | undefined {
    if (row.text("date") !== "") return this.dates.at(row.value("date"), row.place(row.column("date")));
    this.found.report("problem", "This line has no date. Give it one, or delete the row.", row.place());
    return undefined;
  }

  private amountOf(row: Row): Money | undefined {
    if (row.has("amount")) return this.amounts.signed(row, "amount");
    const [moneyIn, moneyOut] = [this.amounts.of(row, "credit"), this.amounts.of(row, "moneyOut")];
    return moneyIn === undefined || moneyOut === undefined ? undefined : moneyIn - moneyOut;
  }

  /** A bank's debit is money out, which is the opposite of the books' own. */
  private inflowOf(row: Row, amount: Money, hasSigns: boolean): Money | undefined {
    if (!row.has("amount")) return amount;
    if (SIDE_SUFFIX.test(row.text("amount"))) return -amount;
    if (hasSigns || !this.layout.columns.side) return undefined;
    const side = this.text(row, "side");
    if (!INFLOW.test(side) && !OUTFLOW.test(side)) {
      this.found.report(
        "problem",
        `“${shorten(side, 30)}” says neither Debit nor Credit. Write one of them.`,
        row.place(),
      );
    }
    return INFLOW.test(side) ? amount : -amount;
  }
}
