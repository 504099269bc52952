import { Refused } from "../../src/books/refusal";
import { figureAt, type Figure } from "../../src/reports/figure";
import type { Report } from "../../src/reports/report";
import { wholeEntry } from "./entry";
import { linesBehind } from "./lines";
import { partsOf, workingOf, type Place } from "./parts";
import type { Source } from "./source";

/** Something to show: a report, what is behind a figure, or an entry. */
export interface Topic {
  readonly title: string;
  /** Throws Refused. */
  readonly make: () => Table;
}

export interface Table {
  readonly report: Report;
  /** What the cell opens, if anything. */
  readonly behind: (row: number, column: number) => Topic | undefined;
}

const NO_LINES =
  "This figure is worked out from other figures, or from invoices, bills or a register, so no list of lines adds up to it. Look at its accounts in the general ledger.";

/** In the row of an entry, its number and its own amounts open it. A running balance isn't the entry's. */
function entryBehind(source: Source, { report, row, column }: Place): Topic | undefined {
  const { entry, cells = [] } = report.rows[row] ?? {};
  const { holds, skipsTotals } = report.columns[column] ?? {};
  const isItsAmount = holds === "money" && !skipsTotals && cells[column] !== "";
  if (entry === undefined || !(isItsAmount || cells[column] === entry)) return undefined;
  return {
    title: `Entry ${entry}`,
    make: () => ({ report: wholeEntry(source, entry), behind: () => undefined }),
  };
}

function tableBehind(source: Source, place: Place, figure: Figure): Table {
  const lines = linesBehind(source.tip.books, figure, place.report.columns[place.column]?.header ?? "");
  if (lines) {
    return { report: lines, behind: (row, column) => entryBehind(source, { report: lines, row, column }) };
  }
  const parts = partsOf(place, figure);
  if (!parts) throw new Refused("no-lines", NO_LINES);
  return {
    report: parts.report,
    behind(row, column) {
      const from = parts.places[row];
      return from && column > 0 ? topicBehind(source, from) : undefined;
    },
  };
}

function topicBehind(source: Source, place: Place): Topic | undefined {
  const figure = figureAt(place.report, place.row, place.column);
  if (!figure?.trace && place.report.rows[place.row]?.entry !== undefined) return entryBehind(source, place);
  if (!figure || !(figure.trace || workingOf(place))) return undefined;
  return { title: figure.label, make: () => tableBehind(source, place, figure) };
}

/** A report whose figures open their lines or, failing that, the figures that they are worked out from. */
export function reportTable(source: Source, report: Report): Table {
  return { report, behind: (row, column) => topicBehind(source, { report, row, column }) };
}
