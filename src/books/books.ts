import { List, Map, OrderedMap, Set } from "immutable";
import { earlierOf, laterOf, monthStart, type Day } from "../values/day";
import { formatMoney, type Money } from "../values/money";
import { NO_ASSETS, type Assets } from "../subjects/assets/rules/model";
import type { Feed } from "../subjects/bank/rules/model";
import type { Account, Chart } from "./chart/model";
import type { Role } from "./chart/role-list";
import { NO_CHECKLISTS, type Checklists } from "../subjects/checklist/rules/model";
import type { Company } from "./company/model";
import { NO_DOCUMENTS, type Documents } from "../subjects/documents/rules/model";
import type { Entry } from "./entries/model";
import { NO_PAYEES, type Payees } from "../subjects/form1099/rules/model";
import { NO_EVIDENCE, type Evidence } from "../subjects/evidence/rules/model";
import type { Import } from "../subjects/imports/rules/model";
import { NO_PARTIES, type Directory } from "../subjects/parties/rules/model";
import { NO_MEMBERS, type Membership } from "../subjects/members/rules/model";
import type { RecordedPayout } from "../subjects/payouts/rules/model";
import type { PayrollRun } from "../subjects/payroll/rules/model";
import { NO_PERIODS, type Periods } from "./periods/model";
import type { Seal } from "./periods/seal";
import { cutOverOf, type Rollover } from "./rollover/model";
import { NO_UPKEEP, type Upkeep } from "./upkeep/model";
import type { Project } from "../subjects/projects/rules/model";
import type { Recurring } from "../subjects/recurring/rules/model";
import type { Schedule } from "../subjects/schedules/rules/model";
import type { Reconciled } from "../subjects/reconciliations/rules/model";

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
 * preview or a refused batch is just a version that nobody keeps.
 */
export interface Books {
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
  readonly checklists: Checklists;
  readonly upkeep: Upkeep;
  readonly rollover: Rollover;
  /** One for each close, in order. */
  readonly seals: List<Seal>;
  readonly members: Membership;
  readonly parties: Directory;
  readonly payees: Payees;
  readonly imports: List<Import>;
  readonly feeds: Map<string, Feed>;
  readonly reconciled: Map<string, Reconciled>;
  readonly projects: OrderedMap<string, Project>;
  readonly documents: Documents;
  /** These two are by the number of the entry. */
  readonly payroll: Map<number, PayrollRun>;
  readonly payouts: Map<number, RecordedPayout>;
  readonly evidence: Evidence;
  readonly assets: Assets;
  readonly schedules: OrderedMap<string, Schedule>;
  readonly recurring: OrderedMap<string, Recurring>;
}

/** A workbook before `create`. It counts in cents, for the functions that need no books. */
export const NO_BOOKS: Books = {
  company: { name: "", currency: "USD", digits: 2, fiscalYearStart: "01-01" },
  chart: Map(),
  roles: Map(),
  entries: List(),
  months: Set(),
  reversals: Map(),
  origins: Map(),
  keys: Map(),
  periods: NO_PERIODS,
  checklists: NO_CHECKLISTS,
  upkeep: NO_UPKEEP,
  rollover: {},
  seals: List(),
  members: NO_MEMBERS,
  parties: NO_PARTIES,
  payees: NO_PAYEES,
  imports: List(),
  feeds: Map(),
  reconciled: Map(),
  projects: OrderedMap(),
  documents: NO_DOCUMENTS,
  payroll: Map(),
  payouts: Map(),
  evidence: NO_EVIDENCE,
  assets: NO_ASSETS,
  schedules: OrderedMap(),
  recurring: OrderedMap(),
};

export function hasStarted(books: Books): boolean {
  return books.company !== NO_BOOKS.company;
}

/** An amount of the books' currency, as people read it. */
export function moneyOf(books: Books, amount: Money): string {
  return formatMoney(amount, books.company.digits);
}

export function withAccounts(books: Books, accounts: readonly Account[]): Books {
  return { ...books, chart: books.chart.merge(accounts.map((account) => [account.code, account] as const)) };
}

export function withEntry(books: Books, entry: Entry): Books {
  const day = laterOf(entry.date, cutOverOf(books.rollover) ?? entry.date);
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
