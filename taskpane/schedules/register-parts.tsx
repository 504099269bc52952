import { Button } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { labelOf, moneyOf, type Day, type Entry, type RunWatch, type TieOut } from "../../src/api";
import { shortDay, today } from "../kit/days";
import { EntryRow } from "../kit/entry-row";
import { INTENT_ICONS, Note, Section } from "../kit/layout";
import { List, Row } from "../kit/list";
import { MoneyText } from "../kit/money";
import { go } from "../kit/navigation";
import { useBooks } from "../kit/session";

/** What Home would say is due, with a way to review it, or else that nothing is. */
export function DueNote({ watch }: { readonly watch: RunWatch }): ReactElement {
  const situation = { books: useBooks(), today: today() };
  const [due, through] = [watch.item(situation), watch.through(situation)];
  if (!due) return <Note intent="success">Everything is posted through {shortDay(through)}.</Note>;
  const review = (
    <Button size="small" appearance="primary" onClick={() => go(due.screen, due.target)}>
      Review
    </Button>
  );
  return (
    <Note intent="warning" title={due.title} action={review}>
      {due.detail}
    </Note>
  );
}

export function TieOuts({
  tieOuts,
  day,
}: {
  readonly tieOuts: readonly TieOut[];
  readonly day: Day;
}): ReactElement {
  const books = useBooks();
  return (
    <Section title={`Ledger on ${shortDay(day)}`}>
      <List label="Accounts against the ledger" items={tieOuts}>
        {({ account, register, ledger }) => (
          <Row
            icon={INTENT_ICONS[register === ledger ? "success" : "warning"]}
            title={labelOf(account)}
            detail={
              register === ledger ? "Agrees" : `Doesn't agree: this list has ${moneyOf(books, register)}`
            }
            aside={<MoneyText amount={ledger} />}
            onClick={() => go("accounts", { account: account.code })}
          />
        )}
      </List>
    </Section>
  );
}

export function PostedEntries({ entries }: { readonly entries: readonly Entry[] }): ReactElement {
  return (
    <Section title="Entries">
      <List
        label="Entries"
        items={entries.toSorted((a, b) => b.number - a.number)}
        empty={<p className="quiet">Nothing has been posted yet.</p>}
      >
        {(entry) => <EntryRow entry={entry} />}
      </List>
    </Section>
  );
}
