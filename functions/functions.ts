// The build makes functions.json from this file and those in subjects/, so the comments are Excel's help.
// Arguments are `unknown` because Excel would convert typed ones, turning "0090" into 90 and a blank into 0.
// A default marks an optional argument, which TypeScript's `?` can't do before `invocation`. Excel passes null for it.
import { stream, streamRange } from "./live";

/**
 * An account's balance on its normal side, closing entries included.
 * @customfunction
 * @param account A code, a name, a parent, a wildcard such as "6*", a range such as "6000..6999", a list such as "6*, -6100" (less 6100), or cells that hold them.
 * @param asOf The day of the balance, or a row of days for a grid. Leave it out to include everything posted.
 * @param filter The lines to count, such as "Location=North; Class=Retail", or a project's id.
 */
export function balance(
  account: unknown[][],
  asOf: unknown[][] = [[null]],
  filter: unknown[][] = [[null]],
  invocation: CustomFunctions.StreamingInvocation<unknown[][]>,
): void {
  streamRange("BALANCE", [account, asOf, filter], invocation);
}

/**
 * How far an account moved in a period, on its normal side, closing entries left out.
 * @customfunction
 * @param account A code, a name, a parent, a wildcard such as "6*", a range such as "6000..6999", a list such as "6*, -6100" (less 6100), or cells that hold them.
 * @param from The period's first day, or a row of them for a grid.
 * @param to The period's last day, or a row of them for a grid.
 * @param filter The lines to count, such as "Location=North; Class=Retail", or a project's id.
 */
export function activity(
  account: unknown[][],
  from: unknown[][],
  to: unknown[][],
  filter: unknown[][] = [[null]],
  invocation: CustomFunctions.StreamingInvocation<unknown[][]>,
): void {
  streamRange("ACTIVITY", [account, from, to, filter], invocation);
}

/**
 * Credits less debits over any mix of accounts, such as sales and their cost, closing entries left out.
 * @customfunction
 * @param account A code, a name, a parent, a wildcard such as "6*", a range such as "6000..6999", a list such as "6*, -6100" (less 6100), or cells that hold them.
 * @param from The period's first day, or a row of them for a grid.
 * @param to The period's last day, or a row of them for a grid.
 * @param filter The lines to count, such as "Location=North; Class=Retail", or a project's id.
 */
export function net(
  account: unknown[][],
  from: unknown[][],
  to: unknown[][],
  filter: unknown[][] = [[null]],
  invocation: CustomFunctions.StreamingInvocation<unknown[][]>,
): void {
  streamRange("NET", [account, from, to, filter], invocation);
}

/**
 * The total of the debits to an account, closing entries left out.
 * @customfunction
 * @param account A code, a name, a parent, a wildcard such as "6*", a range such as "6000..6999", a list such as "6*, -6100" (less 6100), or cells that hold them.
 * @param from The first day, or a row of them for a grid. Leave it out to start from the first posting.
 * @param to The last day, or a row of them for a grid. Leave it out to include everything posted.
 * @param filter The lines to count, such as "Location=North; Class=Retail", or a project's id.
 */
export function debits(
  account: unknown[][],
  from: unknown[][] = [[null]],
  to: unknown[][] = [[null]],
  filter: unknown[][] = [[null]],
  invocation: CustomFunctions.StreamingInvocation<unknown[][]>,
): void {
  streamRange("DEBITS", [account, from, to, filter], invocation);
}

/**
 * The total of the credits to an account, closing entries left out.
 * @customfunction
 * @param account A code, a name, a parent, a wildcard such as "6*", a range such as "6000..6999", a list such as "6*, -6100" (less 6100), or cells that hold them.
 * @param from The first day, or a row of them for a grid. Leave it out to start from the first posting.
 * @param to The last day, or a row of them for a grid. Leave it out to include everything posted.
 * @param filter The lines to count, such as "Location=North; Class=Retail", or a project's id.
 */
export function credits(
  account: unknown[][],
  from: unknown[][] = [[null]],
  to: unknown[][] = [[null]],
  filter: unknown[][] = [[null]],
  invocation: CustomFunctions.StreamingInvocation<unknown[][]>,
): void {
  streamRange("CREDITS", [account, from, to, filter], invocation);
}

/**
 * Lists an account's lines, with a running balance.
 * @customfunction
 * @param account A code, a name, a parent, a wildcard such as "6*", a range such as "6000..6999", a list such as "6*, -6100" (less 6100), or cells that hold them.
 * @param from The first day. Leave it out to start from the first posting.
 * @param to The last day. Leave it out to include everything posted.
 * @param filter The lines to list, such as "Location=North; Class=Retail", or a project's id.
 */
export function entries(
  account: unknown[][],
  from: unknown = null,
  to: unknown = null,
  filter: unknown = null,
  invocation: CustomFunctions.StreamingInvocation<unknown[][]>,
): void {
  streamRange("ENTRIES", [account, from, to, filter], invocation);
}

/**
 * Spills a flat row for each posted line, with its account, party and dimensions. Closing entries are left out.
 * @customfunction
 * @param from The first day. Leave it out to start from the first posting.
 * @param to The last day. Leave it out to include everything posted.
 * @param filter The lines to list, such as "Location=North; Class=Retail", or a project's id.
 */
export function lines(
  from: unknown = null,
  to: unknown = null,
  filter: unknown = null,
  invocation: CustomFunctions.StreamingInvocation<unknown[][]>,
): void {
  streamRange("LINES", [from, to, filter], invocation);
}

/**
 * Spills a report, such as the trial balance.
 * @customfunction
 * @param name The report, such as "trial-balance", "balance-sheet" or "profit-and-loss".
 * @param from The first day. Leave it out for the start of the fiscal year that holds the last day.
 * @param to The last day. Leave it out for the day of the last posting.
 * @param of What the report is of, such as an entry's number.
 * @param filter The lines to count, such as "Location=North; Class=Retail", or a project's id.
 */
export function report(
  name: unknown,
  from: unknown = null,
  to: unknown = null,
  of: unknown = null,
  filter: unknown = null,
  invocation: CustomFunctions.StreamingInvocation<unknown[][]>,
): void {
  streamRange("REPORT", [name, from, to, of, filter], invocation);
}

/**
 * One figure of a report, such as net income.
 * @customfunction
 * @param name The report, such as "trial-balance", "balance-sheet" or "profit-and-loss".
 * @param key The figure, such as "netIncome", "assets" or "account.1010".
 * @param from The first day. Leave it out for the start of the fiscal year that holds the last day.
 * @param to The last day. Leave it out for the day of the last posting.
 * @param of What the report is of, such as an entry's number.
 * @param filter The lines to count, such as "Location=North; Class=Retail", or a project's id.
 */
export function figure(
  name: unknown,
  key: unknown,
  from: unknown = null,
  to: unknown = null,
  of: unknown = null,
  filter: unknown = null,
  invocation: CustomFunctions.StreamingInvocation<unknown>,
): void {
  stream("FIGURE", [name, key, from, to, of, filter], invocation);
}

/**
 * Splits an amount in proportion to weights, so that the parts add up to it exactly.
 * @customfunction
 * @param total The amount to split.
 * @param weights Shares, percentages or other weights. The parts come in the same shape.
 */
export function allocate(
  total: unknown,
  weights: unknown[][],
  invocation: CustomFunctions.StreamingInvocation<unknown[][]>,
): void {
  streamRange("ALLOCATE", [total, weights], invocation);
}

/**
 * OK if the books would accept an entry, or else every reason why they wouldn't. It posts nothing.
 * @customfunction
 * @param date The entry's date.
 * @param accounts Each line's account, by code or name.
 * @param debits Each line's debit.
 * @param credits Each line's credit.
 */
export function check(
  date: unknown,
  accounts: unknown[][],
  debits: unknown[][],
  credits: unknown[][],
  invocation: CustomFunctions.StreamingInvocation<unknown>,
): void {
  stream("CHECK", [date, accounts, debits, credits], invocation);
}

/**
 * FALSE if the Journal or a report sheet is found changed. In a large workbook, only Verify in the pane checks every sheet.
 * @customfunction
 */
export function verify(invocation: CustomFunctions.StreamingInvocation<unknown>): void {
  stream("VERIFY", [], invocation);
}

/**
 * The text that pins the books as they stand, for proving later that nothing up to here was changed.
 * @customfunction
 */
export function checkpoint(invocation: CustomFunctions.StreamingInvocation<unknown>): void {
  stream("CHECKPOINT", [], invocation);
}
