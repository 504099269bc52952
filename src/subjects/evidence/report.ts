import type { Books } from "../../books/books";
import type { Entry } from "../../books/entries/model";
import { answerTo, isFlagged, lacksReceipt, largeExpensesOf, needsReceipt } from "./queries";
import { receiptsOf } from "./receipts";
import { wholeEntriesIn } from "../../books/ledger/queries";
import { totalDebits } from "../../kernel/entry";
import type { Money } from "../../values/money";
import { countColumn, dateColumn, moneyColumn, ReportBuilder, textColumn } from "../../reports/builder";
import { accountLabel } from "../../reports/entry-text";
import { WHOLE_ENTRIES } from "../../reports/filtered";
import { forPeriod } from "../../reports/periods";
import type { ReportDefinition } from "../../reports/report";

const COLUMNS = [
  textColumn("Memo"),
  countColumn("Entry"),
  dateColumn("Date"),
  textColumn("Evidence"),
  moneyColumn("Amount"),
];

function addEntry(report: ReportBuilder, entry: Entry, amount: Money, evidence: string): void {
  report.line([entry.memo, entry.number, { day: entry.date }, evidence, { amount }], {
    depth: 1,
    entry: entry.number,
  });
}

function addMissing(report: ReportBuilder, books: Books, entries: readonly Entry[]): void {
  const without = entries.filter(
    (entry) => needsReceipt(books, entry) && receiptsOf(books, entry).length === 0,
  );
  if (without.length > 0) report.heading("Over the set amount, with no receipt");
  for (const entry of without) {
    addEntry(report, entry, totalDebits(entry.lines), answerTo(books, entry, "receipt")?.text ?? "Missing");
  }
  report.figure("missing", without.filter((entry) => lacksReceipt(books, entry)).length);
}

function addLarge(report: ReportBuilder, books: Books, entries: readonly Entry[]): void {
  const large = entries.flatMap((entry) => largeExpensesOf(books, entry).map((line) => ({ entry, line })));
  if (large.length > 0) report.heading("Expenses above the capitalization threshold");
  for (const { entry, line } of large) {
    const answer = answerTo(books, entry, "expense")?.text ?? "Not reviewed";
    addEntry(report, entry, line.debit, `${accountLabel(books, line.account)}: ${answer}`);
  }
  report.figure("flagged", entries.filter((entry) => isFlagged(books, entry)).length);
}

function addReceipts(report: ReportBuilder, books: Books, entries: readonly Entry[]): void {
  const supported = entries.filter(({ number }) => books.evidence.receipts.get(number)?.length);
  report.heading("Receipts on record");
  if (supported.length === 0) report.note("None for this period.");
  let count = 0;
  for (const entry of supported) {
    for (const { name, link, sha256 } of books.evidence.receipts.get(entry.number) ?? []) {
      addEntry(report, entry, totalDebits(entry.lines), name);
      if (link) report.note(`Kept at ${link}`);
      if (sha256) report.note(`SHA-256 ${sha256}`);
      count += 1;
    }
  }
  report.figure("receipts", count);
}

export const evidenceList: ReportDefinition = {
  name: "evidence",
  order: 350,
  title: "Receipts and large expenses",
  tab: "Evidence",
  summary:
    "Entries that lack a receipt, expenses above the capitalization threshold, and the receipts on record.",
  dates: "period",
  takesFilter: true,
  build(books, { from, to }) {
    const report = new ReportBuilder(COLUMNS);
    const entries = wholeEntriesIn(books, { from, to });
    addMissing(report, books, entries);
    addLarge(report, books, entries);
    addReceipts(report, books, entries);
    if (books.filter) report.note(WHOLE_ENTRIES);
    return report.finish("Receipts and Large Expenses", forPeriod({ from, to }, books));
  },
};
