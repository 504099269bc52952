import type { Books } from "../../books/books";
import { labelOf, type Account, type Chart } from "../../books/chart/model";
import { SECTION_NAMES, sectionOf } from "../../books/chart/sections";
import { fiscalYearEnd } from "../../books/company/model";
import { partsOfLine } from "../../books/dimensions/parts";
import type { Piece } from "../../books/dimensions/passing";
import type { Entry } from "../../books/entries/model";
import type { PostedLine } from "../../books/ledger/ledger";
import { postingsOf, type Scope } from "../../books/ledger/queries";
import { cutOverOf } from "../../books/rollover/model";
import { sum } from "../../kernel/balance";
import { dealingOf, partiesIn } from "../../subjects/parties/rules/lookup";
import { earlierOf, partsOf } from "../../values/day";
import { monthOf } from "../../values/month";
import { countColumn, dateColumn, moneyColumn, textColumn } from "../builder";
import { forPeriod } from "../periods";
import type { Report, ReportCell, ReportColumn, ReportDefinition, ReportRow } from "../report";
import { sourceInWords } from "./source";

const TITLE = "Posted Lines";

// People's formulas, PivotTables and queries name these columns, so none is ever renamed.
const BEFORE_DIMENSIONS = [
  dateColumn("Date"),
  textColumn("Month"),
  countColumn("Fiscal year"),
  countColumn("Entry"),
  textColumn("Ref"),
  textColumn("Account"),
  textColumn("Name"),
  textColumn("Type"),
  textColumn("Section"),
  textColumn("Parent"),
  moneyColumn("Debit"),
  moneyColumn("Credit"),
  moneyColumn("Signed amount"),
  textColumn("Memo"),
  textColumn("Party"),
  textColumn("Project"),
];
const SOURCE = textColumn("Source");

/** The columns that books without dimensions have. */
export const FIXED_COLUMNS: readonly ReportColumn[] = [...BEFORE_DIMENSIONS, SOURCE];

/** A table's headers must differ by more than letter case, and a dimension may be called Type or Source. */
export function dimensionColumns({ dimensions }: Books): ReportColumn[] {
  const taken = new Set(FIXED_COLUMNS.map(({ header }) => header.toLowerCase()));
  return [...dimensions.keys()].map((name) => {
    let header = name;
    while (taken.has(header.toLowerCase())) header += " (dimension)";
    taken.add(header.toLowerCase());
    return textColumn(header);
  });
}

export function linesColumns(books: Books): ReportColumn[] {
  return [...BEFORE_DIMENSIONS, ...dimensionColumns(books), SOURCE];
}

function aboutAccount(chart: Chart, account: Account): string[] {
  const { code, name, type } = account;
  const parent = account.parent === undefined ? undefined : chart.get(account.parent);
  const section = SECTION_NAMES[sectionOf(chart, account)];
  return [code, name, type.charAt(0).toUpperCase() + type.slice(1), section, parent ? labelOf(parent) : ""];
}

/** Under a filter by party, a line of a shared entry is cut down to one party's share, and names that party. */
function partyOf(books: Books, entry: Entry, { party }: Piece): string {
  if (party !== undefined) return party;
  const parties = partiesIn(books, dealingOf(books, entry));
  return parties.map(({ name }) => name).join("; ");
}

/** Gives the function that makes a line's row, in the order of `linesColumns`. */
export function lineRowMaker(books: Books): (posted: PostedLine) => ReportRow {
  const accounts = new Map(books.chart.map((account) => aboutAccount(books.chart, account)));
  const dimensions = [...books.dimensions.keys()];
  return ({ entry, line }) => {
    const tags = new Map(Object.entries(line.dimensions ?? {}));
    const cells: ReportCell[] = [
      { day: entry.date },
      monthOf(entry.date),
      partsOf(fiscalYearEnd(books.company, entry.date)).year,
      entry.number,
      entry.ref ?? "",
      ...(accounts.get(line.account) ?? []),
      { amount: line.debit },
      { amount: line.credit },
      { amount: line.debit - line.credit },
      line.memo ?? entry.memo,
      partyOf(books, entry, line),
      line.project ?? "",
      ...dimensions.map((name) => tags.get(name) ?? ""),
      sourceInWords(books, entry),
    ];
    return { role: "line", depth: 0, cells, entry: entry.number };
  };
}

/**
 * In rolled-forward books, a period with an open start begins at the cut-over. They hold only some entries of
 * earlier days, and one that brings the rest forward, which would make nonsense of those years' totals.
 */
export function heldPeriod({ rollover }: Books, period: Scope): Scope {
  const cutOver = cutOverOf(rollover);
  return { ...period, from: period.from ?? (cutOver && earlierOf(cutOver, period.to ?? cutOver)) };
}

/**
 * By date, and with a split line as its parts, so that each has one value of a dimension. Closing entries are
 * left out, or every closed year's sales would add up to nothing.
 */
export function postedLines(books: Books, scope: Scope): PostedLine[] {
  return postingsOf(books, [...books.chart.keys()], scope)
    .filter(({ entry }) => !entry.closing)
    .flatMap((posted) => partsOfLine(posted.line).map((line) => ({ ...posted, line })));
}

/** It has no heading or total among its rows, so that whatever reads it can add up a column. */
export function linesOf(books: Books, scope: Scope): Report {
  const postings = postedLines(books, scope);
  const figures = new Map<string, bigint | number>([
    ["lines", postings.length],
    ["debits", sum(postings.map(({ line }) => line.debit))],
    ["credits", sum(postings.map(({ line }) => line.credit))],
  ]);
  const rows = postings.map(lineRowMaker(books));
  return { title: TITLE, subtitle: "", columns: linesColumns(books), rows, figures };
}

export const lines: ReportDefinition = {
  name: "lines",
  order: 135,
  title: "Posted lines",
  summary: "A flat row for each line, with its account, party and dimensions, for PivotTables.",
  dates: "period",
  takesFilter: true,
  build: (books, { from, to }) => ({
    ...linesOf(books, { from, to }),
    subtitle: forPeriod({ from, to }, books),
  }),
};
