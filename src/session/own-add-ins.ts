import { WorkbookError } from "../excel/workbook";
import { readAddIns, type AddIns } from "../xlsx/add-ins";
import type { Session } from "./session";

/** The parts that start add-ins with the open workbook, for the one that follows it. Excel may give none. */
export function ownAddIns(session: Session): Promise<AddIns | undefined> {
  return session.runBetweenPostings(async (onProgress) => {
    try {
      return readAddIns(await session.workbook.file(onProgress));
    } catch (error) {
      if (error instanceof WorkbookError) return undefined;
      throw error;
    }
  });
}
