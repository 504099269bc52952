import { OrderedMap, OrderedSet, type Map } from "immutable";
import type { Money } from "../../../values/money";

/** What a column of a bank's table can hold. */
export const BANK_COLUMNS = [
  "date",
  "description",
  "payee",
  "amount",
  "moneyIn",
  "moneyOut",
  "side",
  "fee",
  "check",
  "status",
  "balance",
  "account",
  "currency",
] as const;
export type BankColumn = (typeof BANK_COLUMNS)[number];

/** The heading of each column that is read. An empty one says that the table has no such column. */
export type BankColumns = Readonly<Partial<Record<BankColumn, string>>>;

/** How to read one bank's tables. */
export interface BankLayout {
  /** All the headings of the table that it was made for. */
  readonly headings?: readonly string[];
  readonly columns: BankColumns;
  /** The sign that withdrawals and charges have in the amount column. */
  readonly outflows?: "negative" | "positive";
  /** Whether the amount column is what moved, or the fee comes off it as well. */
  readonly fees?: "included" | "separate";
  readonly dayOrder?: "mdy" | "dmy" | "ymd";
  readonly decimalMark?: "." | ",";
}

/** A line of an entry, both counted from 1. */
export interface LineNumber {
  readonly entry: number;
  readonly line: number;
}

/** A line of an entry that may have no number yet, such as a draft: the entry's key, and the money in. */
export interface KeyedLine {
  readonly key: string;
  readonly amount: Money;
}

/** Lines of the bank and lines of the books that come to the same amount. */
export interface MatchGroup {
  readonly bankLines: readonly string[];
  readonly lines: readonly LineNumber[];
  readonly keyed: readonly KeyedLine[];
}

/** What the books know about one account's bank files. */
export interface Feed {
  readonly layout?: BankLayout;
  /** The last characters of the account's number in its OFX files. */
  readonly endsIn?: string;
  /** Which of its files' accounts and currencies it is. */
  readonly fileAccount?: string;
  /** From a bank line's key to the line that was already in the books for it. */
  readonly matches: OrderedMap<string, LineNumber>;
  /** From a bank line's key to the group that it was matched in. */
  readonly groups: OrderedMap<string, MatchGroup>;
  /** The keys of the bank lines that stay out of the books. */
  readonly skipped: OrderedSet<string>;
  /** The code of the account for what a payment processor keeps. */
  readonly feeAccount?: string;
}

export const NO_FEED: Feed = { matches: OrderedMap(), groups: OrderedMap(), skipped: OrderedSet() };

declare module "../../../books/books" {
  interface Books {
    /** By the code of the account. */
    readonly feeds: Map<string, Feed>;
  }
}
