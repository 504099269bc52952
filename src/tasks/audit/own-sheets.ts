import type { Verified } from "../../journal/audit";
import { checkpointRowOf, isJournal, isRecoverySheet, locate } from "../../journal/locate";
import { checkRecovery } from "../../journal/recovery";
import { booksSheet } from "../../sheets/books-sheet";
import { isBudgetSheet } from "../../sheets/budget-mark";
import { closeSheetPeriod } from "../../sheets/close-mark";
import { isDraftsSheet } from "../../sheets/drafts-sheet";
import { journalSheet } from "../../sheets/journal-sheet";
import type { SheetLayout } from "../../sheets/layout";
import { recoverySheet } from "../../sheets/recovery-sheet";
import { isRulesSheet } from "../../sheets/rules-sheet";
import type { ShownSheet } from "../../sheets/shown";
import { signatureSheetIn } from "../../sheets/signature-sheet";
import type { DateSystem } from "../../values/day";
import type { Work } from "../../values/progress";
import { compareCells } from "./compare-cells";
import type { Finding } from "./findings";

/** One of the sheets that hold the books themselves: how it should look, and what is wrong with its cells. */
export interface OwnSheet {
  readonly layout: SheetLayout;
  readonly problems: readonly Finding[];
}

/** Undefined for any other sheet. */
export function* checkOwnSheet(
  sheet: ShownSheet,
  journal: Verified,
  dateSystem: DateSystem,
): Work<OwnSheet | undefined> {
  const { books, checkpoint } = journal.tip;
  // The chain has vouched for the Journal's cells, in whatever order they are sorted.
  if (isJournal(sheet))
    return { layout: { ...journalSheet([], books.company.digits), rows: sheet.rows }, problems: [] };
  if (isRecoverySheet(sheet)) {
    const empty = recoverySheet([]);
    const { fault } = yield* checkRecovery(
      sheet.rows,
      journal.rows.map(({ row }) => row),
    );
    return {
      layout: { ...empty, rows: [...empty.rows, ...sheet.rows.slice(1)] },
      problems: fault ? [{ sheet: sheet.name, ...fault }] : [],
    };
  }
  // Whether its note holds is checked with the other signatures.
  const signature = signatureSheetIn(sheet);
  if (signature) return { layout: signature, problems: compareCells(sheet, signature.rows, dateSystem) };
  if (checkpointRowOf(sheet) === undefined) return undefined;
  // The sheet's checkpoint lags when a posting was interrupted, and the Journal's audit has said so.
  const layout = booksSheet({ books, checkpoint: locate([sheet]).checkpoint ?? checkpoint });
  return { layout, problems: compareCells(sheet, layout.rows, dateSystem) };
}

/** Why a sheet that the add-in keeps for work in hand isn't checked. Undefined for any other sheet. */
export function workInHand(corner: ShownSheet): string | undefined {
  if (isDraftsSheet(corner)) return "not posted";
  if (isBudgetSheet(corner))
    return "a budget being worked on: the Budget by month report shows what is recorded";
  if (isRulesSheet(corner)) return "rules for bank files, which hold no figure of the books";
  return (
    closeSheetPeriod(corner.rows) &&
    "a working copy of the checklist: the Checklist report is the one to rely on"
  );
}
