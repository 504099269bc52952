import type { Books } from "../books/books";
import { narrowedEntry } from "../books/dimensions/passing";
import { findEntries, unknownEntry } from "../books/entries/lookup";
import type { Entry, Line } from "../books/entries/model";
import { Refused } from "../books/refusal";
import { longDay } from "../values/day";
import type { Money } from "../values/money";
import { moneyColumn, ReportBuilder, textColumn, unlessZero } from "./builder";
import { accountLabel, entryRemarks, joinDetails, lineDetails } from "./entry-text";
import { PASSING_LINES } from "./filtered";
import type { ReportDefinition } from "./report";

const COLUMNS = [textColumn("Account"), textColumn("Memo"), moneyColumn("Debit"), moneyColumn("Credit")];

function addFigures(report: ReportBuilder, lines: readonly Line[]): void {
  for (const side of ["debit", "credit"] as const) {
    const sums = new Map<string, Money>();
    for (const line of lines) sums.set(line.account, (sums.get(line.account) ?? 0n) + line[side]);
    for (const [code, amount] of sums) report.figure(`${side}.${code}`, amount);
  }
}

function recordedNote({ stamp: { at, by } }: Entry): string {
  return `Recorded on ${longDay(at.slice(0, 10))} at ${at.slice(11, 16)} UTC${by && ` by ${by}`}`;
}

function addLines(report: ReportBuilder, books: Books, entry: Entry): number[] {
  return entry.lines.map((line, index) => {
    const memo = joinDetails([index === 0 ? entry.memo : "", ...lineDetails(line)]);
    const cells = [accountLabel(books, line.account), memo, unlessZero(line.debit), unlessZero(line.credit)];
    return report.line(cells, { depth: line.credit > 0n ? 2 : 0, entry: entry.number });
  });
}

function notesOn(books: Books, entry: Entry): string[] {
  return [
    ...(entry.ref ? [`Reference ${entry.ref}`] : []),
    ...entryRemarks(books, entry),
    recordedNote(entry),
  ];
}

export const singleEntry: ReportDefinition = {
  name: "entry",
  order: 150,
  title: "Journal entry",
  summary: "One entry, as a voucher to print or file.",
  dates: "none",
  takesFilter: true,
  of: { label: "Entry number", isRequired: true },
  build(books, { of = "" }) {
    const entries = findEntries(books, of).map((entry) => narrowedEntry(books, entry));
    const [first, last] = [entries[0], entries.at(-1)];
    if (!first || !last) {
      const { code, message } = unknownEntry(of, "of");
      throw new Refused(code, message);
    }
    const report = new ReportBuilder(COLUMNS);
    report.total(
      "Total",
      entries.flatMap((entry) => addLines(report, books, entry)),
    );
    report.gap();
    if (books.filter) report.note(PASSING_LINES);
    for (const note of new Set(entries.flatMap((entry) => notesOn(books, entry)))) report.note(note);

    addFigures(
      report,
      entries.flatMap(({ lines }) => lines),
    );
    const title = first === last ? `Entry ${first.number}` : `Entries ${first.number} to ${last.number}`;
    const days = [...new Set([first.date, last.date])].map((day) => longDay(day));
    return report.finish(`Journal ${title}`, `Dated ${days.join(" to ")}`);
  },
};
