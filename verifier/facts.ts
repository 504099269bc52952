import { moneyOf, type Books } from "../src/books/books";
import { checkpointText } from "../src/journal/checkpoint";
import type { Tip } from "../src/journal/tip";
import { runReport } from "../src/reports/catalog";
import type { ReportPeriod, ReportRequest } from "../src/reports/report";
import { longDay } from "../src/values/day";
import { countOf } from "../src/values/text";
import { unlessRefused } from "./refusals";

/** One with no value is left out. */
export type Fact = readonly [label: string, value: string | undefined];

function figuresOf(books: Books, request: ReportRequest, ...keys: string[]): string[] {
  const { figures } = runReport(books, request);
  return keys.map((key) => moneyOf(books, BigInt(figures.get(key) ?? 0)));
}

function totalsOf(books: Books, { from, to }: ReportPeriod): Fact[] {
  const [debits, credits] = figuresOf(books, { name: "trial-balance", to }, "debits", "credits");
  const position = figuresOf(books, { name: "balance-sheet", to }, "assets", "liabilities", "equity");
  const [netIncome] = figuresOf(books, { name: "profit-and-loss", from, to }, "netIncome");
  const afterClose = books.seals.some(({ through }) => through === to) ? ", after closing entries" : "";
  return [
    [`Totals at ${longDay(to)}`, `in ${books.company.currency}${afterClose}`],
    ["Trial balance", `${debits} debits, ${credits} credits`],
    ["Assets", position[0]],
    ["Liabilities", position[1]],
    ["Equity", position[2]],
    ["Net income (loss)", `${netIncome} from ${longDay(from)} through ${longDay(to)}`],
  ];
}

/** Books with no entries have no period. */
export function factsOf({ books, checkpoint }: Tip, period: ReportPeriod | undefined): Fact[] {
  const { company, span, entries, periods, seals } = books;
  const totals =
    period &&
    unlessRefused(
      () => totalsOf(books, period),
      (reason): Fact[] => [["Totals", reason]],
    );
  return [
    ["Company", company.name],
    ["Entries dated", span && `${longDay(span.first)} to ${longDay(span.last)}`],
    ["Journal", `${countOf(entries.size, "entry", "entries")} in ${countOf(checkpoint.rows, "row")}`],
    ["Locked through", periods.lockedThrough && longDay(periods.lockedThrough)],
    ...seals.map(({ through, root }): Fact => [`Closed through ${longDay(through)}`, `Seal ${root}`]),
    ...(totals ?? []),
    ["Checkpoint", checkpointText(checkpoint)],
  ];
}
