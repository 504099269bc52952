import type { Verdict } from "../tasks/audit/verdict";
import type { Witness } from "../tasks/audit/witness";
import type { Session } from "./session";

/** Verifies the open workbook just as `wb verify` would its file. */
export async function verdictOnWorkbook(session: Session, witnesses: readonly Witness[]): Promise<Verdict> {
  return (await session.sheetWatch.verdict(witnesses)).verdict;
}

/** Verifies a saved workbook or package, for when Excel gives no copy of the open one. Rejects with UnreadableFile. */
export async function verdictOnFile(
  session: Session,
  file: Uint8Array,
  witnesses: readonly Witness[],
): Promise<Verdict> {
  const { openDelivery, verdictOn } = await import("./audit/checks");
  return session.runWithProgress(verdictOn(openDelivery(file), witnesses));
}
