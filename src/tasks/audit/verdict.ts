import { Refused } from "../../books/refusal";
import { disclosuresOf } from "../../reports/disclosures";
import { auditWorkbook, type Verified } from "../../journal/audit";
import { dayAfterCheckpoint, parseCheckpoint } from "../../journal/checkpoint";
import { JOURNAL_NAME, locate } from "../../journal/locate";
import { describeProblem } from "../../journal/problem";
import type { Sha256 } from "../../journal/sha256";
import type { Tip } from "../../journal/tip";
import { restatementLines } from "../../reports/restatements/wording";
import type { WorkbookCells } from "../../values/cell";
import { isDay } from "../../values/day";
import type { Work } from "../../values/progress";
import { NO_CHAIN, type Chain, type NamedFile } from "./chain";
import type { Delivery } from "./delivery";
import { followWitnesses, type Followed, type Following, type Held } from "./follow";
import { auditPack, isPackAlone, PACK_ALONE, requirePack, type PackStanding } from "./pack";
import { stampedIn } from "./remake";
import { auditSheets, type SheetsAudit } from "./sheets";
import { signedFileOf, type SignedFile } from "./signatures/evidence";
import { withKnownPeriods, type PackageMade, type Witness } from "./witness";

export const NO_BOOKS_HERE = "No sheet has the Journal's header row. Choose a workbook of Witness Books.";

/** All that verifying a workbook finds. The command line, the offline verifier and the pane only word it. */
export interface Verdict extends SheetsAudit {
  /**
   * "altered" has a sound Journal and another sheet that isn't what it gives. "unwitnessed" is sound in itself,
   * and isn't shown to extend a witness. "newer" has rows or a sheet that only a later version can check.
   * A monthly pack is "outdated" when its books now give other figures, and "unchecked" without them.
   */
  readonly status: "verified" | "altered" | "unwitnessed" | "damaged" | "newer" | "outdated" | "unchecked";
  /** Set when the sheets that it tells of are a monthly pack's, and not the books' own. */
  readonly pack?: PackStanding;
  /** When the Journal is sound. */
  readonly tip?: Tip;
  /** With a sound Journal. Whose keys signed it is for each reader to judge, with `signatureReport`. */
  readonly signed?: SignedFile;
  readonly notices: readonly string[];
  /** A paragraph for each change to a locked or closed figure. They change no status. */
  readonly restatements: readonly string[];
  /** With the witnesses, in their order. */
  readonly comparisons: readonly Followed[];
  readonly chain: Chain;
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
  chain: NO_CHAIN,
  isSeen: true,
};

export function checkpointWitness(text: string): Witness {
  const checkpoint = parseCheckpoint(text);
  const packageTo = dayAfterCheckpoint(text);
  if (checkpoint && (packageTo === undefined || isDay(packageTo))) return { checkpoint, packageTo };
  const message = checkpoint
    ? `“${packageTo}”, after the checkpoint, isn't a day. Write the period's last day as YYYY-MM-DD, or leave it out.`
    : "That isn't a checkpoint. Copy all of it: WB-, the number of rows, a hyphen, and 64 letters and digits.";
  throw new Refused("bad-checkpoint", message);
}

function packagesIn({ sheets }: WorkbookCells): PackageMade[] {
  return stampedIn(sheets).flatMap(({ derivation: { kind, checkpoint, to } }) =>
    kind === "cover" && to ? [{ checkpoint, to }] : [],
  );
}

/** The numbers of rows at which its sheets were made. */
function stampedRows({ sheets, pack }: Delivery): number[] {
  return stampedIn(pack?.sheets ?? sheets).map(({ derivation }) => derivation.checkpoint.rows);
}

/** All that is checked once the Journal is known to be sound. */
function* auditRest(
  cells: Delivery,
  audit: Verified,
  witnesses: readonly Witness[],
): Work<SheetsAudit & { readonly signed: SignedFile; readonly pack?: PackStanding }> {
  const sheets = yield* cells.pack ? auditPack(cells.pack, audit) : auditSheets(cells, audit);
  const journal = { tip: audit.tip, rows: audit.rows.map(({ row }) => row) };
  const signed = signedFileOf(cells, journal, witnesses);
  return { ...sheets, signed, problems: [...signed.problems, ...sheets.problems] };
}

function* retiredFile(cells: Delivery, audit: Verified): Work<NamedFile> {
  const { signed, problems } = yield* auditRest(cells, audit, []);
  return { ...signed, name: cells.name ?? "The retired workbook", problems };
}

/** Throws Refused unless the workbook's own Journal is sound. */
export function* workbookWitness(cells: Delivery, sha256?: Sha256): Work<Held> {
  const audit = yield* auditWorkbook(cells, sha256, new Set(stampedRows(cells)));
  if (audit.status === "verified") {
    const { checkpoint } = audit.tip;
    const packageTo = packagesIn(cells).find((made) => made.checkpoint.hash === checkpoint.hash)?.to;
    const { rollover } = audit.tip.books;
    const retired = rollover.retiredAfter ? yield* retiredFile(cells, audit) : undefined;
    return { checkpoint, rows: audit.rows.map(({ row }) => row), packageTo, rollover, retired };
  }
  if (isPackAlone(cells)) {
    const message = `${cells.name ?? "That file"} is a monthly pack, which holds no Journal to compare with. Verify it as a pack, against these books.`;
    throw new Refused("not-verified", message);
  }
  const [problem] = audit.status === "no-books" ? [] : audit.problems;
  const reason = problem ? describeProblem(problem) : NO_BOOKS_HERE;
  throw new Refused(
    "not-verified",
    `The earlier workbook${cells.name ? `, ${cells.name},` : ""} doesn't verify, so it can't serve as a witness. ${reason}`,
  );
}

function statusOf(
  { problems, pack }: Pick<Verdict, "problems" | "pack">,
  { partings, chain }: Following,
): Verdict["status"] {
  if (partings.length > 0 || chain.faults.length > 0 || pack === "ofOtherBooks") return "unwitnessed";
  if (problems.length === 0 && chain.missing) return "unwitnessed";
  if (problems.length === 0) return pack === "outdated" ? "outdated" : "verified";
  return problems.every(({ isNewer }) => isNewer) ? "newer" : "altered";
}

/** The workbooks that it was rolled forward from may be among the witnesses. Those in `previous` must be such. */
export function* verdictOn(
  cells: Delivery,
  witnesses: readonly Held[],
  sha256?: Sha256,
  previous: readonly NamedFile[] = [],
): Work<Verdict> {
  if (cells.pack) requirePack(cells.pack);
  const witnessed = witnesses.map(({ checkpoint }) => checkpoint.rows);
  const audit = yield* auditWorkbook(cells, sha256, new Set([...stampedRows(cells), ...witnessed]));
  if (audit.status === "no-books" && !cells.pack && isPackAlone(cells))
    return { ...NOTHING_MORE, status: "unchecked", pack: "alone", problems: [], notices: [PACK_ALONE] };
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
  const own = yield* auditRest(cells, audit, witnesses);
  const file = { ...own.signed, name: cells.name ?? "This workbook" };
  const following = yield* followWitnesses(
    { file, audit, packages: packagesIn(cells) },
    withKnownPeriods(witnesses),
    previous,
  );
  const { chain, comparisons, partings } = following;
  const sheet = locate(cells.sheets).journal?.name ?? JOURNAL_NAME;
  return {
    ...own,
    status: statusOf(own, following),
    tip,
    problems: [...partings.map((fault) => ({ sheet, ...fault })), ...own.problems],
    notices: [...disclosuresOf(tip.books), ...audit.notices],
    restatements,
    comparisons,
    chain,
  };
}
