import { magnitude } from "../../../kernel/amounts";
import type { Day } from "../../../values/day";
import type { Money } from "../../../values/money";
import type { Work } from "../../../values/progress";
import type { SourceAccount } from "../../source";
import { type Direction, directionOfTitle } from "../directions";
import type { Role } from "../headings";
import type { Reading } from "../reading";
import { type Sides, sidesOf } from "../sides";
import { bodyOf, progressAt, Row, spellAccount, type Table } from "../table";
import type { RunningTotals } from "../totals";
import { unpostedIn } from "../unposted";
import { balanceKindOf, isCalledResult, isCalledTotal, isPlainlyTotal } from "./row-kinds";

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
  /** What the heading of its block says, such as "Expenses". */
  readonly heading?: Direction | "other";
}

export function categoryOf(row: Row): string {
  // Quicken writes the other account of a transfer in brackets.
  return spellAccount(
    row.has("account") ? "" : row.text("code"),
    row.text("category").replace(/^\[(.+)\]$/, "$1"),
  );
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
  /** A total, or a heading after a gap, has come since the last dated row. */
  private isBelowTotal = false;
  private isAfterGap = false;
  private heading: CashRow["heading"];

  constructor(
    private readonly table: Table,
    private readonly reading: Reading,
    private readonly totals: RunningTotals,
    private readonly cash: string,
  ) {
    this.columns = columnsOf(table);
    this.isUnposted = unpostedIn(table, reading);
  }

  *all(): Work<CashRow[]> {
    this.reading.dates.start(this.table);
    this.totals.startSection();
    this.readOpeningInTitles();
    for (const row of bodyOf(this.table)) {
      this.read(row);
      yield* progressAt(row);
    }
    return this.rows;
  }

  private readOpeningInTitles(): void {
    const { table, reading } = this;
    for (const [index, cells] of table.rows.slice(0, Math.max(table.layout.headerRow, 0)).entries()) {
      const row = new Row(table, index, cells);
      const column = cells.findLastIndex((value) => reading.amounts.isAmount(value));
      if (column < 0 || balanceKindOf(row, false) !== "opening") continue;
      const balance = reading.amounts.at(row, column);
      // Its cells are not under the headings, so the entry takes no words from them.
      this.rows.push({
        kind: "opening",
        row: new Row(table, index, []),
        account: this.cash,
        written: 0n,
        balance,
      });
    }
  }

  private read(row: Row): void {
    const { dates } = this.reading;
    const wasAfterGap = this.isAfterGap;
    this.isAfterGap = row.labels().length === 0;
    if (this.isAfterGap || dates.takeHeading(row)) return this.totals.startSection();
    const isDated = dates.isDated(row);
    const hasAmount = this.columns.some((role) => row.text(role) !== "");
    const balanceKind = balanceKindOf(row, this.rows.length === 0);
    if (balanceKind) this.readBalance(row, balanceKind);
    else if (this.isTotal(row, isDated)) this.readTotal(row);
    else if (!hasAmount && isDated) this.readWithoutAmount(row);
    else if (!hasAmount) this.readHeading(row, wasAfterGap);
    else if (!isDated && this.isSummary(row)) this.totals.startSection();
    else if (!this.isUnposted(row)) this.readMovement(row);
  }

  private readHeading(row: Row, isAfterGap: boolean): void {
    this.heading = directionOfTitle(row.labels().join(" ")) ?? "other";
    this.isBelowTotal ||= isAfterGap && this.hasBegun;
    this.totals.startSection();
  }

  /** An undated row may have the date above it, or only sum up other rows. Where it may do that, the user says. */
  private isSummary(row: Row): boolean {
    const { choices, found } = this.reading;
    if (!this.isBelowTotal && !isCalledResult(row) && !this.isSubtotal(row)) return false;
    if (choices.summaries === "post") return false;
    if (choices.summaries) found.report("warning", "This row is left out as a summary.", row.place());
    else {
      const message =
        "This row has no date, and may only sum up other rows. Is it a summary, like any other such row?";
      const answers = [
        { value: "skip", label: "Yes: leave them out" },
        { value: "post", label: "No: post them on the date above" },
      ];
      found.ask({ choice: "summaries", message, answers, place: row.place() });
    }
    return true;
  }

  /** An undated row that adds up those above it, under nothing but their category or a month's name. */
  private isSubtotal(row: Row): boolean {
    const above = this.rows.at(-1)?.row;
    const isDescribed = (each: Row): boolean =>
      categoryOf(each) !== "" && each.text("memo") + each.text("name") !== "";
    const isSplit = above !== undefined && categoryOf(row) !== "" && categoryOf(row) !== categoryOf(above);
    return (
      above !== undefined &&
      isDescribed(above) &&
      !isDescribed(row) &&
      !isSplit &&
      this.totals.covers(this.stated(row))
    );
  }

  private stated(row: Row): Sides {
    const [debits = 0n, credits] = this.columns.map((role) => this.reading.amounts.stated(row, role));
    return credits === undefined ? sidesOf(debits) : { debits, credits };
  }

  /** A date alone heads the rows below. A first amount that is missing would pass for part of the balance brought forward. */
  private readWithoutAmount(row: Row): void {
    const { amounts, dates, found } = this.reading;
    if (row.labels().length === 1)
      [this.date, this.hasBegun, this.isBelowTotal] = [dates.of(row), true, false];
    else if (this.rows.length === 0 && categoryOf(row) !== "" && amounts.balance(row)) {
      found.report(
        "problem",
        "This row has a category and a balance, but no amount. Fill it in.",
        row.place(),
      );
    } else found.report("warning", "This row has a date but no amount, so it is left out.", row.place());
  }

  /** A dated row such as "Till total" is a day's takings, unless it adds up the rows above it. */
  private isTotal(row: Row, isDated: boolean): boolean {
    const { amounts, dates } = this.reading;
    if (!dates.isFilled(row) && row.labels().every((text) => amounts.isAmount(text))) return true;
    if (!isDated || isPlainlyTotal(row)) return isCalledTotal(row);
    const above = this.rows.at(-1)?.row;
    return isCalledTotal(row) && !(above && isCalledTotal(above)) && this.totals.covers(this.stated(row));
  }

  private readTotal(row: Row): void {
    const stated = this.stated(row);
    // "Total income" and "Total expenses" may each add up a part of one column of amounts.
    const isOfPart =
      this.columns.length === 1 && isCalledTotal(row) && !isPlainlyTotal(row) && !this.totals.covers(stated);
    if (isOfPart)
      this.reading.found.report("notice", "This total is of some rows only, and is left out.", row.place());
    else this.totals.compare(row, stated);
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
    const above = this.rows.at(-1)?.row;
    if (above && categoryOf(above) !== categoryOf(row)) this.totals.startSection();
    this.totals.add(sides);
    if (sides.credits < 0n && this.columns[1] === "moneyOut") {
      const message = "This money out is negative, so it is read as money coming back in.";
      found.report("warning", message, row.place(row.column("moneyOut")));
    }
    if (sides.debits !== 0n && sides.credits !== 0n) {
      found.report(
        "warning",
        "This row has money both in and out, so only the difference is posted.",
        row.place(),
      );
    }
    const written = sides.debits - sides.credits;
    const [account, balance] = [this.cashOf(row), amounts.balance(row)];
    this.rows.push({
      kind: "movement",
      row,
      account,
      date: this.date,
      written,
      balance,
      heading: this.heading,
    });
  }

  private cashOf(row: Row): string {
    return (row.has("account") && row.account()) || this.cash;
  }
}
