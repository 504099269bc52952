import { useEffect } from "react";
import type { SheetFindings } from "../../src/api";
import { useSession, useStore } from "../kit/session";

/** What is known of the sheets. It is looked into again on arriving, and on coming back from the grid. */
export function useFindings(): SheetFindings {
  const { sheetWatch } = useSession();
  useEffect(() => {
    const check = (): void => sheetWatch.checkIfOld();
    check();
    window.addEventListener("focus", check);
    return () => window.removeEventListener("focus", check);
  }, [sheetWatch]);
  return useStore(sheetWatch.findings);
}
