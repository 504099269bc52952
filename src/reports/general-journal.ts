import type { Books } from "../books/books";
import type { Entry } from "../books/entries/model";
import { entriesIn } from "../books/ledger/queries";
import type { Day } from "../values/day";
import { countColumn, dateColumn, moneyColumn, ReportBuilder, textColumn, unlessZero } from "./builder";
import { accountLabel, entryRemarks, joinDetails, lineDetails } from "./entry-text";
import { PASSING_LINES } from "./filtered";
import { forPeriod } from "./periods";
import type { ReportDefinition, Trace } from "./report";

export const LINE_COLUMNS = [
  dateColumn("Date"),
  countColumn("Entry"),
  textColumn("Ref"),
  textColumn("Account"),
  textColumn("Memo"),
  moneyColumn("Debit"),
  moneyColumn("Credit"),
];
const [DEBIT, CREDIT] = [5, 6];

function addEntry(report: ReportBuilder, books: Books, entry: Entry, to: Day): number[] {
  const rows = entry.lines.map((line, index) => {
    const isFirst = index === 0;
    const about = isFirst ? [entry.memo, ...entryRemarks(books, entry, to)] : [];
    const cells = [
      ...(isFirst ? [{ day: entry.date }, entry.number, entry.ref ?? ""] : ["", "", ""]),
      accountLabel(books, line.account),
      joinDetails([...about, ...lineDetails(line)]),
      unlessZero(line.debit),
      unlessZero(line.credit),
    ];
    return report.line(cells, { entry: entry.number });
  });
  report.gap();
  return rows;
}

export function journalOf(books: Books, entries: readonly Entry[], to: Day, trace?: Trace): ReportBuilder {
  const report = new ReportBuilder(LINE_COLUMNS);
  const lines = entries.flatMap((entry) => addEntry(report, books, entry, to));
  const total = report.total("Total", lines, { trace });
  if (books.filter) report.note(PASSING_LINES);
  report.figure("entries", entries.length);
  report.figure("debits", report.amountAt(total, DEBIT));
  report.figure("credits", report.amountAt(total, CREDIT));
  return report;
}

export const generalJournal: ReportDefinition = {
  name: "general-journal",
  order: 130,
  title: "General journal",
  summary: "Every entry of a period, in order of date.",
  dates: "period",
  takesFilter: true,
  build(books, period) {
    const { from, to } = period;
    const trace = { accounts: [...books.chart.keys()], from, to, includesClosing: true };
    return journalOf(books, entriesIn(books, period), to, trace).finish(
      "General Journal",
      forPeriod(period, books),
    );
  },
};
