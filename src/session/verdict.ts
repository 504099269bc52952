import { derivationOf } from "../tasks/audit/derived";
import { verdictOn, type Verdict } from "../tasks/audit/verdict";
import type { Witness } from "../tasks/audit/witness";
import type { SheetInfo } from "../excel/workbook";
import { readOwnSheets } from "./own-sheets";
import type { Session } from "./session";

/** Verifies the open workbook just as `wb verify` would its file. */
export async function verdictOnWorkbook(session: Session, witnesses: readonly Witness[]): Promise<Verdict> {
  const isDerived = ({ name, corner }: SheetInfo): boolean =>
    derivationOf({ name, rows: corner }) !== undefined;
  const cells = await session.runBetweenPostings((onProgress) =>
    readOwnSheets(session.workbook, onProgress, isDerived),
  );
  return session.runWithProgress(verdictOn(cells, witnesses));
}
