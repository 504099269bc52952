import { countOf, type Session } from "../../src/api";
import { announce, announceFailure, message } from "../kit/messages";
import { go } from "../kit/navigation";

export function showVerdict(): void {
  go("verify", { action: "findings" });
}

/** Gives the verdict of `wb verify`, even when nothing has changed. Anything but a clean one is shown in full. */
export async function verifyBooks(session: Session): Promise<void> {
  await session.verify();
  const standing = session.standing.get();
  if (standing.status === "no-books") return;
  if (standing.status !== "verified") return announceFailure("Checked again, and the books don't verify.");

  const { tone, cautions } = (await session.sheetWatch.verdict()).summary;
  if (tone !== "good" || cautions.length > 0) showVerdict();
  if (tone !== "good") return message.set(undefined);
  const rows = countOf(standing.checkpoint.rows, "Journal row");
  announce(`The books verify. All ${rows} are as posted, and no report sheet was changed.`);
}
