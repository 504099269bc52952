import { useEffect, useState } from "react";
import { messageOf } from "../kit/messages";
import { useSession, useStore } from "../kit/session";

/** One paste raises several changes. */
const PAUSE_MS = 150;

interface Read<Result> {
  readonly result?: Result;
  readonly failure?: string;
}

/** Reads from the workbook, and again whenever a sheet is changed or `read` is another function. */
export function useSheets<Result>(
  read: () => Promise<Result>,
): Read<Result> & { readonly readAgain: () => void } {
  const [asked, setAsked] = useState(0);
  const edits = useStore(useSession().edits);
  const [state, setState] = useState<Read<Result>>({});
  useEffect(() => {
    let isCurrent = true;
    const timer = setTimeout(() => {
      read().then(
        (result) => isCurrent && setState({ result }),
        (error: unknown) => isCurrent && setState({ failure: messageOf(error) }),
      );
    }, PAUSE_MS);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [read, edits, asked]);
  return { ...state, readAgain: () => setAsked(asked + 1) };
}
