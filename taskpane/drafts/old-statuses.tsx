import type { ReactElement } from "react";
import { ActionButton } from "../kit/action";
import { Buttons, Note } from "../kit/layout";
import { useSession, useStore } from "../kit/session";

/** An earlier version's "Ready" would outlast an edit. Clearing it is a write, so it waits for the user to ask. */
export function OldStatuses(): ReactElement | undefined {
  const { drafts } = useSession();
  if (!useStore(drafts.summary).hasOldStatuses) return undefined;
  return (
    <aside className="notices" aria-label="Old statuses">
      <Note intent="warning" title="Don't go by the Status column on Drafts">
        <div className="stack tight">
          An earlier version wrote it, and it doesn't follow what you type. Drafts, in this pane, says whether
          each entry is ready.
          <Buttons>
            <ActionButton action={() => drafts.clearOldStatuses()}>Clear the old statuses</ActionButton>
          </Buttons>
        </div>
      </Note>
    </aside>
  );
}
