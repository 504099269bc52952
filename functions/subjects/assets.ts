import { stream } from "../live";

/**
 * Straight-line depreciation by days for a period.
 * @customfunction
 * @param cost What the asset cost.
 * @param salvage Its value at the end of its life.
 * @param inService The day that it was placed in service.
 * @param months Its useful life in months.
 * @param from The period's first day.
 * @param to The period's last day.
 */
export function depreciation(
  cost: unknown,
  salvage: unknown,
  inService: unknown,
  months: unknown,
  from: unknown,
  to: unknown,
  invocation: CustomFunctions.StreamingInvocation<unknown>,
): void {
  stream("DEPRECIATION", [cost, salvage, inService, months, from, to], invocation);
}
