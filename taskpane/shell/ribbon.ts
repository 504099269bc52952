import { onRibbonAction, showPane, type Session } from "../../src/api";
import { verifyBooks } from "../home/verify-books";
import { announceFailure } from "../kit/messages";
import { startAt } from "../kit/navigation";

export function registerRibbon(session: Session): void {
  function button(name: string, screen: string, then?: (session: Session) => Promise<void>): void {
    onRibbonAction(name, async () => {
      startAt(screen);
      await showPane();
      // Not awaited: it may ask a question, and Excel holds the whole ribbon until this returns.
      then?.(session).catch(announceFailure);
    });
  }
  button("newEntry", "post");
  button("postDrafts", "drafts", async () => (await import("../drafts/post-drafts")).postDrafts(session));
  button("showReports", "reports");
  button("traceFigure", "trace");
  button("verifyBooks", "home", verifyBooks);
}
