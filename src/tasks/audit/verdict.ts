import { Refused } from "../../books/refusal";
import { disclosuresOf } from "../../reports/disclosures";
import { auditWorkbook, type Verified } from "../../journal/audit";
import { parseCheckpoint } from "../../journal/checkpoint";
import { JOURNAL_NAME, locate } from "../../journal/locate";
import { describeProblem, type Fault, type Problem } from "../../journal/problem";
import type { Sha256 } from "../../journal/sha256";
import type { Tip } from "../../journal/tip";
import type { WorkbookCells } from "../../values/cell";
import type { Day } from "../../values/day";
import type { Work } from "../../values/progress";
import { countOf } from "../../values/text";
import { readPackageStamp } from "../package/stamp";
import type { Delivery } from "./delivery";
import { derivationOf } from "./derived";
import { auditSheets, type CorrectedSheet } from "./sheets";
import { compareWith, type Comparison, type Parting, type Witness } from "./witness";

export const NO_BOOKS_HERE = "No sheet has the Journal's header row. Choose a workbook of Witness Books.";

/** All that verifying a workbook finds. The command line, the offline verifier and the pane only word it. */
export interface Verdict {
  /**
   * "altered" has a sound Journal and another sheet that isn't what it gives. "unwitnessed" is sound in itself,
   * and doesn't extend a witness.
   */
  readonly status: "verified" | "altered" | "unwitnessed" | "damaged" | "newer";
  /** When the Journal is sound. */
  readonly tip?: Tip;
  /** The last day of the period, when the workbook is a package. */
  readonly packageTo?: Day;
  readonly problems: readonly Problem[];
  readonly notices: readonly string[];
  readonly checked: readonly string[];
  readonly unchecked: readonly string[];
  /** Honest sheets of an earlier version, whose figures have since been corrected. They change no status. */
  readonly corrected: readonly CorrectedSheet[];
  /** One for each witness. */
  readonly comparisons: readonly Comparison[];
}

export function checkpointWitness(text: string): Witness {
  const checkpoint = parseCheckpoint(text);
  if (checkpoint) return { checkpoint };
  const message =
    "That isn't a checkpoint. Copy all of it: WB-, the number of rows, a hyphen, and 64 letters and digits.";
  throw new Refused("bad-checkpoint", message);
}

/** Throws Refused unless the workbook's own Journal is sound. */
export function* workbookWitness(cells: WorkbookCells, sha256?: Sha256): Work<Witness> {
  const audit = yield* auditWorkbook(cells, sha256);
  if (audit.status === "verified")
    return { checkpoint: audit.tip.checkpoint, rows: audit.rows.map(({ row }) => row) };
  const [problem] = audit.status === "no-books" ? [] : audit.problems;
  const reason = problem ? describeProblem(problem) : NO_BOOKS_HERE;
  throw new Refused(
    "not-verified",
    `The earlier workbook doesn't verify, so it can't serve as a witness. ${reason}`,
  );
}

function faultOf({ kind, seq, isExact }: Parting, { rows }: Verified, witness: Witness): Fault {
  const row = rows[seq - 1]?.at ?? rows.length + 2;
  if (kind === "shorter") {
    const message = `The Journal ends after ${countOf(rows.length, "row")}, but had ${countOf(witness.checkpoint.rows, "row")} when it was witnessed. This is an older copy, or rows were cut off. Ask for the latest workbook.`;
    return { row, message };
  }
  const message = isExact
    ? "From this row on, the Journal differs from the earlier workbook's. These are other books, or their history was rewritten. Compare the two from here."
    : "This row doesn't match the checkpoint given, so these are other books, or they were rewritten at or before this row. To find where, compare them with the workbook that the checkpoint came from.";
  return { row, message };
}

export function* verdictOn(cells: Delivery, witnesses: readonly Witness[], sha256?: Sha256): Work<Verdict> {
  const named = cells.sheets.flatMap((sheet) => derivationOf(sheet)?.checkpoint.rows ?? []);
  const audit = yield* auditWorkbook(cells, sha256, new Set(named));
  const nothingMore = { notices: [], checked: [], unchecked: [], corrected: [], comparisons: [] };
  if (audit.status === "no-books") {
    return {
      ...nothingMore,
      status: "damaged",
      problems: [{ sheet: JOURNAL_NAME, row: 1, message: NO_BOOKS_HERE }],
    };
  }
  if (audit.status !== "verified") return { ...nothingMore, ...audit };

  const { tip } = audit;
  const sheets = yield* auditSheets(cells, audit);
  const sheet = locate(cells.sheets).journal?.name ?? JOURNAL_NAME;
  const rows = audit.rows.map(({ row }) => row);
  const compared = witnesses.map((witness) => ({
    witness,
    comparison: compareWith(tip.books, rows, witness),
  }));
  const partings = compared.flatMap(({ witness, comparison }) =>
    comparison.kind === "extends" ? [] : [{ sheet, ...faultOf(comparison, audit, witness) }],
  );
  const ofSheets = sheets.problems.length > 0 ? "altered" : "verified";
  return {
    ...sheets,
    status: partings.length > 0 ? "unwitnessed" : ofSheets,
    tip,
    packageTo: cells.sheets.map(({ rows }) => readPackageStamp(rows.slice(0, 8), "cover")?.to).find(Boolean),
    problems: [...partings, ...sheets.problems],
    notices: [...disclosuresOf(tip.books), ...audit.notices],
    comparisons: compared.map(({ comparison }) => comparison),
  };
}
