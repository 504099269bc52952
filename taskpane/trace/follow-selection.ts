import { debounce, type Session } from "../../src/api";
import { announceFailure } from "../kit/messages";
import { currentVisit, go } from "../kit/navigation";

/** The screens that give way to a selected figure or draft, since they hold nothing half-typed. */
const FOLLOWING = ["home", "reports", "trace", "drafts"];

export function followSelection(session: Session): Promise<void> {
  async function follow(): Promise<void> {
    const visit = currentVisit.get();
    const isFollowing = FOLLOWING.includes(visit.screen);
    if (!isFollowing || session.standing.get().status !== "verified") return;
    const { screenForSelection } = await import("./selection");
    const screen = await screenForSelection(session, visit.screen);
    if (screen && screen !== visit.screen && visit === currentVisit.get()) go(screen);
  }
  return session.workbook.onSelection(debounce(() => void follow().catch(announceFailure)));
}
