import { maskTins } from "../values/tin";

export interface Refusal {
  readonly code: string;
  /** What is wrong and what to do, in an accountant's words. */
  readonly message: string;
  /** The command's field at fault, such as "date" or "lines.1.account". */
  readonly field?: string;
}

export function refusal(code: string, message: string, field?: string): Refusal {
  return { code, message, field };
}

/** A value can fail several checks that have one message, and lines can share a fault that names none of them. */
export function distinct(refusals: readonly Refusal[]): Refusal[] {
  return [...new Map(refusals.map((each) => [`${each.code} ${each.field} ${each.message}`, each])).values()];
}

/** Thrown by a report or a function that won't answer. Commands return their refusals instead. */
export class Refused extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(maskTins(message));
  }
}
