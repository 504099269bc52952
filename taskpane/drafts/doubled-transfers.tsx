import { useMemo, type ReactElement } from "react";
import { labelOf } from "../../src/api";
import { doubledTransfers } from "../../src/interchange/api";
import { nameOfCounterpart } from "../bank/match-row";
import { useWaiting } from "../bank/use-waiting";
import { Note } from "../kit/layout";
import { useBooks } from "../kit/session";

export function DoubledTransfers(): ReactElement[] {
  const [books, waiting] = [useBooks(), useWaiting()];
  const doubled = useMemo(() => doubledTransfers(books, waiting), [books, waiting]);
  return doubled.map(({ draft, account, other }) => {
    const row = (draft.lines[0]?.row ?? 0) + 1;
    return (
      <Note key={row} intent="warning" title={`Row ${row} may post a transfer twice`}>
        The other account's file brought the same money, as {nameOfCounterpart(books, other)}. If it is one
        transfer, delete this draft, choose the file of {labelOf(account)} again, and tick the match.
      </Note>
    );
  });
}
