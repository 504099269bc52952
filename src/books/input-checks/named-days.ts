import { isDay, monthEnd, type Day } from "../../values/day";
import type { BookRecord, Note } from "../record";

/** A day that someone chose for a command. */
export interface NamedDay {
  readonly day: Day;
  readonly field: string;
  /** What the day is to the user, as in "The start date". */
  readonly label: string;
  /** For a day on which something began or falls due, and nothing is posted: how long before the first entry it may be. */
  readonly yearsEarly?: number;
  /** It needn't have come yet, as a due date needn't. */
  readonly mayBeAhead?: boolean;
}

const POSTING_DAY = { label: "The date" };

/** Every command names its days alike, so a new one has its dates checked with no more said. */
const DAY_FIELDS: Readonly<Record<string, Omit<NamedDay, "day" | "field">>> = {
  date: POSTING_DAY,
  postOn: POSTING_DAY,
  through: POSTING_DAY,
  asOf: POSTING_DAY,
  month: POSTING_DAY,
  start: { label: "The start date", yearsEarly: 2, mayBeAhead: true },
  due: { label: "The due date", yearsEarly: 2, mayBeAhead: true },
  periodEnd: { label: "The end of the pay period", yearsEarly: 2 },
  inService: { label: "The in-service date", yearsEarly: Infinity },
  from: { label: "The effective date", yearsEarly: Infinity, mayBeAhead: true },
  received: { label: "The date received", yearsEarly: Infinity },
};

/** An unlock takes a far lock back, and a signature repeats the day of what it signs. */
const UNDATED_COMMANDS = ["unlock", "sign"];

function dayIn({ fields }: Note, field: string): Day[] {
  const value = String(fields[field]);
  const day = field === "month" ? `${value}-01` : value;
  if (!isDay(day)) return [];
  return [field === "month" ? monthEnd(day) : day];
}

function daysOfNote(note: Note): NamedDay[] {
  if (UNDATED_COMMANDS.includes(note.kind)) return [];
  return Object.entries(DAY_FIELDS).flatMap(([field, use]) =>
    dayIn(note, field).map((day) => ({ day, field, ...use })),
  );
}

/** The days that were chosen for the command of these records, and not those that its rule worked out. */
export function namedDaysOf([first]: readonly BookRecord[]): NamedDay[] {
  if (!first) return [];
  if ("note" in first) return daysOfNote(first.note);
  return [{ day: first.entry.date, field: "date", ...POSTING_DAY }];
}
