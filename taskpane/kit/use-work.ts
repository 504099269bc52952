import { useEffect, useState } from "react";
import type { Work } from "../../src/api";
import { announceFailure } from "./messages";
import { useSession } from "./session";

function* whileWanted<Result>(work: Work<Result>, signal: AbortSignal): Work<Result | undefined> {
  while (!signal.aborted) {
    const step = work.next();
    if (step.done) return step.value;
    yield step.value;
  }
  return undefined;
}

/**
 * Runs long work with its progress in the pane, and again whenever `start` changes. The latest result stays
 * while the next is worked out, and is then not current.
 */
export function useWork<Result>(start: () => Work<Result>): { result?: Result; isCurrent: boolean } {
  const session = useSession();
  const [done, setDone] = useState<{ readonly start: unknown; readonly result?: Result }>();
  useEffect(() => {
    const working = new AbortController();
    session
      .runWithProgress(whileWanted(start(), working.signal))
      .then((result) => working.signal.aborted || setDone({ start, result }), announceFailure);
    return () => working.abort();
  }, [session, start]);
  return { result: done?.result, isCurrent: done?.start === start };
}
