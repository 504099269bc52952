import type { OrderedMap } from "immutable";
import type { Day } from "../../../values/day";
import type { Money } from "../../../values/money";
import type { Dimensions } from "../../../books/dimensions/model";

export const SCHEDULE_KINDS = ["prepaid", "deferredRevenue"] as const;
export type ScheduleKind = (typeof SCHEDULE_KINDS)[number];

export interface Cancellation {
  /** The last day that is expensed or earned. */
  readonly date: Day;
  /** The date of its entries, which is later than `date` when that day was shut. */
  readonly postedOn: Day;
  /** What was never expensed or earned. */
  readonly remainder: Money;
  /** Left out when the remainder stayed in the balance account. */
  readonly remainderAccount?: string;
  readonly entries: readonly number[];
  readonly undoneOn?: Day;
}

/** A prepaid expense or deferred revenue, recognized over its months. */
export interface Schedule {
  readonly id: string;
  readonly name: string;
  readonly kind: ScheduleKind;
  readonly total: Money;
  readonly start: Day;
  readonly months: number;
  readonly by: "day" | "month";
  readonly balanceAccount: string;
  readonly plAccount: string;
  /** The number of the entry that put the total in the balance account. */
  readonly paidBy?: number;
  readonly project?: string;
  readonly dimensions?: Dimensions;
  /** All but the last were undone. */
  readonly cancellations: readonly Cancellation[];
}

/** The cancellation that stands, if one does. */
export function cancellationOf(schedule: Schedule): Cancellation | undefined {
  return schedule.cancellations.find(({ undoneOn }) => undoneOn === undefined);
}

/** What a schedule posts: a month's run, a true-up on cancelling, or the remainder's move to another account. */
const SCHEDULE_ENTRY_KINDS = ["schedule", "schedule-true-up", "schedule-remainder"] as const;
export type ScheduleEntryKind = (typeof SCHEDULE_ENTRY_KINDS)[number];

export function scheduleOrigin(kind: ScheduleEntryKind, id: string): string {
  return `${kind}:${id}`;
}

export function readScheduleOrigin(origin = ""): { kind: ScheduleEntryKind; id: string } | undefined {
  const kind = SCHEDULE_ENTRY_KINDS.find((candidate) => origin.startsWith(`${candidate}:`));
  return kind && { kind, id: origin.slice(kind.length + 1) };
}

declare module "../../../books/books" {
  interface Books {
    readonly schedules: OrderedMap<string, Schedule>;
  }
}
