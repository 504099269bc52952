import type { Workbook } from "../../excel/workbook";
import { auditJournal, type Audit } from "../../journal/audit";
import { COLUMNS } from "../../journal/row";
import { finishInSlices, type OnProgress } from "../../values/progress";
import { readSheet } from "../blocks";
import { findOwnSheets, type OwnSheets } from "../own-sheets";

/** The books as the sheets have them now. A missing Books sheet is among `sheets.problems`, not in the audit. */
export interface JournalReading {
  readonly sheets: OwnSheets;
  readonly audit: Audit;
}

export async function readJournal(workbook: Workbook, onProgress: OnProgress): Promise<JournalReading> {
  const sheets = await findOwnSheets(workbook);
  const { journal, checkpoint, dateSystem, problems } = sheets;
  if (!journal || sheets.hasCopies) {
    return { sheets, audit: problems.length > 0 ? { status: "damaged", problems } : { status: "no-books" } };
  }
  const rows = await readSheet(workbook, journal, COLUMNS.length, onProgress);
  const work = auditJournal({ name: journal.name, rows, dateSystem }, checkpoint);
  return { sheets, audit: await finishInSlices(work, onProgress) };
}
