import { Button } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { makeCommand, moneyOf, type Entry } from "../../src/api";
import {
  answerTo,
  isFlagged,
  lacksReceipt,
  largeExpensesOf,
  receiptsOf,
  thresholdsOn,
  type Query,
} from "../../src/subjects/evidence/api";
import { accountLabel } from "../kit/account-field";
import { whenAndWho } from "../kit/days";
import { CommandButton } from "../kit/form";
import { Buttons, Note, Section } from "../kit/layout";
import { go } from "../kit/navigation";
import { useBooks } from "../kit/session";
import { ReceiptCard } from "./receipt-card";

interface Props {
  readonly entry: Entry;
}

function Explanation({
  entry,
  about,
  title,
}: Props & { about: Query; title: string }): ReactElement | undefined {
  const answer = answerTo(useBooks(), entry, about);
  if (!answer) return undefined;
  const commands = [makeCommand({ do: "explainEntry", entry: entry.number, about, text: null })];
  return (
    <div className="card stack tight receipt">
      <strong>{title}</strong>
      <span>{answer.text}</span>
      <span className="quiet">Recorded {whenAndWho(answer.stamp)}.</span>
      <Buttons>
        <CommandButton size="small" commands={commands} done="The explanation is withdrawn.">
          Withdraw
        </CommandButton>
      </Buttons>
    </div>
  );
}

function Flags({ entry }: Props): ReactElement {
  const books = useBooks();
  const { receiptsOver = 0n, capitalizeOver = 0n } = thresholdsOn(books, entry.date);
  const accounts = new Set(largeExpensesOf(books, entry).map(({ account }) => accountLabel(books, account)));
  const explain = (action: Query, label: string): ReactElement => (
    <Buttons>
      <Button size="small" onClick={() => go("evidence", { entry: entry.number, action })}>
        {label}
      </Button>
    </Buttons>
  );
  return (
    <>
      {lacksReceipt(books, entry) && (
        <Note intent="warning" title="No receipt">
          <div className="stack tight">
            Entries over {moneyOf(books, receiptsOver)} need one.
            {explain("receipt", "Say why there is none…")}
          </div>
        </Note>
      )}
      {isFlagged(books, entry) && (
        <Note intent="warning" title="Should this be capitalized?">
          <div className="stack tight">
            More than {moneyOf(books, capitalizeOver)} went to {[...accounts].join(" and ")}. If it bought
            something that lasts, move it to an asset account and add it under Fixed assets.
            {explain("expense", "Mark as reviewed…")}
          </div>
        </Note>
      )}
    </>
  );
}

/** The part of the Journal's entry view that shows its receipts and flags. */
export function EntryEvidence({ entry }: Props): ReactElement {
  const receipts = receiptsOf(useBooks(), entry);
  const add = (
    <Button size="small" onClick={() => go("evidence", { entry: entry.number })}>
      Add a receipt
    </Button>
  );
  return (
    <Section title="Evidence" action={add}>
      <Flags entry={entry} />
      {receipts.map((receipt) => (
        <ReceiptCard key={receipt.id} receipt={receipt} />
      ))}
      <Explanation entry={entry} about="receipt" title="Why there is no receipt" />
      <Explanation entry={entry} about="expense" title="Large expense, reviewed" />
    </Section>
  );
}
