import { answerOnce } from "../live";

/**
 * The day on which an invoice or a bill falls due.
 * @customfunction
 * @param date The date of the invoice or bill.
 * @param terms Such as "Net 30", "Net 15 EOM", "2/10 Net 30" or "Due on receipt".
 */
export function dueDate(date: unknown, terms: unknown): Promise<unknown> {
  return answerOnce("DUEDATE", [date, terms]);
}

/**
 * The aging bucket of a due date: current, 1-30, 31-60, 61-90 or over90.
 * @customfunction
 * @param due The due date.
 * @param asOf The day of the aging.
 */
export function aging(due: unknown, asOf: unknown): Promise<unknown> {
  return answerOnce("AGING", [due, asOf]);
}
