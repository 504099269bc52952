import { streamRange } from "../live";

/**
 * An account's budget for whole months, on its normal side.
 * @customfunction
 * @param account A code, a name, a parent, a wildcard such as "6*", a range such as "6000..6999", a list such as "6*, -6100" (less 6100), or cells that hold them.
 * @param from Any day of the first month, or a row of them for a grid.
 * @param to Any day of the last month, or a row of them for a grid.
 * @param name The budget, such as "Plan", or "Plan, version 2". Without it, the one that was recorded last.
 * @param filter The amounts to count, such as "Location=North".
 */
export function budget(
  account: unknown[][],
  from: unknown[][],
  to: unknown[][],
  name: unknown = null,
  filter: unknown[][] = [[null]],
  invocation: CustomFunctions.StreamingInvocation<unknown[][]>,
): void {
  streamRange("BUDGET", [account, from, to, name, filter], invocation);
}
