import { countOf, type Session } from "../../src/api";
import { announce, announceFailure } from "../kit/messages";

/** Replays the whole Journal, and says how that went even when nothing has changed. */
export async function verifyBooks(session: Session): Promise<void> {
  await session.verify();
  const standing = session.standing.get();
  if (standing.status === "verified") {
    announce(`The books verify. All ${countOf(standing.checkpoint.rows, "Journal row")} are as posted.`);
  } else if (standing.status !== "no-books") {
    announceFailure("Checked again, and the books don't verify.");
  }
}
