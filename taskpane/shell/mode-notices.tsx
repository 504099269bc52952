import { useEffect, type ReactElement } from "react";
import { ActionButton } from "../kit/action";
import { Buttons, Note } from "../kit/layout";
import { useSession, useStore } from "../kit/session";

/** They stand above every screen for as long as their cause lasts, so that they are read before anything is typed. */
export function ModeNotices(): ReactElement {
  const session = useSession();
  const { isReadOnly, isCalculationManual } = useStore(session.modes);
  // Excel raises no event for either, so the pane looks whenever the user comes back to it.
  useEffect(() => {
    const look = session.refreshModesSoon;
    window.addEventListener("focus", look);
    return () => window.removeEventListener("focus", look);
  }, [session]);
  return (
    <>
      {isReadOnly && <Note title="This workbook is read-only">To record anything, open it for editing.</Note>}
      {isCalculationManual && (
        <Note intent="warning" title="WB. cells may be out of date">
          Calculation is set to Manual, so they don't follow the books, and nor does WB.VERIFY.{" "}
          {isReadOnly ? (
            "Choose Formulas > Calculation Options > Automatic."
          ) : (
            <>
              Changing it affects every open workbook.
              <Buttons>
                <ActionButton size="small" action={() => session.workbook.calculateAutomatically()}>
                  Calculate automatically
                </ActionButton>
              </Buttons>
            </>
          )}
        </Note>
      )}
    </>
  );
}
