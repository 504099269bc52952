import type { Books } from "../../books/books";
import type { Report } from "../report";
import { collapsed, withoutCodes } from "./accounts";
import type { ReportOption } from "./options";
import { withPercentChange, withPercentOfSales } from "./percents";
import { inWholeUnits } from "./whole";

/** In the order that they are taken. Rounding comes last, so that percents are of exact amounts. */
const STEPS: readonly (readonly [ReportOption, (report: Report, books: Books) => Report])[] = [
  ["collapsed", collapsed],
  ["no-codes", (report, { chart }) => withoutCodes(report, chart)],
  ["percent-of-sales", withPercentOfSales],
  ["percent-change", withPercentChange],
  ["whole", inWholeUnits],
];

/** The finished report, shown as asked. Its named figures stay exact. */
export function presented(report: Report, books: Books, show: readonly ReportOption[] = []): Report {
  return STEPS.reduce(
    (shown, [option, step]) => (show.includes(option) ? step(shown, books) : shown),
    report,
  );
}
