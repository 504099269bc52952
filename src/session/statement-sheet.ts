import type { Books } from "../books/books";
import type { Workbook } from "../excel/workbook";
import type { Checkpoint } from "../journal/checkpoint";
import type { ReportRequest } from "../reports/report";
import { sameIgnoringCase } from "../values/text";
import type { JournalQueue } from "./journal-queue";
import type { Notices } from "./notices";
import type { Standing } from "./standing";
import type { Readable } from "./store";

export interface StatementSheet {
  readonly id: string;
  /** The tab's name. */
  readonly name: string;
  readonly title: string;
  readonly request: ReportRequest;
  /** Something was recorded after it was made. Whether that changed its figures is for the watch to find. */
  readonly isBehind: boolean;
}

/** A sheet whose name was taken has a number after it, as in "Pack Summary (2)". */
export function isOnTab(name: string, tab: string): boolean {
  return sameIgnoringCase(name.replace(/ \(\d+\)$/, ""), tab) || sameIgnoringCase(name, tab);
}

export interface StatementsHost {
  readonly workbook: Workbook;
  readonly standing: Readable<Standing>;
  readonly queue: JournalQueue;
  readonly notices: Notices;
  /** Never call it from a task of the queue, for which it may be waiting. */
  readonly booksAt: (checkpoint: Checkpoint) => Promise<Books | undefined>;
  /** The addresses at which a sheet was last found to be changed. */
  readonly faultsOn?: (sheetId: string) => readonly string[];
  readonly onDrawn: (sheetId: string) => void;
}
