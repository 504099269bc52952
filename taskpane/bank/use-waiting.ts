import { useMemo } from "react";
import { waitingOf } from "../../src/api";
import type { Waiting } from "../../src/interchange/api";
import { useBooks, useSession, useStore } from "../kit/session";

/** The entries on Drafts that the books don't have yet. */
export function useWaiting(): readonly Waiting[] {
  const books = useBooks();
  const { entries } = useStore(useSession().drafts.summary);
  return useMemo(() => waitingOf(books, entries), [books, entries]);
}
