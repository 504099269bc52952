import { streamRange } from "../live";

/**
 * Spreads an amount over months by days, so that the months add up to it exactly.
 * @customfunction
 * @param total The amount to spread.
 * @param start The first day.
 * @param months How many months it lasts.
 * @param through Gives the charge through this day. Leave it out to list each month end and its amount.
 */
export function prorate(
  total: unknown,
  start: unknown,
  months: unknown,
  through: unknown = null,
  invocation: CustomFunctions.StreamingInvocation<unknown[][]>,
): void {
  streamRange("PRORATE", [total, start, months, through], invocation);
}
