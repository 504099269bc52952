import type { ReactElement, ReactNode } from "react";
import { useFirstFew } from "../kit/first-few";
import { Note } from "../kit/layout";
import "./close.css";

interface OpenItemsProps {
  readonly open: readonly string[];
  readonly action?: ReactNode;
}

/** More would push the form's button out of sight. */
const FIRST_ITEMS = 3;

export function OpenItems({ open, action }: OpenItemsProps): ReactElement {
  const { shown, toggle } = useFirstFew(open, FIRST_ITEMS, `Show ${open.length - FIRST_ITEMS} more`);
  if (open.length === 0) return <Note intent="success">Nothing on the checklist is open.</Note>;
  return (
    <Note intent="warning" title="Still open">
      <div className="stack tight">
        <ul className="open-items" aria-label="Still open">
          {shown.map((words, index) => (
            <li key={index}>{words}</li>
          ))}
        </ul>
        {toggle}
        {action}
      </div>
    </Note>
  );
}
