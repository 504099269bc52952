import type { SheetInfo, Survey } from "../../excel/workbook";
import { isAccountsSheet } from "../../sheets/accounts-sheet";
import { statementStamp } from "../../sheets/report-stamp";
import { linesHeadingOf } from "../../sheets/lines-heading";
import { hasTitleBlock } from "../../sheets/stamp-lines";
import type { Finding } from "../../tasks/audit/findings";
import type { SheetsAudit } from "../../tasks/audit/sheets";
import type { Verdict } from "../../tasks/audit/verdict";
import type { Summary } from "../../tasks/audit/wording";

/** A sheet that isn't what the books give. One that is missing has no id. */
export interface ChangedSheet {
  readonly id?: string;
  readonly name: string;
  /** When it is of a kind that the add-in can draw again. */
  readonly kind?: "statement" | "accounts" | "lines";
  readonly problems: readonly [Finding, ...Finding[]];
  /** Nobody touched it: something was recorded in its package, and changed its figures. */
  readonly isOutrun: boolean;
}

export interface OwnVerdict {
  readonly verdict: Verdict;
  readonly summary: Summary;
  /** Its cautions in one sentence, if it has any. */
  readonly disclosure?: string;
  /** Why it is on the cells alone, and not on the workbook's file. */
  readonly whyNoFile?: string;
}

/** What is known of the sheets besides the Journal. */
export interface SheetFindings {
  /** How much was checked: "file" is all that `wb verify` checks, and "cells" leaves out how the sheets look. */
  readonly depth: "nothing" | "cells" | "file";
  /** A check is due or under way, because something may have changed. */
  readonly isChecking: boolean;
  readonly changed: readonly ChangedSheet[];
  /** The ids of the sheets that were right when they were made, and for which the books now give other figures. */
  readonly stale: readonly string[];
  /** The ids of the sheets that were too long to check unasked. */
  readonly skipped?: readonly string[];
  /** The Lines sheets, each with the hash of the Journal's last row when it was refreshed. */
  readonly linesSheets?: readonly { readonly name: string; readonly hash?: string }[];
  /** The verdict, if the last check gave one. */
  readonly whole?: OwnVerdict;
}

export const NOTHING_CHECKED: SheetFindings = { depth: "nothing", isChecking: false, changed: [], stale: [] };

function kindOf({ name, corner, stamp }: SheetInfo): ChangedSheet["kind"] {
  const sheet = { name, rows: corner };
  if (isAccountsSheet(sheet)) return "accounts";
  if (linesHeadingOf(sheet)) return "lines";
  const isHeadedAsOne = hasTitleBlock(corner) && !stamp?.words.startsWith("Witness Books package");
  return isHeadedAsOne || statementStamp(stamp) ? "statement" : undefined;
}

export function linesSheetsIn({ sheets }: Survey): SheetFindings["linesSheets"] {
  return sheets.flatMap(({ name, corner }) => {
    const heading = linesHeadingOf({ rows: corner });
    return heading ? { name, hash: heading.stamp?.checkpoint.hash } : [];
  });
}

export function staleSheets({ stale, corrected }: SheetsAudit, { sheets }: Survey): string[] {
  const names = new Set([...stale, ...corrected].map(({ sheet }) => sheet));
  return sheets.filter(({ name }) => names.has(name)).map(({ id }) => id);
}

export function changedSheets(problems: readonly Finding[], { sheets }: Survey): ChangedSheet[] {
  const byName = new Map<string, [Finding, ...Finding[]]>();
  for (const problem of problems) {
    const earlier = byName.get(problem.sheet);
    if (earlier) earlier.push(problem);
    else byName.set(problem.sheet, [problem]);
  }
  // The tie-out's formulas add up the Journal, so their results follow a posting too.
  const wasPostedIn = problems.some(({ isOutrun }) => isOutrun);
  return [...byName].map(([name, found]) => {
    const info = sheets.find((sheet) => sheet.name === name);
    const isOutrun = wasPostedIn && found.every((problem) => problem.isOutrun ?? problem.follows);
    return { id: info?.id, name, kind: info && kindOf(info), problems: found, isOutrun };
  });
}
