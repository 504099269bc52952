import { useEffect, useState } from "react";
import { readRules, type RulesRead } from "../../src/api";
import { announceFailure } from "../kit/messages";
import { useBooks, useSession } from "../kit/session";

/** The Bank rules sheet, read again on request and whenever the user comes back to the pane from the grid. */
export function useRules(): [RulesRead, () => void] {
  const [books, { workbook }] = [useBooks(), useSession()];
  const [read, setRead] = useState<RulesRead>({ rules: [], findings: [] });
  const [requests, setRequests] = useState(0);
  useEffect(() => {
    // New rules mean planning the whole file again, which is slow on long books.
    const keepIfSame = (next: RulesRead): void =>
      setRead((now) => (JSON.stringify(now) === JSON.stringify(next) ? now : next));
    const load = (): void => void readRules(workbook, books).then(keepIfSame, announceFailure);
    load();
    window.addEventListener("focus", load);
    return () => window.removeEventListener("focus", load);
  }, [workbook, books, requests]);
  return [read, () => setRequests((count) => count + 1)];
}
