import { Link } from "@fluentui/react-components";
import { useState, type ReactNode } from "react";

interface FirstFew<Item> {
  readonly shown: readonly Item[];
  /** The link that shows the rest or hides them again, when there are more. */
  readonly toggle: ReactNode;
}

/** The start of a list whose whole would push something else out of sight. */
export function useFirstFew<Item>(
  items: readonly Item[],
  count: number,
  showRest = `Show all ${items.length}`,
): FirstFew<Item> {
  const [showsAll, setShowsAll] = useState(false);
  const toggle = items.length > count && (
    <Link onClick={() => setShowsAll(!showsAll)}>{showsAll ? "Show fewer" : showRest}</Link>
  );
  return { shown: showsAll ? items : items.slice(0, count), toggle };
}
