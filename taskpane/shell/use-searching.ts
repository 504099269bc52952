import { useEffect, useEffectEvent, useRef, useState } from "react";
import { flushSync } from "react-dom";

export interface Searching {
  readonly isOpen: boolean;
  readonly open: () => void;
  /** Returns to the screen underneath, with the keyboard where it was. */
  readonly close: () => void;
}

/** The search lies over one visit to a screen, whose form keeps what was typed. Going anywhere ends it. */
export function useSearching(visit: number, isPossible: boolean): Searching {
  const [openOver, setOpenOver] = useState<number>();
  const opener = useRef<Element | null>(null);
  const isOpen = isPossible && openOver === visit;

  function open(): void {
    if (isOpen || !isPossible) return;
    opener.current = document.activeElement;
    setOpenOver(visit);
  }

  function close(): void {
    flushSync(() => setOpenOver(undefined));
    if (opener.current instanceof HTMLElement) opener.current.focus();
  }

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const isShortcut = (event.ctrlKey || event.metaKey) && !event.altKey && event.key.toLowerCase() === "k";
    if (!isShortcut) return;
    event.preventDefault();
    // A question must be answered on the screen that asked it.
    if (!document.querySelector("[role=alertdialog]")) open();
  });
  useEffect(() => {
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  }, []);

  return { isOpen, open, close };
}
