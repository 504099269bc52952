import { useState, type ReactElement, type ReactNode } from "react";
import type { Entry } from "../../src/api";
import { today } from "../kit/days";
import { Note } from "../kit/layout";
import { useBooks } from "../kit/session";
import { whyIrreversible } from "./reversing";

interface IfReversibleProps {
  readonly entry: Entry;
  readonly children: ReactNode;
}

/** Shows a form that reverses the entry, or in its place the reason that it could never post. */
export function IfReversible({ entry, children }: IfReversibleProps): ReactElement {
  const books = useBooks();
  // Asked once, since the form's own posting makes the entry one that was already reversed.
  const [obstacle] = useState(() => whyIrreversible(books, entry, today()));
  return obstacle ? <Note intent="warning">{obstacle}</Note> : <>{children}</>;
}
