import { Refused } from "../../books/refusal";
import type { Verified } from "../../journal/audit";
import { checkpointRowOf, HEADING_ROWS, isJournal, isRecoverySheet } from "../../journal/locate";
import type { Problem } from "../../journal/problem";
import { checkRecovery } from "../../journal/recovery";
import { latestLayout } from "../../reports/layouts";
import { booksSheet, CHECKPOINT_ROW } from "../../sheets/books-sheet";
import { isDraftsSheet } from "../../sheets/drafts-sheet";
import type { SheetCells, WorkbookCells } from "../../values/cell";
import type { DateSystem } from "../../values/day";
import type { Work } from "../../values/progress";
import { countOf } from "../../values/text";
import { compareCells } from "./compare-cells";
import { correctionOf, isPossibleLayout, rebuildAt, type Correction } from "./corrections";
import { derivationOf, type Derivation } from "./derived";

export interface CorrectedSheet extends Correction {
  readonly sheet: string;
}

export interface SheetsAudit {
  readonly problems: readonly Problem[];
  /** The sheets that are what the books give, each with a remark when it is out of date. */
  readonly checked: readonly string[];
  /** The sheets of which verifying says nothing, each with the reason. */
  readonly unchecked: readonly string[];
  /** Those of the checked sheets whose figures have been corrected since they were made. */
  readonly corrected: readonly CorrectedSheet[];
}

interface Findings {
  readonly problems: readonly Problem[];
  readonly correction?: Correction;
}

function checkDerived(
  sheet: SheetCells,
  derivation: Derivation,
  books: Verified,
  dateSystem: DateSystem,
): Findings {
  const { checkpoint, layout } = derivation;
  const then = books.snapshots.get(checkpoint.rows);
  const about = (message: string): Findings => ({ problems: [{ sheet: sheet.name, row: 1, message }] });
  if (!then || books.rows[checkpoint.rows - 1]?.row.hash !== checkpoint.hash) {
    return about(
      "It names a checkpoint that this Journal never had, so it comes from other books, or the Journal was rewritten since. Make it again.",
    );
  }
  if (!isPossibleLayout(derivation, then))
    return about(
      "It names a layout that never existed for these books, so its heading was changed. Make it again.",
    );
  const tip = { books: then, checkpoint };
  const rebuilt = rebuildAt(derivation, tip, layout);
  if (rebuilt instanceof Refused)
    return about(
      `The books at its checkpoint give no such report, so its heading was changed. ${rebuilt.message}`,
    );
  const problems = compareCells(sheet, rebuilt.rows, dateSystem);
  return problems.length > 0
    ? { problems }
    : { problems, correction: correctionOf(derivation, tip, rebuilt) };
}

function* checkOwn(sheet: SheetCells, books: Verified, dateSystem: DateSystem): Work<Problem[]> {
  if (!isRecoverySheet(sheet))
    return compareCells(sheet, booksSheet(books.tip).rows.slice(0, CHECKPOINT_ROW), dateSystem);
  const { fault } = yield* checkRecovery(
    sheet.rows,
    books.rows.map(({ row }) => row),
  );
  return fault ? [{ sheet: sheet.name, ...fault }] : [];
}

/** Rebuilds each sheet that is made from the books, at the checkpoint that it names, and compares it cell by cell. */
export function* auditSheets({ sheets, dateSystem }: WorkbookCells, books: Verified): Work<SheetsAudit> {
  const problems: Problem[] = [];
  const checked: string[] = [];
  const unchecked: string[] = [];
  const corrected: CorrectedSheet[] = [];
  for (const [index, sheet] of sheets.entries()) {
    yield { label: "Checking the other sheets", done: index, total: sheets.length };
    const derivation = derivationOf(sheet);
    if (isJournal(sheet)) continue;
    if (isRecoverySheet(sheet) || checkpointRowOf(sheet) !== undefined) {
      problems.push(...(yield* checkOwn(sheet, books, dateSystem)));
    } else if (!derivation) {
      const isDrafts = isDraftsSheet({ name: sheet.name, rows: sheet.rows.slice(0, HEADING_ROWS) });
      unchecked.push(`${sheet.name} (${isDrafts ? "not posted" : "not made from the books"})`);
    } else if (derivation.layout > latestLayout(derivation.earlierLayouts)) {
      unchecked.push(`${sheet.name} (laid out by a later version: update Witness Books to have it checked)`);
    } else {
      const found = checkDerived(sheet, derivation, books, dateSystem);
      const later = books.tip.checkpoint.rows - derivation.checkpoint.rows;
      const remark = later > 0 ? ` (as it stood ${countOf(later, "Journal row")} ago)` : "";
      if (found.problems.length === 0) checked.push(sheet.name + remark);
      if (found.correction) corrected.push({ sheet: sheet.name, ...found.correction });
      problems.push(...found.problems);
    }
  }
  return { problems, checked, unchecked, corrected };
}
