import type { DateFinding, Workbook } from "../../excel/workbook";
import { auditJournal, type Audit } from "../../journal/audit";
import { COLUMNS } from "../../journal/row";
import type { DateSystem } from "../../values/day";
import { finishInSlices, type OnProgress } from "../../values/progress";
import { readSheet } from "../blocks";
import { findOwnSheets, type OwnSheets } from "../own-sheets";

/** The books as the sheets have them now. A missing Books sheet is among `sheets.problems`, not in the audit. */
export interface JournalReading extends DateFinding {
  readonly sheets: OwnSheets;
  readonly audit: Audit;
}

/** How far down the sheet the audit came before it found a fault. */
function rowsPassed(audit: Audit): number {
  return audit.status === "damaged" ? (audit.problems[0]?.row ?? 0) : Infinity;
}

export async function readJournal(workbook: Workbook, onProgress: OnProgress): Promise<JournalReading> {
  const sheets = await findOwnSheets(workbook);
  const { journal, checkpoint, problems } = sheets;
  const dates = await workbook.dateSystem(sheets.all);
  if (!journal || sheets.hasCopies) {
    return {
      ...dates,
      sheets,
      audit: problems.length > 0 ? { status: "damaged", problems } : { status: "no-books" },
    };
  }
  const rows = await readSheet(workbook, journal, COLUMNS.length, onProgress);
  const auditFrom = (dateSystem: DateSystem): Promise<Audit> =>
    finishInSlices(auditJournal({ name: journal.name, rows, dateSystem }, checkpoint), onProgress);
  const reading = { ...dates, sheets, audit: await auditFrom(dates.dateSystem) };
  if (!dates.isDateSystemAssumed || reading.audit.status !== "damaged") return reading;

  // The hashes cover each day as text, so a Journal verifies only in the system that it was written in.
  const dateSystem = dates.dateSystem === 1900 ? 1904 : 1900;
  const audit = await auditFrom(dateSystem);
  if (rowsPassed(audit) <= rowsPassed(reading.audit)) return reading;
  workbook.assumeDateSystem(dateSystem);
  return { ...reading, dateSystem, audit };
}
