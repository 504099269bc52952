import type { Books } from "../../books/books";
import { labelOf } from "../../books/chart/model";
import { matchesFilter } from "../../books/dimensions/filter";
import { tagsInWords } from "../../books/dimensions/lookup";
import { partsOfLine } from "../../books/dimensions/parts";
import type { Line } from "../../books/entries/model";
import { totalDebits } from "../../kernel/entry";
import {
  countColumn,
  dateColumn,
  moneyColumn,
  ReportBuilder,
  textColumn,
  unlessZero,
} from "../../reports/builder";
import { asOf } from "../../reports/periods";
import type { ReportCell, ReportDefinition } from "../../reports/report";
import { compareDays, daysBetween } from "../../values/day";
import { holdsOpenOn } from "./rules/model";

const COLUMNS = [
  textColumn("Hold"),
  dateColumn("Date"),
  countColumn("Days open"),
  textColumn("Memo"),
  textColumn("Account"),
  moneyColumn("Debit"),
  moneyColumn("Credit"),
];

function cellsOf(books: Books, { account: code, project, dimensions, debit, credit }: Line): ReportCell[] {
  const account = books.chart.get(code);
  const words = [
    account ? labelOf(account) : code,
    project && `Project: ${project}`,
    ...tagsInWords(books, dimensions),
  ];
  return [words.filter(Boolean).join(" · "), unlessZero(debit), unlessZero(credit)];
}

export const openHolds: ReportDefinition = {
  name: "holds",
  order: 346,
  title: "Open holds",
  summary: "Purchase orders and other commitments that are neither posted nor released.",
  dates: "asOf",
  takesFilter: true,
  answersForYearEnd: true,
  build(books, { to }) {
    const report = new ReportBuilder(COLUMNS);
    const holds = holdsOpenOn(books, to)
      .map((hold) => ({
        ...hold,
        lines: hold.lines.flatMap(partsOfLine).filter((line) => matchesFilter(books.filter, line)),
      }))
      .filter(({ lines }) => lines.length > 0)
      .sort((a, b) => compareDays(a.date, b.date));
    const rows = holds.flatMap(({ id, date, memo, lines }) => {
      report.figure(`${id}.amount`, totalDebits(lines));
      const own = [id, { day: date }, daysBetween(date, to), memo];
      return lines.map((line, index) =>
        report.line([...(index === 0 ? own : ["", "", "", line.memo ?? ""]), ...cellsOf(books, line)]),
      );
    });
    report.figure("holds", holds.length);
    report.figure("total", report.amountAt(report.total("Total on hold", rows), 5));
    report.gap();
    report.note("A hold is in no balance. It uses up limits and budgets until it is posted or released.");
    return report.finish("Open Holds", asOf(to));
  },
};
