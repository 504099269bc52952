import { Button } from "@fluentui/react-components";
import { useMemo, useState, type ReactElement } from "react";
import { entryNumbered, LAST_DAY, moneyOf, type Entry, type Money } from "../../src/api";
import {
  fingerprintOf,
  isFlagged,
  lacksReceipt,
  receiptsWith,
  thresholdsOn,
} from "../../src/subjects/evidence/api";
import { EntryRow } from "../kit/entry-row";
import { FileButton } from "../kit/file-button";
import { Buttons, Facts, Note, Screen, Section } from "../kit/layout";
import { List } from "../kit/list";
import { go, type Target } from "../kit/navigation";
import { usualPeriod } from "../kit/period-fields";
import { RenderButton } from "../kit/render-button";
import { useBooks } from "../kit/session";
import { ExplanationForm, ReceiptForm, RemovalForm } from "./forms";
import { Settings } from "./settings";

function Entries({
  title,
  entries,
}: {
  readonly title: string;
  readonly entries: readonly Entry[];
}): ReactElement {
  return (
    <Section title={title}>
      <List label={title} items={entries} empty={<p className="quiet">None.</p>}>
        {(entry) => <EntryRow entry={entry} />}
      </List>
    </Section>
  );
}

function Found({ name, fingerprint }: { readonly name: string; readonly fingerprint: string }): ReactElement {
  const books = useBooks();
  const entries = receiptsWith(books, fingerprint).flatMap(({ entry }) => entryNumbered(books, entry) ?? []);
  if (entries.length > 0) return <Entries title={`${name} is the receipt of`} entries={entries} />;
  return (
    <Note intent="warning">{name} isn't on record. It was never added, or it has been changed since.</Note>
  );
}

function Overview({ startsWithExpenses }: { readonly startsWithExpenses: boolean }): ReactElement {
  const books = useBooks();
  const [file, setFile] = useState<{ name: string; fingerprint: string }>();
  const { receiptsOver, capitalizeOver } = thresholdsOn(books, LAST_DAY);
  const over = (amount?: Money): string => (amount === undefined ? "Not set" : moneyOf(books, amount));
  const lists = useMemo(() => {
    const entries = books.entries.toArray().reverse();
    const all = [
      { title: "Entries with no receipt", entries: entries.filter((entry) => lacksReceipt(books, entry)) },
      { title: "Large expenses to review", entries: entries.filter((entry) => isFlagged(books, entry)) },
    ];
    // Where no receipt is asked for, "None" would read as if every entry had one.
    return all.filter((list, index) => index > 0 || receiptsOver !== undefined || list.entries.length > 0);
  }, [books, receiptsOver]);
  const settings = (
    <Button size="small" onClick={() => go("evidence", { action: "settings" })}>
      Thresholds
    </Button>
  );
  return (
    <Screen title="Receipts" action={settings}>
      <Facts
        facts={[
          ["Receipt needed over", over(receiptsOver)],
          ["Expense flagged over", over(capitalizeOver)],
        ]}
      />
      <p className="quiet">To add a receipt, open its entry here or in the Journal.</p>
      <Buttons>
        <FileButton onFile={({ name, bytes }) => setFile({ name, fingerprint: fingerprintOf(bytes) })}>
          Find a file's entry
        </FileButton>
        <RenderButton request={{ name: "evidence", ...usualPeriod(books) }}>Run the list</RenderButton>
      </Buttons>
      {file && <Found {...file} />}
      {(startsWithExpenses ? lists.toReversed() : lists).map((list) => (
        <Entries key={list.title} {...list} />
      ))}
    </Screen>
  );
}

export default function Evidence({ entry: number, id, action }: Target): ReactElement {
  const entry = entryNumbered(useBooks(), number ?? 0);
  if (action === "settings") return <Settings />;
  if (!entry) return <Overview startsWithExpenses={id === "capitalisation"} />;
  if (action === "remove") return <RemovalForm entry={entry} id={Number(id)} />;
  if (action === "receipt" || action === "expense") return <ExplanationForm entry={entry} about={action} />;
  return <ReceiptForm entry={entry} />;
}
