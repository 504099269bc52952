import type { Checkpoint } from "../../journal/checkpoint";
import { HEADING_ROWS, type Headed } from "../../journal/locate";
import type { Tip } from "../../journal/tip";
import { findReport, runReport } from "../../reports/catalog";
import type { EarlierLayout } from "../../reports/report";
import { accountsStamp, accountsSheet, EARLIER_ACCOUNTS_LAYOUTS } from "../../sheets/accounts-sheet";
import type { SheetLayout } from "../../sheets/layout";
import { reportSheet } from "../../sheets/report-sheet";
import { readStamp, type StatementStamp } from "../../sheets/report-stamp";
import { finish } from "../../values/progress";
import { contentsOf } from "../package/contents";
import { coverFigures, coverSheet } from "../package/cover";
import { EARLIER_PACKAGE_LAYOUTS } from "../package/earlier-layouts";
import { readPackageStamp } from "../package/stamp";
import { tieOutOf } from "../package/tie-out";
import type { Stated } from "./compare-figures";

export interface Rebuilt {
  readonly rows: SheetLayout["rows"];
  readonly stated: Stated;
}

/** What a sheet says of where it came from. */
export interface Derivation {
  readonly checkpoint: Checkpoint;
  /** The layout that the sheet names. */
  readonly layout: number;
  /** Those that such a sheet has had. */
  readonly earlierLayouts: readonly EarlierLayout[];
  /** What the books at that checkpoint give. Throws Refused. */
  readonly rebuild: (tip: Tip) => Rebuilt;
}

const withoutTable = (figures: Stated["figures"]): Stated => ({ columns: [], rows: [], figures });

export function statementDerivation(stamp: StatementStamp): Derivation {
  return {
    ...stamp,
    earlierLayouts: findReport(stamp.request.name)?.earlierLayouts ?? [],
    rebuild(tip) {
      const report = runReport(tip.books, stamp.request);
      return { rows: reportSheet(report, tip).rows, stated: report };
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
    earlierLayouts: EARLIER_ACCOUNTS_LAYOUTS,
    rebuild: (tip) => ({ rows: accountsSheet(tip).rows, stated: withoutTable(new Map()) }),
  };
}

function asCover({ rows }: Headed): Derivation | undefined {
  const stamp = readPackageStamp(rows, "cover");
  if (!stamp) return undefined;
  return {
    ...stamp,
    earlierLayouts: EARLIER_PACKAGE_LAYOUTS.cover,
    rebuild(tip) {
      const contents = finish(contentsOf(tip, stamp.to));
      const stated = withoutTable(coverFigures(tip.books, stamp.to, contents));
      return { rows: coverSheet(tip, stamp.to, contents).rows, stated };
    },
  };
}

function asTieOut({ rows }: Headed): Derivation | undefined {
  const stamp = readPackageStamp(rows, "tie-out");
  if (!stamp) return undefined;
  return {
    ...stamp,
    earlierLayouts: EARLIER_PACKAGE_LAYOUTS["tie-out"],
    rebuild(tip) {
      const { sheet, report } = tieOutOf(tip, stamp.to);
      return { rows: sheet.rows, stated: report };
    },
  };
}

/** A line for each kind of sheet that is made from the books. */
const KINDS: readonly ((sheet: Headed) => Derivation | undefined)[] = [
  asStatement,
  asChart,
  asCover,
  asTieOut,
];

export function derivationOf({ name, rows }: Headed): Derivation | undefined {
  const heading = { name, rows: rows.slice(0, HEADING_ROWS) };
  return KINDS.map((kind) => kind(heading)).find(Boolean);
}
