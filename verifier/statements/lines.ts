import { moneyOf, type Books } from "../../src/books/books";
import { isDebitNormal } from "../../src/books/chart/model";
import type { PostedLine } from "../../src/books/ledger/ledger";
import { aboutCarriedPart } from "../../src/books/rollover/cut-over";
import { isBeforeCutOver } from "../../src/books/rollover/model";
import { sum } from "../../src/kernel/balance";
import { moneyColumn, ReportBuilder, unlessZero } from "../../src/reports/builder";
import { accountLabel, joinDetails, lineDetails } from "../../src/reports/entry-text";
import { postingsBehind, type Figure } from "../../src/reports/figure";
import { LINE_COLUMNS } from "../../src/reports/general-journal";
import { asOf, forPeriod } from "../../src/reports/periods";
import type { Report, Trace } from "../../src/reports/report";
import { LAST_DAY } from "../../src/values/day";
import type { Money } from "../../src/values/money";
import { countOf } from "../../src/values/text";

type Side = "debit" | "credit";

const COLUMNS = [...LINE_COLUMNS, { ...moneyColumn("Running total"), skipsTotals: true }];
const RUNNING = COLUMNS.length - 1;

const SIDE_OF_COLUMN = new Map<string, Side>([
  ["Debit", "debit"],
  ["Credit", "credit"],
]);

/** Some lines, and the side that counts as more. */
interface Reading {
  readonly postings: readonly PostedLine[];
  readonly side: Side;
}

function amountOn(side: Side, { line }: PostedLine): Money {
  return side === "debit" ? line.debit - line.credit : line.credit - line.debit;
}

/**
 * A trace names postings, and not how they were added up. A figure is their balance on one side or the other or,
 * in a ledger's Debit or Credit column, that side alone.
 */
function readingsOf(books: Books, trace: Trace, header: string): Reading[] {
  const postings = postingsBehind(books, trace);
  const only = SIDE_OF_COLUMN.get(header);
  const gross = only ? [{ side: only, postings: postings.filter(({ line }) => line[only] > 0n) }] : [];
  const type = books.chart.get(trace.accounts[0] ?? "")?.type;
  const sides: Side[] = type && isDebitNormal(type) ? ["debit", "credit"] : ["credit", "debit"];
  return [...gross, ...sides.map((side) => ({ side, postings }))];
}

function notesOn(books: Books, trace: Trace, postings: readonly PostedLine[]): string[] {
  const [first] = postings;
  const notes = [
    `The total of ${countOf(postings.length, "line")}.`,
    trace.project !== undefined && `Only lines of the project ${trace.project} count.`,
    !trace.includesClosing && books.periods.closedThrough && "Closing entries are left out.",
    first && isBeforeCutOver(books.rollover, first.entry.date) && aboutCarriedPart(books),
  ];
  return notes.filter((note) => typeof note === "string");
}

/** The Journal's lines behind a figure of the column with that header, but only if they add up to it. */
export function linesBehind(
  books: Books,
  { label, amount, trace }: Figure,
  header: string,
): Report | undefined {
  if (!trace) return undefined;
  const reading = readingsOf(books, trace, header).find(
    ({ postings, side }) => sum(postings.map((posting) => amountOn(side, posting))) === amount,
  );
  if (!reading) return undefined;

  const report = new ReportBuilder(COLUMNS);
  let running = 0n;
  const rows = reading.postings.map((posting) => {
    const { entry, line } = posting;
    running += amountOn(reading.side, posting);
    const cells = [
      { day: entry.date },
      entry.number,
      entry.ref ?? "",
      accountLabel(books, line.account),
      joinDetails([entry.memo, ...lineDetails(line)]),
      unlessZero(line.debit),
      unlessZero(line.credit),
      { amount: running },
    ];
    return report.line(cells, { entry: entry.number });
  });
  const total = reading.side === "debit" ? "Total, debits less credits" : "Total, credits less debits";
  report.total(total, rows, { beside: { [RUNNING]: { amount: running } } });
  report.gap();
  for (const note of notesOn(books, trace, reading.postings)) report.note(note);

  const { from, to = books.span?.last ?? LAST_DAY } = trace;
  const title = `Lines behind ${label}: ${moneyOf(books, amount)}`;
  return report.finish(title, from === undefined ? asOf(to) : forPeriod({ from, to }, books));
}
