import type { Checkpoint } from "../../journal/checkpoint";
import { HEADING_ROWS, type Headed } from "../../journal/locate";
import type { Tip } from "../../journal/tip";
import { findReport, runReport } from "../../reports/catalog";
import { inFrame } from "../../reports/layouts";
import type { EarlierLayout } from "../../reports/report";
import {
  accountsStamp,
  accountsSheet,
  EARLIER_ACCOUNTS_LAYOUTS,
  STAMP_ROW,
} from "../../sheets/accounts-sheet";
import type { SheetLayout } from "../../sheets/layout";
import { LINES_ROWS, linesHeadingOf } from "../../sheets/lines-heading";
import { EARLIER_LINES_LAYOUTS, linesSheet } from "../../sheets/lines-sheet";
import { reportSheet } from "../../sheets/report-sheet";
import { statementStamp, type StatementStamp } from "../../sheets/report-stamp";
import { findStamp, type StampLines } from "../../sheets/stamp-lines";
import { isDateCell } from "../../values/cell";
import type { Day } from "../../values/day";
import { canonicalJson } from "../../values/json";
import { finish } from "../../values/progress";
import { contentsOf } from "../package/contents";
import { coverFigures, coverSheet, remarksOn } from "../package/cover";
import { EARLIER_PACKAGE_LAYOUTS, type StampedSheet } from "../package/earlier-layouts";
import { readPackageStamp, type PackageRequest } from "../package/stamp";
import { tieOutOf } from "../package/tie-out";
import type { Stated } from "./compare-figures";
import { totalsOfLines } from "./lines/totals";

export interface Rebuilt {
  readonly sheet: Omit<SheetLayout, "name">;
  readonly stated: Stated;
  /** The sheets that a cover lists. */
  readonly listed?: readonly SheetLayout[];
  /** What a cover warns of. */
  readonly remarks?: readonly string[];
}

/** What a sheet says of where it came from. */
export interface Derivation {
  readonly kind: "statement" | "chart" | "lines" | StampedSheet;
  /** The same for two sheets that are one report for one period, whenever each was made. */
  readonly identity: string;
  /** The last day that it covers. */
  readonly to?: Day;
  /** The rows, from 0, of the cells that name its layout and its checkpoint. */
  readonly stampRows: { readonly layout: number; readonly checkpoint: number };
  readonly checkpoint: Checkpoint;
  /** The layout that the sheet names. */
  readonly layout: number;
  /** The frame that it names. */
  readonly frame: number;
  /** Those that such a sheet has had. */
  readonly earlierLayouts: readonly EarlierLayout[];
  /** What the books at that checkpoint give. Throws Refused. */
  readonly rebuild: (tip: Tip) => Rebuilt;
}

const stampRowsFrom = (row: number): Derivation["stampRows"] => ({ layout: row, checkpoint: row + 1 });

const framedAs = ({ frame }: Pick<Derivation, "frame">, tip: Tip): Tip => ({
  ...tip,
  books: inFrame(tip.books, frame),
});

const withoutTable = (figures: Stated["figures"]): Stated => ({ columns: [], rows: [], figures });

/** `row` is that of the stamp's first line. */
export function statementDerivation(stamp: StatementStamp, row: number): Derivation {
  return {
    ...stamp,
    kind: "statement",
    identity: canonicalJson(stamp.request),
    to: stamp.request.to,
    stampRows: stampRowsFrom(row),
    earlierLayouts: findReport(stamp.request.name)?.earlierLayouts ?? [],
    rebuild(at) {
      const tip = framedAs(stamp, at);
      const report = runReport(tip.books, stamp.request);
      return { sheet: reportSheet(report, tip), stated: report };
    },
  };
}

function asStatement(lines: StampLines): Derivation | undefined {
  const stamp = statementStamp(lines);
  return stamp && statementDerivation(stamp, lines.row);
}

function asChart(sheet: Headed): Derivation | undefined {
  const stamp = accountsStamp(sheet);
  if (!stamp) return undefined;
  return {
    ...stamp,
    kind: "chart",
    identity: "chart",
    frame: 1,
    stampRows: { layout: STAMP_ROW, checkpoint: STAMP_ROW },
    earlierLayouts: EARLIER_ACCOUNTS_LAYOUTS,
    rebuild: (tip) => ({ sheet: accountsSheet(tip), stated: withoutTable(new Map()) }),
  };
}

function asLinesTable(sheet: Headed): Derivation | undefined {
  const { row = 0, stamp } = linesHeadingOf(sheet) ?? {};
  if (!stamp) return undefined;
  const stampRow = row + LINES_ROWS.stamp;
  return {
    kind: "lines",
    identity: canonicalJson(["lines", stamp.request]),
    checkpoint: stamp.checkpoint,
    layout: stamp.layout,
    frame: 1,
    stampRows: { layout: stampRow, checkpoint: stampRow },
    earlierLayouts: EARLIER_LINES_LAYOUTS,
    rebuild(tip) {
      const layout = finish(linesSheet(tip, stamp.request));
      return { sheet: layout, stated: totalsOfLines(tip.books, layout) };
    },
  };
}

function asPackageSheet(
  lines: StampLines,
  kind: StampedSheet,
  rebuild: (tip: Tip, request: PackageRequest) => Rebuilt,
): Derivation | undefined {
  const stamp = readPackageStamp(lines, kind);
  if (!stamp) return undefined;
  return {
    ...stamp,
    kind,
    identity: canonicalJson([kind, stamp.to, stamp.show ?? []]),
    stampRows: stampRowsFrom(lines.row),
    earlierLayouts: EARLIER_PACKAGE_LAYOUTS[kind],
    rebuild: (tip) => rebuild(framedAs(stamp, tip), stamp),
  };
}

function asCover(lines: StampLines): Derivation | undefined {
  return asPackageSheet(lines, "cover", (tip, request) => {
    const { to } = request;
    const contents = finish(contentsOf(tip, request));
    return {
      sheet: coverSheet(tip, request, contents),
      stated: withoutTable(coverFigures(tip.books, to, contents)),
      remarks: remarksOn(tip.books, to),
      listed: contents.parts.map((part) => part.sheet),
    };
  });
}

function asTieOut(lines: StampLines): Derivation | undefined {
  return asPackageSheet(lines, "tie-out", (tip, request) => {
    const tieOut = tieOutOf(tip, request);
    return { sheet: tieOut.sheet, stated: tieOut.report };
  });
}

/** Give it all of a sheet's rows, since a stamp may be at its foot. */
export function derivationOf({ name, rows }: Headed | SheetLayout): Derivation | undefined {
  const lines = findStamp(rows);
  const stamped = lines && (asStatement(lines) ?? asCover(lines) ?? asTieOut(lines));
  const corner = rows
    .slice(0, HEADING_ROWS)
    .map((cells) => cells.map((cell) => (isDateCell(cell) ? "" : cell)));
  return stamped ?? asChart({ name, rows: corner }) ?? asLinesTable({ name, rows: corner });
}
