import type { Books } from "../books/books";
import type { Survey, Workbook } from "../excel/workbook";
import type { Checkpoint } from "../journal/checkpoint";
import type { ReportRequest } from "../reports/report";
import type { DateSystem } from "../values/day";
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

/** What of the user's a changed sheet would lose by being drawn again. */
export interface Additions {
  readonly hasCells: boolean;
  readonly hasDrawings: boolean;
}

/** The person for whom a report is run. */
export interface RunListener {
  /** Asked before Excel's comments and pop-up notes are left on other lines, with a list of them. */
  readonly mayLeaveComments?: (strays: string) => Promise<boolean>;
  /** Told what became of notes whose line has left the report. */
  readonly tell?: (remark: string) => void;
}

/** What running a report needs to know of the statements that the workbook has. */
export interface StatementList {
  readonly sheets: Readable<readonly StatementSheet[]>;
  readonly dateSystem: DateSystem;
  refresh(survey?: Survey): Promise<void>;
  requestOf(sheetId: string): ReportRequest | undefined;
  show(sheetId: string): Promise<void>;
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
