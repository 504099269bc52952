import { Map, OrderedMap } from "immutable";
import type { Books } from "../../../books/books";
import type { AccountType, Chart } from "../../../books/chart/model";
import type { Stamp } from "../../../books/stamp";
import type { Day } from "../../../values/day";
import type { Covered } from "../../checklist/rules/model";

/** Each ends with the pack's month: that month, the fiscal quarter or year to date, or the last twelve months. */
export const SPANS = ["month", "quarter", "year", "twelveMonths"] as const;
export type Span = (typeof SPANS)[number];

/** One report of a saved pack. */
export interface PackItem {
  readonly report: string;
  /** For a report that covers a period. The month, when left out. */
  readonly span?: Span;
  readonly of?: string;
  readonly where?: string;
  /** Its presentation options. */
  readonly show?: readonly string[];
}

export interface SavedPack {
  readonly name: string;
  readonly reports: readonly PackItem[];
}

/** What a covenant may be about, and the unit of its threshold. */
export const MEASURE_UNITS = {
  currentRatio: "ratio",
  quickRatio: "ratio",
  workingCapital: "amount",
  cash: "amount",
  debtToEquity: "ratio",
  debtToTangibleNetWorth: "ratio",
  netWorth: "amount",
  tangibleNetWorth: "amount",
  grossMargin: "percent",
  operatingMargin: "percent",
  netMargin: "percent",
  ebitda: "amount",
  interestCoverage: "ratio",
  debtServiceCoverage: "ratio",
  loansToEbitda: "ratio",
  receivableDays: "days",
  inventoryDays: "days",
  payableDays: "days",
} as const;

export type MeasureName = keyof typeof MEASURE_UNITS;
export const MEASURE_NAMES = Object.keys(MEASURE_UNITS) as MeasureName[];

export const BOUNDS = ["atLeast", "atMost"] as const;

export interface Covenant {
  readonly name: string;
  readonly measure: MeasureName;
  readonly bound: (typeof BOUNDS)[number];
  /** A decimal in the measure's unit, so "35" for a margin of 35%. */
  readonly threshold: string;
  readonly from: Day;
  /** Its last day, as when the loan is repaid or the threshold steps up. */
  readonly until?: Day;
}

/** What the ratios need and no section tells, with the type of its accounts. */
export const PART_TYPES = {
  receivables: "asset",
  inventory: "asset",
  intangibles: "asset",
  payables: "liability",
  loans: "liability",
  interest: "expense",
  depreciation: "expense",
} as const satisfies Record<string, AccountType>;

export type Part = keyof typeof PART_TYPES;
export const PARTS = Object.keys(PART_TYPES) as Part[];

/** The user's word on which accounts make up a part. */
export interface PartAnswer {
  /** Each stands for its subaccounts too. Empty when the business has none. */
  readonly accounts: readonly string[];
  /** The chart that they were chosen from. */
  readonly chart: Chart;
}

/** An account's figures for a month, and where the statements show them. */
export interface Commented extends Covered {
  readonly section: string;
}

export interface Commentary {
  readonly paragraphs: readonly string[];
  /** By account, when it was written. Absent when they had already changed in an earlier workbook. */
  readonly figures?: Map<string, Commented>;
  readonly stamp: Stamp;
}

export interface Packs {
  /** By name in lower case, as are the covenants. */
  readonly saved: OrderedMap<string, SavedPack>;
  readonly covenants: OrderedMap<string, Covenant>;
  readonly parts: Map<Part, PartAnswer>;
  /** By month, written YYYY-MM. */
  readonly commentaries: Map<string, Commentary>;
}

export const NO_PACKS: Packs = {
  saved: OrderedMap(),
  covenants: OrderedMap(),
  parts: Map(),
  commentaries: Map(),
};

export const keyOf = (name: string): string => name.toLowerCase();

export function withPacks(books: Books, changes: Partial<Packs>): Books {
  return { ...books, packs: { ...books.packs, ...changes } };
}

declare module "../../../books/books" {
  interface Books {
    readonly packs: Packs;
  }
}
