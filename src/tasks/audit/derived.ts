import type { Checkpoint } from "../../journal/checkpoint";
import { HEADING_ROWS, type Headed } from "../../journal/locate";
import type { Tip } from "../../journal/tip";
import { coverSheet } from "../package/cover";
import { contentsOf } from "../package/contents";
import { readPackageStamp } from "../package/stamp";
import { tieOutSheet } from "../package/tie-out";
import { runReport } from "../../reports/catalog";
import { accountsStamp, accountsSheet } from "../../sheets/accounts-sheet";
import type { SheetLayout } from "../../sheets/layout";
import { reportSheet } from "../../sheets/report-sheet";
import { readStamp } from "../../sheets/report-stamp";
import { finish } from "../../values/progress";

/** What a sheet says of where it came from. */
export interface Derivation {
  readonly checkpoint: Checkpoint;
  /** The version of its layout. Only the present one can be rebuilt. */
  readonly layout: number;
  /** The cells that the books at that checkpoint give. Throws Refused. */
  readonly rebuild: (tip: Tip) => SheetLayout["rows"];
}

function asStatement({ rows }: Headed): Derivation | undefined {
  const stamp = readStamp(rows);
  if (!stamp) return undefined;
  return { ...stamp, rebuild: (tip) => reportSheet(runReport(tip.books, stamp.request), tip).rows };
}

function asChart(sheet: Headed): Derivation | undefined {
  const stamp = accountsStamp(sheet);
  return stamp && { ...stamp, rebuild: (tip) => accountsSheet(tip).rows };
}

function asCover({ rows }: Headed): Derivation | undefined {
  const stamp = readPackageStamp(rows, "cover");
  return (
    stamp && { ...stamp, rebuild: (tip) => coverSheet(tip, stamp.to, finish(contentsOf(tip, stamp.to))).rows }
  );
}

function asTieOut({ rows }: Headed): Derivation | undefined {
  const stamp = readPackageStamp(rows, "tie-out");
  return stamp && { ...stamp, rebuild: (tip) => tieOutSheet(tip, stamp.to).rows };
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
