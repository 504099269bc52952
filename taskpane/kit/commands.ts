import { useMemo } from "react";
import { preview, type Batch, type BatchRefusal, type Books, type Command, type Entry } from "../../src/api";
import type { SigningKey } from "../../src/subjects/signatures/api";
import { acceptsCautions } from "./cautions";
import type { Question } from "./confirm";
import { today } from "./days";
import { announce, announcePosted } from "./messages";
import { explainRestating } from "./restating";
import { useBooks, useSession } from "./session";

/** When `create` is refused, so is all that follows it, which tells the user nothing more. */
function previewCommands(books: Books, commands: readonly Command[]): Batch {
  const batch = preview(books, commands, today());
  const refusals = batch.refusals.filter(({ code }, index) => code !== "no-books" || index === 0);
  return { ...batch, refusals };
}

/** What the commands would do to the books as they stand. */
export function usePreview(commands: readonly Command[]): Batch {
  const books = useBooks();
  const text = JSON.stringify(commands);
  return useMemo(() => previewCommands(books, JSON.parse(text)), [books, text]);
}

export interface PostOptions {
  /** Asked once the commands are known to be acceptable. */
  readonly ask?: Question;
  /** What to say afterwards, in place of "Posted entry 12". */
  readonly done?: string;
  /** Unlocks the key that is to sign the last command, if one was chosen. */
  readonly signWith?: () => Promise<SigningKey | undefined>;
  readonly onPosted?: (entries: readonly Entry[]) => void;
}

/**
 * Gives a function that posts commands, all or none, and returns the reasons if they are refused. It asks
 * about any caution or restatement, and says what was posted. Call it inside `useAction`, or use CommandForm or CommandButton.
 */
export function usePost(): (
  commands: readonly Command[],
  options?: PostOptions,
) => Promise<readonly BatchRefusal[]> {
  const session = useSession();
  const books = useBooks();
  return async (commands, { ask, done, signWith, onPosted } = {}) => {
    const { refusals, cautions, entries, books: after } = previewCommands(books, commands);
    if (refusals.length > 0) return refusals;
    await session.workbook.requireWritable();
    const key = await signWith?.();
    if (!(await acceptsCautions(cautions, ask, { posts: entries.length > 0 }))) return [];
    const explained = await explainRestating(session, books, commands, after);
    if (!explained) return [];
    const result = await session.post(explained, key);
    if (!result.ok) return result.refusals;
    if (result.rows.length === 0) announce("There was nothing to change, so nothing was recorded.");
    else if (done) announce(done, result.entries.at(-1)?.number);
    else announcePosted(result.entries);
    onPosted?.(result.entries);
    return [];
  };
}
