import { Refused } from "../../books/refusal";
import { disclosuresOf } from "../../reports/disclosures";
import { auditWorkbook, type Verified } from "../../journal/audit";
import { parseCheckpoint } from "../../journal/checkpoint";
import { JOURNAL_NAME, locate } from "../../journal/locate";
import { describeProblem, type Fault } from "../../journal/problem";
import type { Sha256 } from "../../journal/sha256";
import type { Tip } from "../../journal/tip";
import { restatementLines } from "../../reports/restatements/wording";
import type { WorkbookCells } from "../../values/cell";
import type { Work } from "../../values/progress";
import { countOf } from "../../values/text";
import type { Delivery } from "./delivery";
import { derivationOf } from "./derived";
import { auditSheets, type SheetsAudit } from "./sheets";
import { signedFileOf, type SignedFile } from "./signatures/evidence";
import { compareWith, type Comparison, type PackageMade, type Parting, type Witness } from "./witness";

export const NO_BOOKS_HERE = "No sheet has the Journal's header row. Choose a workbook of Witness Books.";

/** All that verifying a workbook finds. The command line, the offline verifier and the pane only word it. */
export interface Verdict extends SheetsAudit {
  /**
   * "altered" has a sound Journal and another sheet that isn't what it gives. "unwitnessed" is sound in itself,
   * and doesn't extend a witness. "newer" has rows or a sheet that only a later version can check.
   */
  readonly status: "verified" | "altered" | "unwitnessed" | "damaged" | "newer";
  /** When the Journal is sound. */
  readonly tip?: Tip;
  /** With a sound Journal. Whose keys signed it is for each reader to judge, with `signatureReport`. */
  readonly signed?: SignedFile;
  readonly notices: readonly string[];
  /** A paragraph for each change to a locked or closed figure. They change no status. */
  readonly restatements: readonly string[];
  /** One for each witness. */
  readonly comparisons: readonly Comparison[];
}

const NOTHING_MORE = {
  notices: [],
  remarks: [],
  restatements: [],
  checked: [],
  unchecked: [],
  corrected: [],
  stale: [],
  additions: [],
  comparisons: [],
  isSeen: true,
};

export function checkpointWitness(text: string): Witness {
  const checkpoint = parseCheckpoint(text);
  if (checkpoint) return { checkpoint };
  const message =
    "That isn't a checkpoint. Copy all of it: WB-, the number of rows, a hyphen, and 64 letters and digits.";
  throw new Refused("bad-checkpoint", message);
}

function packagesIn({ sheets }: WorkbookCells): PackageMade[] {
  return sheets.flatMap((sheet) => {
    const made = derivationOf(sheet);
    return made?.kind === "cover" && made.to ? [{ checkpoint: made.checkpoint, to: made.to }] : [];
  });
}

/** Throws Refused unless the workbook's own Journal is sound. */
export function* workbookWitness(cells: WorkbookCells, sha256?: Sha256): Work<Witness> {
  const audit = yield* auditWorkbook(cells, sha256);
  if (audit.status === "verified") {
    const { checkpoint } = audit.tip;
    const packageTo = packagesIn(cells).find((made) => made.checkpoint.hash === checkpoint.hash)?.to;
    return { checkpoint, rows: audit.rows.map(({ row }) => row), packageTo };
  }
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

function statusOf(problems: SheetsAudit["problems"]): Verdict["status"] {
  if (problems.length === 0) return "verified";
  return problems.every(({ isNewer }) => isNewer) ? "newer" : "altered";
}

export function* verdictOn(cells: Delivery, witnesses: readonly Witness[], sha256?: Sha256): Work<Verdict> {
  const named = cells.sheets.flatMap((sheet) => derivationOf(sheet)?.checkpoint.rows ?? []);
  const witnessed = witnesses.map(({ checkpoint }) => checkpoint.rows);
  const audit = yield* auditWorkbook(cells, sha256, new Set([...named, ...witnessed]));
  if (audit.status === "no-books") {
    return {
      ...NOTHING_MORE,
      status: "damaged",
      problems: [{ sheet: JOURNAL_NAME, row: 1, message: NO_BOOKS_HERE }],
    };
  }
  if (audit.status !== "verified") return { ...NOTHING_MORE, ...audit };

  const { tip } = audit;
  // First, so that it shows progress. The cover and the locks report then find the figures worked out.
  const restatements = yield* restatementLines(tip.books);
  const sheets = yield* auditSheets(cells, audit);
  const journal = { tip, rows: audit.rows.map(({ row }) => row) };
  const signed = signedFileOf(cells, journal, witnesses, sheets.packageTo);
  const problems = [...signed.problems, ...sheets.problems];
  const sheet = locate(cells.sheets).journal?.name ?? JOURNAL_NAME;
  const compared: { witness: Witness; comparison: Comparison }[] = [];
  for (const witness of witnesses) {
    compared.push({ witness, comparison: yield* compareWith(audit, witness, packagesIn(cells)) });
  }
  const partings = compared.flatMap(({ witness, comparison }) =>
    comparison.kind === "extends" ? [] : [{ sheet, ...faultOf(comparison, audit, witness) }],
  );
  return {
    ...sheets,
    status: partings.length > 0 ? "unwitnessed" : statusOf(problems),
    tip,
    signed,
    problems: [...partings, ...problems],
    notices: [...disclosuresOf(tip.books), ...audit.notices],
    restatements,
    comparisons: compared.map(({ comparison }) => comparison),
  };
}
