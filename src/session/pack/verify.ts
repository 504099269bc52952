import { openDelivery } from "../../tasks/audit/delivery";
import { verdictOn, type Verdict } from "../../tasks/audit/verdict";
import { readOwnSheets } from "../own-sheets";
import type { Session } from "../session";

/** Verifies a pack's file against the open books, just as `wb verify --books` would. Rejects with UnreadableFile. */
export async function verdictOnPack(session: Session, file: Uint8Array): Promise<Verdict> {
  const pack = openDelivery(file);
  const books = await session.runBetweenPostings((onProgress) => readOwnSheets(session.workbook, onProgress));
  return session.runWithProgress(verdictOn({ ...books, pack }, []));
}
