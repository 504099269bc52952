import { BANK_COLUMNS, type BankColumns, type BankLayout } from "../../../subjects/bank/rules/model";
import { columnIndex } from "../../../values/cell";
import { shorten } from "../../../values/text";
import { looksLikeAmount, most } from "../../table/guess/contents";
import type { BankOptions } from "../statement";
import { amountsByContent, currencyByContent, dateByContent, descriptionByContent } from "./by-content";
import { columnOf, filledValues, looksLikeLine, type Grid, type GridRow } from "./grid";
import { currencyInHeading, headingsMeaning, type Meaning } from "./headings";
import type { KnownLayout } from "./known-layouts";
import { flowOfWord } from "./flows";

/** A table has one amount column or two, so naming either kind clears the other. */
export function withColumns(columns: BankColumns, changes: BankColumns): BankColumns {
  const cleared: BankColumns = {
    ...(changes.amount && { moneyIn: undefined, moneyOut: undefined }),
    ...((changes.moneyIn || changes.moneyOut) && { amount: undefined }),
  };
  return { ...columns, ...cleared, ...changes };
}

/** Under these, "Credit" and "Debit" are kinds of card. */
const KIND_OF_CARD = /card|account|funding|method|product/i;

const SIDE_HEADING = /typ|side|kind|direction|indicator|d[eé]b[ei]t|soll|af bij|\b(dr?|cr?)\b|drcr|crdr/i;

class Guesser {
  /** The rows that hold a date and an amount. */
  private readonly lines: readonly GridRow[];

  constructor(private readonly grid: Grid) {
    this.lines = grid.body.filter(({ cells }) => looksLikeLine(cells));
  }

  /** Beside a fee, the net is what moved. Without one, a net is more likely an amount before tax. */
  amounts(): BankColumns {
    const holdsAmounts = (heading: string): boolean => {
      const values = filledValues(this.lines, heading);
      return values.length === 0 || most(values, looksLikeAmount);
    };
    const [moneyIn, moneyOut, fee] = (["moneyIn", "moneyOut", "fee"] as const).map((meaning) =>
      this.named(meaning).find(holdsAmounts),
    );

    const [amount] = fee ? this.named("net", "amount", "gross") : this.named("amount", "gross", "net");
    const hasBoth = (row: GridRow): boolean =>
      [moneyIn, moneyOut].every((heading) => /[1-9]/.test(row.text(heading)));
    // Beside an amount, two columns that every row fills are the statement's totals.
    const isPair = moneyIn && moneyOut && !(amount && most(this.lines, hasBoth));
    return isPair ? { moneyIn, moneyOut, fee } : { amount, fee };
  }

  words(): BankColumns {
    const [[description], [payee]] = [this.named("description"), this.named("payee")];
    if (description) return { description, payee };
    const side = this.side();
    const remark = this.named("remark").find(
      (heading) => heading !== side && filledValues(this.lines, heading).length > 0,
    );
    return { description: payee ?? remark };
  }

  /** Some banks leave every amount positive, and say Debit or Credit beside it. */
  side(): string | undefined {
    const words = this.named("description", "payee");
    return this.grid.headings.find((heading) => {
      if (words.includes(heading) || KIND_OF_CARD.test(heading)) return false;
      const sides = filledValues(this.lines, heading).map((value) => flowOfWord(String(value)));
      // Under another heading, nothing but "C" more often says "cleared".
      const isTelling = SIDE_HEADING.test(heading) || new Set(sides).size > 1;
      return isTelling && sides.length * 2 > this.lines.length && sides.every(Boolean);
    });
  }

  /** A bare number is the other party's as often as not, unless every row has one and they repeat. */
  account(): string | undefined {
    const countIn = (heading: string): number => new Set(filledValues(this.lines, heading)).size;
    const numbers = this.named("accountNumber").filter(
      (heading) => filledValues(this.lines, heading).length === this.lines.length,
    );
    return [...this.named("account"), ...numbers].sort((a, b) => countIn(b) - countIn(a))[0];
  }

  /** What is left to tell from the cells, among the columns that have no use yet. */
  byContent(named: BankColumns, isCard: boolean): BankColumns {
    const rows = this.lines.slice(0, this.grid.sample.length);
    const used = Object.values({ ...named, balance: undefined });
    const free = this.grid.headings.filter((heading) => !used.includes(heading));
    const date = named.date ? undefined : dateByContent(free, rows);
    const amounts = named.amount || named.moneyIn ? undefined : amountsByContent(free, rows, isCard);
    const currency = amounts && !named.currency ? currencyByContent(free, rows) : undefined;
    const description = named.description || named.payee ? undefined : descriptionByContent(free, rows);
    const isBalance = amounts?.amount !== undefined && amounts.amount === named.balance;
    return {
      ...(date && { date }),
      ...(!isBalance && amounts),
      ...(description && { description }),
      ...(currency && { currency }),
    };
  }

  named(...meanings: Meaning[]): string[] {
    return meanings.flatMap((meaning) => headingsMeaning(meaning, this.grid.headings));
  }
}

export interface Guess {
  readonly columns: BankColumns;
  /** Those of them that no heading names. */
  readonly byContent: BankColumns;
}

export function guessColumns(grid: Grid, known: KnownLayout | undefined, isCard: boolean): Guess {
  const guesser = new Guesser(grid);
  const first = (meaning: Meaning): string | undefined => guesser.named(meaning)[0];
  const amounts = guesser.amounts();
  const usual: BankColumns = {
    date: first("date"),
    ...guesser.words(),
    ...amounts,
    side: amounts.moneyIn || known?.outflows ? undefined : guesser.side(),
    check: first("check"),
    status: first("status"),
    balance: first("balance"),
    account: guesser.account(),
    // Beside "Amount (EUR)", a currency is that of the purchase.
    currency: currencyInHeading(amounts.amount ?? amounts.moneyOut ?? "") ? undefined : first("currency"),
  };
  const ofBank = Object.entries(known?.columns ?? {})
    .map(([column, heading]) => [column, heading && grid.find(heading)])
    .filter(([, heading]) => heading !== undefined);
  const named = withColumns(usual, Object.fromEntries(ofBank));
  const byContent = guesser.byContent(named, isCard);
  return { columns: { ...named, ...byContent }, byContent };
}

/** One new column, such as Status or Debit/Credit, can change what the old ones mean, so a layout fits only its own. */
export function fits(layout: BankLayout, headings: readonly string[]): boolean {
  return (
    layout.headings?.length === headings.length &&
    layout.headings.every((heading) => columnOf(headings, heading) >= 0)
  );
}

/** The user names a column by its heading or its letter. */
function headingChosen({ headings }: Grid, chosen: string): string {
  const column = columnOf(headings, chosen);
  const isLetter = column < 0 && /^[a-z]{1,2}$/i.test(chosen);
  return headings[isLetter ? columnIndex(chosen.toUpperCase()) : column] ?? chosen;
}

/** A remembered layout that is silent on fees, accounts or currencies is older than those columns. */
export function columnsToRead(
  grid: Grid,
  guessed: BankColumns,
  { remembered, chosen }: BankOptions,
): BankColumns {
  const { fee, account, currency } = guessed;
  const usual = remembered ? { fee, account, currency, ...remembered.columns } : guessed;
  const changes = Object.entries(chosen?.columns ?? {}).map(([column, heading]) => [
    column,
    heading && headingChosen(grid, heading),
  ]);
  return withColumns(usual, Object.fromEntries(changes));
}

export function withoutChosen(columns: BankColumns, chosen: BankColumns = {}): BankColumns {
  return Object.fromEntries(Object.entries(columns).filter(([column]) => !(column in chosen)));
}

/** What the user must still choose or correct, if anything. */
export function faultOfColumns(grid: Grid, columns: BankColumns): string | undefined {
  const unknown = BANK_COLUMNS.map((column) => columns[column]).find(
    (heading) => heading && grid.columnOf(heading) < 0,
  );
  if (unknown) return `The file has no column “${shorten(unknown, 100)}”.`;
  if (!columns.date) return "No heading says which column holds the date.";
  if (columns.amount || (columns.moneyIn && columns.moneyOut)) return undefined;
  return "No heading says which column holds the amount, or money in and money out.";
}
