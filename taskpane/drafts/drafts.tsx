import type { ReactElement } from "react";
import { cautionsOf, countOf, type Draft } from "../../src/api";
import { ActionButton } from "../kit/action";
import { Buttons, Empty, Note, Screen, Section } from "../kit/layout";
import { List } from "../kit/list";
import { useSession, useStore } from "../kit/session";
import { DoubledTransfers } from "./doubled-transfers";
import { DraftRow, SelectedDraft } from "./draft-row";
import { postDrafts } from "./post-drafts";
import { useSelectedDraft } from "./selected-draft";

const HEADINGS = ["To fix", "To check", "Ready to post", "Posted already"] as const;

function headingOf(draft: Draft): (typeof HEADINGS)[number] {
  if (draft.verdict === "ready") return cautionsOf(draft).length > 0 ? "To check" : "Ready to post";
  return draft.verdict === "refused" ? "To fix" : "Posted already";
}

export default function Drafts(): ReactElement {
  const session = useSession();
  const { entries, ready, problem, withoutColumn } = useStore(session.drafts.summary);
  const selected = useSelectedDraft();
  return (
    <Screen title="Drafts">
      <Buttons>
        {ready > 0 && (
          <ActionButton appearance="primary" action={() => postDrafts(session)}>
            Post {countOf(ready, "draft")}
          </ActionButton>
        )}
        <ActionButton action={() => session.drafts.show()}>Open the sheet</ActionButton>
      </Buttons>
      {problem && <Note intent="error">{problem}</Note>}
      {withoutColumn.length > 0 && (
        <Note
          action={
            <ActionButton size="small" action={() => session.drafts.addDimensionColumns()}>
              Add
            </ActionButton>
          }
        >
          The sheet has no column for {withoutColumn.join(" or ")}.
        </Note>
      )}
      {selected && <SelectedDraft draft={selected} />}
      <DoubledTransfers />
      {!problem && entries.length === 0 && (
        <Empty title="No drafts are waiting">
          Type, paste or compute many entries on the Drafts sheet. Each is checked here as you go, and nothing
          reaches the books until you post it.
        </Empty>
      )}
      {HEADINGS.map((heading) => {
        const drafts = entries.filter((draft) => headingOf(draft) === heading);
        if (drafts.length === 0) return undefined;
        return (
          <Section key={heading} title={`${heading} (${drafts.length.toLocaleString("en-US")})`}>
            <List label={heading} items={drafts}>
              {(draft) => <DraftRow draft={draft} />}
            </List>
          </Section>
        );
      })}
    </Screen>
  );
}
