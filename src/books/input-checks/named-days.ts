import { isDay, monthEnd, type Day } from "../../values/day";
import type { BookRecord, Note } from "../record";

/** A day that someone chose for a command. */
export interface NamedDay {
  readonly day: Day;
  readonly field: string;
  /** What the day is to the user, as in "The start date". */
  readonly label: string;
  /** It tells when something began or falls due, which may well be long before the books' entries. */
  readonly mayBeLongPast: boolean;
}

/** Every command names its days alike, so a new one has its dates checked with no more said. */
const POSTING_DAYS = ["date", "postOn", "through", "asOf", "month"];

const OTHER_DAYS: Readonly<Record<string, string>> = {
  inService: "The in-service date",
  start: "The start date",
  from: "The effective date",
  due: "The due date",
  received: "The date received",
  periodEnd: "The end of the pay period",
};

/** An unlock takes a far lock back, and a signature repeats the day of what it signs. */
const UNDATED_COMMANDS = ["unlock", "sign"];

function dayIn({ fields }: Note, field: string): Day[] {
  const value = fields[field];
  if (typeof value !== "string") return [];
  if (field === "month") return isDay(`${value}-01`) ? [monthEnd(`${value}-01`)] : [];
  return isDay(value) ? [value] : [];
}

function daysOfNote(note: Note): NamedDay[] {
  if (UNDATED_COMMANDS.includes(note.kind)) return [];
  return [...POSTING_DAYS, ...Object.keys(OTHER_DAYS)].flatMap((field) =>
    dayIn(note, field).map((day) => ({
      day,
      field,
      label: OTHER_DAYS[field] ?? "The date",
      mayBeLongPast: field in OTHER_DAYS,
    })),
  );
}

/** The days that were chosen for the command of these records, and not those that its rule worked out. */
export function namedDaysOf([first]: readonly BookRecord[]): NamedDay[] {
  if (!first) return [];
  if ("note" in first) return daysOfNote(first.note);
  return [{ day: first.entry.date, field: "date", label: "The date", mayBeLongPast: false }];
}
