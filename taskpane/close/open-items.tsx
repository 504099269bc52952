import { Link } from "@fluentui/react-components";
import { useState, type ReactElement, type ReactNode } from "react";
import { Note } from "../kit/layout";
import "./close.css";

interface OpenItemsProps {
  readonly open: readonly string[];
  readonly action?: ReactNode;
}

/** More would push the form's button out of sight. */
const FIRST_ITEMS = 3;

export function OpenItems({ open, action }: OpenItemsProps): ReactElement {
  const [showsAll, setShowsAll] = useState(false);
  if (open.length === 0) return <Note intent="success">Nothing on the checklist is open.</Note>;
  const more = open.length - FIRST_ITEMS;
  return (
    <Note intent="warning" title="Still open">
      <div className="stack tight">
        <ul className="open-items" aria-label="Still open">
          {(showsAll ? open : open.slice(0, FIRST_ITEMS)).map((words, index) => (
            <li key={index}>{words}</li>
          ))}
        </ul>
        {more > 0 && (
          <Link onClick={() => setShowsAll(!showsAll)}>{showsAll ? "Show fewer" : `Show ${more} more`}</Link>
        )}
        {action}
      </div>
    </Note>
  );
}
