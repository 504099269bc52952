import { moneyOf, type Books } from "../books/books";
import { Refused } from "../books/refusal";
import { magnitude } from "../kernel/amounts";
import { longDay } from "../values/day";
import type { Money } from "../values/money";
import { countOf } from "../values/text";
import type { ReportBuilder } from "./builder";
import { monthCount } from "./periods";
import { SHORT_PRIOR_NOTE } from "./presentation/tidy";
import type { ReportPeriod } from "./report";

/** A report about movements of money would be all zeros, and wrong, without a cash account. */
export function requireCashAccounts({ chart }: Books): void {
  if (chart.some(({ flow }) => flow === "cash")) return;
  const message =
    "No account is marked as cash, so the books can't tell when money moved. Under Accounts, mark each bank and cash account as cash.";
  throw new Refused("no-cash-account", message);
}

const MOST_MONTHS = 120;

/** For a report with a column for each month. */
export function requireFewMonths(period: ReportPeriod): void {
  if (monthCount(period) <= MOST_MONTHS) return;
  const message = `That period has ${countOf(monthCount(period), "month")}, and this report shows up to ${MOST_MONTHS}. Choose a shorter period.`;
  throw new Refused("period-too-long", message);
}

/** A statement that doesn't foot is refused, and never shown (law 10). */
export function requireFooting(books: Books, what: string, worked: Money, inLedger: Money): void {
  if (worked === inLedger) return;
  const message = `${what} works out to ${moneyOf(books, worked)}, where the ledger gives ${moneyOf(books, inLedger)}, so the statement isn't shown. This is a fault in Witness Books and not in your entries: please report it.`;
  throw new Refused("does-not-foot", message);
}

/** A filter can take one side of an entry and leave the other, which would otherwise look like an error. */
export function noteFilteredApart(report: ReportBuilder, books: Books, netDebit: Money): void {
  if (netDebit === 0n) return;
  report.gap();
  report.paragraph(
    `The two sides differ by ${moneyOf(books, magnitude(netDebit))}, because some entries have lines both inside and outside the filter.`,
  );
}

/** A column of dashes, or part of a year, would otherwise pass for the prior period's results. */
export function noteShortPrior(report: ReportBuilder, { span, rollover }: Books, prior: ReportPeriod): void {
  if (!span || span.first <= prior.from || rollover.carried) return;
  const column = span.first > prior.to ? "is empty" : "holds nothing before that day";
  report.gap();
  report.note(
    `The first entry is dated ${longDay(span.first)}, so the prior column ${column}.`,
    SHORT_PRIOR_NOTE,
  );
}
