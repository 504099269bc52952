import { Button } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { today } from "../kit/days";
import { useFirstFew } from "../kit/first-few";
import { Empty, INTENT_ICONS, Screen, Section } from "../kit/layout";
import { List, Row } from "../kit/list";
import { go } from "../kit/navigation";
import { useBooks, useSession, useStore } from "../kit/session";
import { attentionItems } from "./attention";
import { Cash } from "./cash";
import { Profit } from "./profit";
import { Status } from "./status";
import "./home.css";

/** More would push the figures out of sight. */
const FIRST_ITEMS = 3;

function Attention(): ReactElement {
  const session = useSession();
  const { changed, stale, linesSheets } = useStore(session.sheetWatch.findings);
  const situation = {
    books: useBooks(),
    checkpoint: session.journal().tip.checkpoint,
    today: today(),
    drafts: useStore(session.drafts.summary),
    linesSheets,
    staleSheets: useStore(session.statements.sheets)
      .filter(({ id }) => stale.includes(id))
      .map(({ name }) => name),
  };
  const items = attentionItems(situation);
  const { shown, toggle } = useFirstFew(items, FIRST_ITEMS);
  return (
    <Section title="Needs attention" action={toggle}>
      <List
        label="Needs attention"
        items={shown}
        empty={<p className="quiet">{changed.length > 0 ? "Nothing else does." : "Nothing does."}</p>}
      >
        {({ title, detail, screen, target, isAdvice }) => (
          <Row
            icon={INTENT_ICONS[isAdvice ? "info" : "warning"]}
            title={title}
            detail={detail}
            onClick={() => go(screen, target)}
          />
        )}
      </List>
    </Section>
  );
}

export default function Home(): ReactElement {
  const { company, entries } = useBooks();
  const isPackage = useStore(useSession().openPackage.cover) !== undefined;
  const postButton = (
    <Button appearance="primary" onClick={() => go("post")}>
      Post an entry
    </Button>
  );
  return (
    <Screen title={company.name} action={<span className="quiet currency">{company.currency}</span>}>
      <Status />
      {!isPackage && <Attention />}
      {entries.isEmpty() ? (
        <Empty title="No entries yet" action={postButton}>
          Start with your opening balances, or type many entries at once on the Drafts sheet.
        </Empty>
      ) : (
        <>
          <Cash />
          <Profit />
        </>
      )}
    </Screen>
  );
}
