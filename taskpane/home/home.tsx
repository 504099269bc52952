import { Button, Link } from "@fluentui/react-components";
import { ShieldCheckmark20Filled } from "@fluentui/react-icons";
import { useState, type ReactElement } from "react";
import { checkpointText, countOf } from "../../src/api";
import { ActionButton } from "../kit/action";
import { CopyButton } from "../kit/copy-button";
import { today } from "../kit/days";
import { Buttons, Empty, INTENT_ICONS, Screen, Section } from "../kit/layout";
import { List, Row } from "../kit/list";
import { go } from "../kit/navigation";
import { useBooks, useSession, useStore } from "../kit/session";
import { attentionItems } from "./attention";
import { Cash } from "./cash";
import { Profit } from "./profit";
import { verifyBooks } from "./verify-books";
import "./home.css";

/** More would push the figures out of sight. */
const FIRST_ITEMS = 3;

function Verified(): ReactElement | undefined {
  const session = useSession();
  const standing = useStore(session.standing);
  if (standing.status !== "verified") return undefined;
  const { books, checkpoint } = standing;
  const text = checkpointText(checkpoint);
  return (
    <details className="verified">
      <summary>
        <ShieldCheckmark20Filled className="success" />
        <span className="row-text">
          <strong>Verified</strong>
          <span className="quiet">
            {countOf(books.entries.size, "entry", "entries")} · {text.slice(0, -56)}…
          </span>
        </span>
      </summary>
      <div className="stack">
        <p>
          Every Journal row is as it was posted, and passes the rules again. Send this checkpoint with your
          statements: it pins all {countOf(checkpoint.rows, "row")}.
        </p>
        <code>{text}</code>
        <Buttons>
          <CopyButton text={text} what="checkpoint" />
          <ActionButton action={() => verifyBooks(session)}>Check again</ActionButton>
        </Buttons>
      </div>
    </details>
  );
}

function Attention(): ReactElement {
  const session = useSession();
  const situation = {
    books: useBooks(),
    checkpoint: session.journal().tip.checkpoint,
    today: today(),
    drafts: useStore(session.drafts.summary),
    staleSheets: useStore(session.statements.sheets)
      .filter(({ isStale }) => isStale)
      .map(({ name }) => name),
  };
  const items = attentionItems(situation);
  const [showsAll, setShowsAll] = useState(false);
  const toggle = items.length > FIRST_ITEMS && (
    <Link onClick={() => setShowsAll(!showsAll)}>{showsAll ? "Show fewer" : `Show all ${items.length}`}</Link>
  );
  return (
    <Section title="Needs attention" action={toggle}>
      <List
        label="Needs attention"
        items={showsAll ? items : items.slice(0, FIRST_ITEMS)}
        empty={<p className="quiet">Nothing does.</p>}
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

export function Home(): ReactElement {
  const { company, entries } = useBooks();
  const postButton = (
    <Button appearance="primary" onClick={() => go("post")}>
      Post an entry
    </Button>
  );
  return (
    <Screen title={company.name} action={<span className="quiet currency">{company.currency}</span>}>
      <Verified />
      <Attention />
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
