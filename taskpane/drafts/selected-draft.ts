import { useEffect } from "react";
import { Store, type Draft, type Session } from "../../src/api";
import { announceFailure } from "../kit/messages";
import { useSession, useStore } from "../kit/session";

/** From 0, while the selection is on the Drafts sheet. */
const selectedRow = new Store<number | undefined>(undefined);

/** Gives whether the selection is on the Drafts sheet. */
export async function lookAtDrafts({ workbook, drafts }: Session): Promise<boolean> {
  const selection = await workbook.selection();
  const isOnDrafts = selection !== undefined && selection.sheetId === drafts.summary.get().sheetId;
  selectedRow.set(isOnDrafts ? selection.area.row : undefined);
  if (isOnDrafts) await drafts.onRowSelected(selection.area.row);
  return isOnDrafts;
}

/** The entry that holds the selected row, or ends just above it, where Enter leaves the selection. */
export function useSelectedDraft(): Draft | undefined {
  const session = useSession();
  const { entries } = useStore(session.drafts.summary);
  const selected = useStore(selectedRow);
  useEffect(() => void lookAtDrafts(session).catch(announceFailure), [session]);
  if (selected === undefined) return undefined;
  return entries.findLast(({ rows }) => rows[0].row <= selected && selected <= rows[0].row + rows.length);
}
