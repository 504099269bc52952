import type { Checkpoint } from "../../journal/checkpoint";
import { HEADING_ROWS, type Headed } from "../../journal/locate";
import type { Tip } from "../../journal/tip";
import { findReport, runReport } from "../../reports/catalog";
import type { EarlierLayout } from "../../reports/report";
import {
  accountsStamp,
  accountsSheet,
  EARLIER_ACCOUNTS_LAYOUTS,
  STAMP_ROW,
} from "../../sheets/accounts-sheet";
import type { SheetLayout } from "../../sheets/layout";
import { reportSheet, TITLE_BLOCK } from "../../sheets/report-sheet";
import { readStamp, type StatementStamp } from "../../sheets/report-stamp";
import { isDateCell } from "../../values/cell";
import type { Day } from "../../values/day";
import { canonicalJson } from "../../values/json";
import { finish } from "../../values/progress";
import { contentsOf } from "../package/contents";
import { coverFigures, coverSheet, remarksOn } from "../package/cover";
import { EARLIER_PACKAGE_LAYOUTS, type StampedSheet } from "../package/earlier-layouts";
import { readPackageStamp } from "../package/stamp";
import { tieOutOf } from "../package/tie-out";
import type { Stated } from "./compare-figures";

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
  readonly kind: "statement" | "chart" | StampedSheet;
  /** The same for two sheets that are one report for one period, whenever each was made. */
  readonly identity: string;
  /** The last day that it covers. */
  readonly to?: Day;
  /** The rows, from 0, of the cells that name its layout and its checkpoint. */
  readonly stampRows: { readonly layout: number; readonly checkpoint: number };
  readonly checkpoint: Checkpoint;
  /** The layout that the sheet names. */
  readonly layout: number;
  /** Those that such a sheet has had. */
  readonly earlierLayouts: readonly EarlierLayout[];
  /** What the books at that checkpoint give. Throws Refused. */
  readonly rebuild: (tip: Tip) => Rebuilt;
}

const IN_TITLE_BLOCK = { layout: TITLE_BLOCK.length - 2, checkpoint: TITLE_BLOCK.length - 1 };

const withoutTable = (figures: Stated["figures"]): Stated => ({ columns: [], rows: [], figures });

export function statementDerivation(stamp: StatementStamp): Derivation {
  return {
    ...stamp,
    kind: "statement",
    identity: canonicalJson(stamp.request),
    to: stamp.request.to,
    stampRows: IN_TITLE_BLOCK,
    earlierLayouts: findReport(stamp.request.name)?.earlierLayouts ?? [],
    rebuild(tip) {
      const report = runReport(tip.books, stamp.request);
      return { sheet: reportSheet(report, tip), stated: report };
    },
  };
}

function asStatement({ rows }: Headed): Derivation | undefined {
  const stamp = readStamp(rows);
  return stamp && statementDerivation(stamp);
}

function asChart(sheet: Headed): Derivation | undefined {
  const stamp = accountsStamp(sheet);
  if (!stamp) return undefined;
  return {
    ...stamp,
    kind: "chart",
    identity: "chart",
    stampRows: { layout: STAMP_ROW, checkpoint: STAMP_ROW },
    earlierLayouts: EARLIER_ACCOUNTS_LAYOUTS,
    rebuild: (tip) => ({ sheet: accountsSheet(tip), stated: withoutTable(new Map()) }),
  };
}

function asPackageSheet(
  { rows }: Headed,
  kind: StampedSheet,
  rebuild: (tip: Tip, to: Day) => Rebuilt,
): Derivation | undefined {
  const stamp = readPackageStamp(rows, kind);
  if (!stamp) return undefined;
  return {
    ...stamp,
    kind,
    identity: `${kind} ${stamp.to}`,
    stampRows: IN_TITLE_BLOCK,
    earlierLayouts: EARLIER_PACKAGE_LAYOUTS[kind],
    rebuild: (tip) => rebuild(tip, stamp.to),
  };
}

function asCover(sheet: Headed): Derivation | undefined {
  return asPackageSheet(sheet, "cover", (tip, to) => {
    const contents = finish(contentsOf(tip, to));
    return {
      sheet: coverSheet(tip, to, contents),
      stated: withoutTable(coverFigures(tip.books, to, contents)),
      remarks: remarksOn(tip.books, to),
      listed: contents.parts.map((part) => part.sheet),
    };
  });
}

function asTieOut(sheet: Headed): Derivation | undefined {
  return asPackageSheet(sheet, "tie-out", (tip, to) => {
    const tieOut = tieOutOf(tip, to);
    return { sheet: tieOut.sheet, stated: tieOut.report };
  });
}

/** A line for each kind of sheet that is made from the books. */
const KINDS: readonly ((sheet: Headed) => Derivation | undefined)[] = [
  asStatement,
  asChart,
  asCover,
  asTieOut,
];

export function derivationOf({ name, rows }: Headed | SheetLayout): Derivation | undefined {
  const corner = rows
    .slice(0, HEADING_ROWS)
    .map((cells) => cells.map((cell) => (isDateCell(cell) ? "" : cell)));
  const heading = { name, rows: corner };
  return KINDS.map((kind) => kind(heading)).find(Boolean);
}
