import { hash } from "node:crypto";
import { openDelivery, type Delivery } from "../tasks/audit/delivery";
import { NO_BOOKS_HERE } from "../tasks/audit/verdict";
import { clerkNow, type Clerk } from "../journal/append";
import { auditWorkbook, type Audit, type Verified } from "../journal/audit";
import { checkpointText } from "../journal/checkpoint";
import { describeProblem, type Unverified } from "../journal/problem";
import { fullnessOf } from "../journal/room";
import type { Row } from "../journal/row";
import type { Sha256 } from "../journal/sha256";
import { EMPTY_TIP } from "../journal/empty-tip";
import type { Tip } from "../journal/tip";
import { hasUpgrade } from "../journal/upgrade";
import { restatementNotices } from "../reports/restatements/wording";
import type { SheetLayout } from "../sheets/layout";
import { ownSheets } from "../sheets/own-sheets";
import type { WorkbookCells } from "../values/cell";
import { finish } from "../values/progress";
import { countOf } from "../values/text";
import { UnreadableFile } from "../values/unreadable";
import { readAddIns, type AddIns } from "../xlsx/add-ins";
import type { NativeZip } from "../xlsx/archive";
import { readWorkbook } from "../xlsx/read";
import { writeWorkbook } from "../xlsx/write";
import { EXIT, Failure } from "./failure";
import { readBytes } from "./files";
import { leftBehind } from "./left-behind";
import { NODE_ZIP } from "./node-zip";
import { firstOf, tell } from "./terminal";
import { writeWhole } from "./write-whole";

const MOST_PROBLEMS_SHOWN = 20;

export const nodeSha256: Sha256 = (text) => hash("sha256", text);

export function clerkFor(by = ""): Clerk {
  return clerkNow(by, nodeSha256);
}

/** Verified books, with all that is needed to write them again. */
export interface BooksFile {
  readonly tip: Tip;
  readonly rows: readonly Row[];
  /** What the workbook held that a saved copy won't, as sentences. */
  readonly leftBehind: readonly string[];
  readonly addIns?: AddIns;
}

function readWith<Read>(read: (file: Uint8Array, native: NativeZip) => Read, path: string): Read {
  try {
    return read(readBytes(path), NODE_ZIP);
  } catch (error) {
    throw error instanceof UnreadableFile ? new Failure(EXIT.unusable, `${path}: ${error.message}`) : error;
  }
}

export function readCells(path: string): WorkbookCells {
  return readWith(readWorkbook, path);
}

export function readDelivery(path: string): Delivery {
  return readWith(openDelivery, path);
}

export function auditFile(path: string): { audit: Audit; cells: WorkbookCells; addIns?: AddIns } {
  const read = readWith(
    (file, native) => ({ cells: readWorkbook(file, native), addIns: readAddIns(file) }),
    path,
  );
  return { ...read, audit: finish(auditWorkbook(read.cells, nodeSha256)) };
}

export function notVerified(path: string, { status, problems }: Unverified): Failure {
  return new Failure(status === "newer" ? EXIT.newer : EXIT.refused, [
    status === "newer" ? `${path} needs a newer version.` : `${path} doesn't verify.`,
    ...firstOf(
      problems.map(describeProblem),
      MOST_PROBLEMS_SHOWN,
      "problem",
      "wb verify --json lists them all.",
    ),
  ]);
}

export function requireVerified(path: string, audit: Audit): Verified {
  if (audit.status === "verified") return audit;
  if (audit.status === "no-books")
    throw new Failure(EXIT.refused, `${path} holds no books. ${NO_BOOKS_HERE}`);
  throw notVerified(path, audit);
}

/** Fails unless the books verify. Without a path, it gives what there is before `create`. */
export function loadBooks(path: string | undefined): BooksFile {
  if (path === undefined) return { tip: EMPTY_TIP, rows: [], leftBehind: [] };
  const { audit, cells, addIns } = auditFile(path);
  const { tip, rows, notices } = requireVerified(path, audit);
  tell(notices);
  return { tip, rows: rows.map(({ row }) => row), leftBehind: leftBehind(path, cells.sheets), addIns };
}

export function warnIfFilling(tip: Tip): void {
  const fullness = fullnessOf(tip);
  if (fullness) tell(`${fullness} Close the year, then go on in a new workbook with wb rollover.`);
}

/** `added` is the rows that were appended to books that already existed, and `addIns` are those of their file. */
export function writeBooks(
  out: string,
  tip: Tip,
  sheets: readonly SheetLayout[],
  added: readonly Row[],
  addIns: AddIns | undefined,
): void {
  writeWhole(out, writeWorkbook(sheets, addIns));
  const entries = countOf(tip.books.entries.size, "entry", "entries");
  tell(`Wrote ${out}: ${entries}, checkpoint ${checkpointText(tip.checkpoint)}`);
  if (hasUpgrade(added)) {
    tell(
      `${out} is now marked as format ${tip.books.format}. Nothing already recorded changed, but an earlier version of Witness Books or its verifier will ask to be updated.`,
    );
  }
  warnIfFilling(tip);
}

/** Writes the books that were loaded, with the rows appended since, and says what they restate and leave behind. */
export function saveBooks(out: string, start: BooksFile, added: { tip: Tip; rows: readonly Row[] }): void {
  writeBooks(out, added.tip, ownSheets(added.tip, start.rows.concat(added.rows)), added.rows, start.addIns);
  tell([...finish(restatementNotices(start.tip.books, added.tip.books)), ...start.leftBehind]);
}
