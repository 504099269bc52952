import type { SheetInfo, Workbook } from "../excel/workbook";
import { checkpointRowOf, locate } from "../journal/locate";
import type { Checkpoint } from "../journal/checkpoint";
import type { Problem } from "../journal/problem";
import { isAccountsSheet } from "../sheets/accounts-sheet";
import { isDraftsSheet } from "../sheets/drafts-sheet";
import { readPackageStamp, type PackageStamp } from "../tasks/package/stamp";
import type { SheetCells, WorkbookCells } from "../values/cell";
import type { OnProgress } from "../values/progress";
import { readSheet } from "./blocks";

export interface Cover extends PackageStamp {
  readonly sheetId: string;
}

/** The add-in's own sheets, each known by its heading. It never touches any other. */
export interface OwnSheets {
  /** The user's too. */
  readonly all: readonly SheetInfo[];
  readonly journal?: SheetInfo;
  readonly books?: SheetInfo;
  readonly checkpoint?: Checkpoint;
  readonly checkpointRow: number;
  readonly recovery?: SheetInfo;
  readonly accounts?: SheetInfo;
  readonly drafts?: SheetInfo;
  /** Only a package has one. */
  readonly cover?: Cover;
  readonly problems: readonly Problem[];
  readonly hasCopies: boolean;
}

function coversIn(sheets: readonly SheetInfo[]): Cover[] {
  return sheets.flatMap(({ id, stamp }) => {
    const cover = readPackageStamp(stamp, "cover");
    return cover ? [{ ...cover, sheetId: id }] : [];
  });
}

export async function findOwnSheets(workbook: Workbook): Promise<OwnSheets> {
  const sheets = await workbook.sheets();
  const headed = sheets.map((info) => ({ name: info.name, rows: info.corner, info }));
  const { journal, books, recovery, checkpoint, problems, hasCopies } = locate(headed);
  return {
    all: sheets,
    journal: journal?.info,
    books: books?.info,
    checkpoint,
    checkpointRow: (books && checkpointRowOf(books)) ?? 0,
    recovery: recovery?.info,
    accounts: headed.find(isAccountsSheet)?.info,
    drafts: headed.find(isDraftsSheet)?.info,
    cover: coversIn(sheets)[0],
    problems,
    hasCopies,
  };
}

/** The Journal, Books and Recovery sheets whole. The rest have only their corner. */
export async function readOwnSheets(workbook: Workbook, onProgress: OnProgress): Promise<WorkbookCells> {
  const { all, journal, books, recovery } = await findOwnSheets(workbook);
  const { dateSystem } = await workbook.dateSystem(all);
  const sheets: SheetCells[] = [];
  for (const sheet of all) {
    const isRead = [journal, books, recovery].includes(sheet);
    const rows = isRead ? await readSheet(workbook, sheet, sheet.columns, onProgress) : sheet.corner;
    sheets.push({ name: sheet.name, rows });
  }
  return { dateSystem, sheets };
}
