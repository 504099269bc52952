import type { ReactElement } from "react";
import { countOf, shorten, totalDebits, type Draft } from "../../src/api";
import { ActionButton, useAction } from "../kit/action";
import { shortDay } from "../kit/days";
import { titleOf } from "../kit/entry-row";
import { Buttons, Empty, INTENT_ICONS, Note, Screen, Section } from "../kit/layout";
import { List, Row } from "../kit/list";
import { MoneyText } from "../kit/money";
import { useBooks, useSession, useStore } from "../kit/session";
import { DoubledTransfers } from "./doubled-transfers";
import { postDrafts } from "./post-drafts";

function DraftRow({ draft }: { readonly draft: Draft }): ReactElement {
  const { drafts } = useSession();
  const books = useBooks();
  const { run } = useAction();
  const { row } = draft.rows[0];
  const show = (): void => run(() => drafts.show(row));
  const place = `Row ${row + 1}`;
  if (draft.verdict === "ready") {
    const { entry, isFar } = draft;
    return (
      <Row
        icon={INTENT_ICONS[isFar ? "warning" : "success"]}
        title={titleOf(books, entry)}
        detail={`${place} · ${shortDay(entry.date)}${isFar ? ", far from the other entries" : ""}`}
        aside={<MoneyText amount={totalDebits(entry.lines)} />}
        onClick={show}
      />
    );
  }
  const memo = shorten(String(draft.command.memo ?? ""), 80);
  const isRefused = draft.verdict === "refused";
  return (
    <Row
      icon={INTENT_ICONS[isRefused ? "error" : "info"]}
      title={memo ? `${place}: ${memo}` : place}
      detail={isRefused ? draft.refusals.map(({ message }) => message).join(" ") : "Its rows can be cleared."}
      onClick={show}
    />
  );
}

const HEADINGS = [
  ["refused", "To fix"],
  ["ready", "Ready to post"],
  ["posted", "Posted already"],
] as const;

export default function Drafts(): ReactElement {
  const session = useSession();
  const { entries, ready, problem } = useStore(session.drafts.summary);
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
      <DoubledTransfers />
      {!problem && entries.length === 0 && (
        <Empty title="No drafts are waiting">
          Type, paste or compute many entries on the Drafts sheet. Each is checked as you go, and nothing
          reaches the books until you post it.
        </Empty>
      )}
      {HEADINGS.map(([verdict, heading]) => {
        const drafts = entries.filter((draft) => draft.verdict === verdict);
        if (drafts.length === 0) return undefined;
        return (
          <Section key={verdict} title={`${heading} (${drafts.length.toLocaleString("en-US")})`}>
            <List label={heading} items={drafts}>
              {(draft) => <DraftRow draft={draft} />}
            </List>
          </Section>
        );
      })}
    </Screen>
  );
}
