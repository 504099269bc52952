import type { AccountType } from "../../books/chart/model";
import type { Day } from "../../values/day";
import type { DecimalMark } from "../../values/typed-amount";
import type { DayOrder } from "../../values/typed-day";
import type { SourceAccount } from "../source";
import type { Amounts } from "./amounts";
import type { Collector } from "./collector";
import type { Dates } from "./dates";
import type { Layout } from "./layout";

export interface SheetChoice extends Partial<Layout> {
  /** Whether the sheet is imported. */
  readonly used?: boolean;
}

/** What the user has settled about how to read the tables. Everything else is worked out, or asked. */
export interface TableChoices {
  readonly dayOrder?: DayOrder;
  /** What to do with the real dates among text ones, whose day and month Excel may have swapped. */
  readonly realDates?: "swap" | "keep";
  readonly decimalMark?: DecimalMark;
  /** The year of the first entry, for dates written without one. */
  readonly year?: number;
  /** The date of a trial balance. */
  readonly openingDate?: Day;
  /** The account whose money a cashbook follows. */
  readonly cashAccount?: string;
  /** The sign of money out in a cashbook's one column of amounts. With "category", each row's category says. */
  readonly outflows?: "negative" | "positive" | "category";
  /** The sign of debits in a journal's or a trial balance's one column of amounts. */
  readonly debits?: "positive" | "negative";
  /** Which amounts to read where a table has several sets, such as one for each month. */
  readonly figures?: string;
  /** What to do with a trial balance that the journal beside it does not explain. */
  readonly trialBalance?: "post" | "skip";
  /** What to do with a cashbook's undated rows that may only sum up others. */
  readonly summaries?: "post" | "skip";
  /** What to do with rows that say "Void" or "Cancelled" and still have an amount. */
  readonly voids?: "post" | "skip";
  /** What to do with a fraction of a cent. */
  readonly fractions?: "round";
  /** The source is wanted only for its accounts, even if it is a trial balance. */
  readonly isChart?: boolean;
  /** By the sheet's name. */
  readonly sheets?: ReadonlyMap<string, SheetChoice>;
}

export interface KnownType {
  readonly type: AccountType;
  /** Nothing but the account's name suggests it. */
  readonly isGuess: boolean;
  readonly isInBooks: boolean;
}

/** The type that each account would get, by its spelling. It is evidence of which way its amounts run. */
export type TypesOf = (accounts: readonly SourceAccount[]) => ReadonlyMap<string, KnownType>;

/** What the readers of all the tables in one source share. */
export interface Reading {
  readonly choices: TableChoices;
  readonly found: Collector;
  readonly amounts: Amounts;
  readonly dates: Dates;
  readonly typesOf: TypesOf;
}
