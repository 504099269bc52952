import { List, type Map, type Set } from "immutable";
import { earlierOf, laterOf, monthStart, type Day } from "../values/day";
import { formatMoney, type Money } from "../values/money";
import type { Account, Chart } from "./chart/model";
import type { Role } from "./chart/role-list";
import { NO_COMPANY, type Company } from "./company/model";
import type { Entry } from "./entries/model";
import type { Format } from "./formats";
import type { Periods } from "./periods/model";
import type { Seal } from "./periods/seal";
import { heldDayFrom, type Rollover } from "./rollover/model";
import type { Upkeep } from "./upkeep/model";

export interface KeyUse {
  /** The command as canonical JSON, to tell a repeat from another use of its key. */
  readonly content: string;
  /** The number of the first entry that it posted. */
  readonly entry?: number;
  /** How many it posted. */
  readonly count: number;
}

/**
 * Everything that the records add up to. It is immutable and shares structure between versions, so a
 * preview or a refused batch is just a version that nobody keeps. Each subject's model adds its own field.
 */
export interface Books {
  /** Whose rules judge the next record. It comes from the `create` and `upgrade` records. */
  readonly format: Format;
  readonly company: Company;
  readonly chart: Chart;
  readonly roles: Map<Role, string>;
  /** In the order posted. */
  readonly entries: List<Entry>;
  /** The earliest and the latest entry's dates. Here and in `months`, one from before a cut-over counts as on it. */
  readonly span?: { readonly first: Day; readonly last: Day };
  /** The first day of each month that has an entry. */
  readonly months: Set<Day>;
  /** From a reversed entry's number to its reversal's. */
  readonly reversals: Map<number, number>;
  readonly origins: Map<string, List<Entry>>;
  readonly keys: Map<string, KeyUse>;
  readonly periods: Periods;
  readonly upkeep: Upkeep;
  readonly rollover: Rollover;
  /** One for each close, in order. */
  readonly seals: List<Seal>;
}

export function hasStarted(books: Books): boolean {
  return books.company !== NO_COMPANY;
}

/** An amount of the books' currency, as people read it. */
export function moneyOf(books: Pick<Books, "company">, amount: Money): string {
  return formatMoney(amount, books.company.digits);
}

export function withAccounts(books: Books, accounts: readonly Account[]): Books {
  return { ...books, chart: books.chart.merge(accounts.map((account) => [account.code, account] as const)) };
}

export function withEntry(books: Books, entry: Entry): Books {
  const day = heldDayFrom(books.rollover, entry.date);
  const { first, last } = books.span ?? { first: day, last: day };
  const { reverses, origin } = entry;
  return {
    ...books,
    entries: books.entries.push(entry),
    span: { first: earlierOf(first, day), last: laterOf(last, day) },
    months: books.months.add(monthStart(day)),
    reversals: reverses === undefined ? books.reversals : books.reversals.set(reverses, entry.number),
    origins:
      origin === undefined ? books.origins : books.origins.update(origin, List(), (made) => made.push(entry)),
  };
}
