import { latestRowArea } from "../sheets/journal-sheet";
import { areaAddress, type Area } from "../values/cell";
import { debounce } from "./queue";
import type { Session } from "./session";

/** A1, where a new sheet starts, or the cells that an earlier look or a file of ours left selected. */
function isUnchosen(area: Area): boolean {
  return ["A1:A1", areaAddress(latestRowArea(area.row))].includes(areaAddress(area));
}

/**
 * Has the Journal sheet show its latest entry. Excel scrolls only the sheet in front, so this waits until the user goes
 * there. It leaves alone a place that the user chose, and selecting writes nothing.
 */
export async function keepLatestInView(session: Session): Promise<void> {
  const { workbook } = session;
  let seenRow: number | undefined;

  async function look(): Promise<void> {
    const latest = session.latestEntryPlace();
    if (!latest || latest.area.row === seenRow) return;
    const selected = await workbook.selection();
    if (selected?.sheetId !== latest.sheetId) return;
    seenRow = latest.area.row;
    if (isUnchosen(selected.area)) await workbook.show(latest.sheetId, latest.area);
  }

  // Nobody asked for it, so a failure is no news to give them.
  const lookSoon = debounce(() => void session.runBetweenPostings(look).catch(() => undefined));
  session.standing.subscribe(lookSoon);
  await workbook.onSelection(lookSoon);
  lookSoon();
}
