import { PreconditionFailed, WorkbookError } from "../excel/workbook";
import type { Appended, Clerk, NotAppended } from "../journal/append";
import { EMPTY_TIP } from "../journal/empty-tip";
import type { Tip } from "../journal/tip";
import { finishInSlices, type Work } from "../values/progress";
import type { JournalQueue } from "./journal-queue";
import type { JournalSheets } from "./journal/journal-sheets";
import type { OpenBooks } from "./open-books";

export type PostResult = Appended | NotAppended;

/** Decides some commands, and gives the rows that follow the tip. */
export type Appending = (tip: Tip, clerk: Clerk) => Work<PostResult>;

export interface PostingHost {
  readonly openBooks: OpenBooks;
  readonly sheets: JournalSheets;
  readonly queue: JournalQueue;
  readonly clerk: () => Clerk;
}

const NOT_VERIFIED: NotAppended = {
  ok: false,
  refusals: [
    {
      command: 0,
      code: "not-verified",
      message: "Nothing posts until the books verify. See Home for what to do.",
    },
  ],
};

/** Excel promises no rollback, so only the sheet can say whether a failed write took. It is never tried again. */
async function throwUnlessWritten(
  { openBooks, sheets }: PostingHost,
  { rows }: Appended,
  error: WorkbookError,
): Promise<void> {
  await openBooks.verify("everything");
  if (rows.every((row) => sheets.holds(row))) return;
  const { status } = openBooks.standing.get();
  const outcome =
    status === "verified" || status === "no-books"
      ? "Nothing was posted."
      : "It isn't known whether this was posted. Check the books again, and look in the Journal before you post it again.";
  throw new WorkbookError(`${outcome} ${error.message}`);
}

async function decideAndWrite(host: PostingHost, appending: Appending): Promise<PostResult> {
  const { openBooks, sheets, queue, clerk } = host;
  const before = openBooks.standing.get();
  if (before.status !== "verified" && before.status !== "no-books") return NOT_VERIFIED;
  const tip = before.status === "verified" ? before : EMPTY_TIP;
  const result = await finishInSlices(appending(tip, clerk()), queue.onProgress);
  if (!result.ok || result.rows.length === 0) return result;
  try {
    await sheets.write(result);
    await openBooks.publish({ status: "verified", ...result.tip }, true);
  } catch (error) {
    if (!(error instanceof WorkbookError) || error instanceof PreconditionFailed) throw error;
    await throwUnlessWritten(host, result, error);
    sheets.remember(result, tip.checkpoint.hash);
  }
  // Removing a memo, and noting on the Books sheet that the workbook is retired, are finished as if interrupted.
  const [was, now] = [tip.books, result.tip.books];
  const isUnfinished = now.upkeep.redacted !== was.upkeep.redacted || now.rollover !== was.rollover;
  if (isUnfinished || sheets.isRecoveryCopyDue) await openBooks.verify("everything");
  return result;
}

/** Decides the commands on the books as the sheets have them, and writes their rows. Call it from a task of the queue. */
export async function postCommands(host: PostingHost, appending: Appending): Promise<PostResult> {
  await host.openBooks.verifyUnlessCurrent();
  try {
    return await decideAndWrite(host, appending);
  } catch (error) {
    if (!(error instanceof PreconditionFailed)) throw error;
    // Nothing was written, so the commands are decided afresh on the books as they now are.
    await host.openBooks.verify();
    return decideAndWrite(host, appending);
  }
}
