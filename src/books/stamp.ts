import type { Day } from "../values/day";

/** When and by whom a command was given. It comes in from outside, since the rules read no clock. */
export interface Stamp {
  /** UTC, to the second: 2026-01-31T17:05:00Z. */
  readonly at: string;
  /** A name as typed, or empty. It is not authenticated. */
  readonly by: string;
}

/** For asking what a command would do, when nothing is going to be written. */
export const REHEARSAL: Stamp = { at: "2000-01-01T00:00:00Z", by: "" };

export function rehearsalOn(today: Day | undefined): Stamp {
  return today ? { ...REHEARSAL, at: `${today}T00:00:00Z` } : REHEARSAL;
}

/** The day on which the command was given, which a rehearsal doesn't know. */
export function dayGiven({ at }: Stamp): Day | undefined {
  return at === REHEARSAL.at ? undefined : at.slice(0, 10);
}
