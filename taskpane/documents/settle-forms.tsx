import type { ReactElement } from "react";
import {
  accountsOf,
  laterOf,
  makeCommand,
  moneyOf,
  toDecimal,
  upTo,
  type Books,
  type Dimensions,
} from "../../src/api";
import {
  counterpartsOf,
  KINDS,
  openAmount,
  partyNameOf,
  titleOf,
  type Document,
} from "../../src/subjects/documents/api";
import { AccountField } from "../kit/account-field";
import { AddedTags } from "../kit/added-tags";
import { AmountField } from "../kit/amount-field";
import { DateField } from "../kit/date-field";
import { today } from "../kit/days";
import { ChoiceField } from "../kit/fields";
import { CommandForm, useFields } from "../kit/form";
import { Pair, Screen } from "../kit/layout";
import { goBack } from "../kit/navigation";
import { useBooks } from "../kit/session";
import { likelyCounterpart } from "./credit-source";
import { ADDED_TAGS_HINT } from "./sides";
import { WhatItPosts } from "./what-it-posts";

interface DocumentProps {
  readonly document: Document;
}

export function OpenLine({ document }: DocumentProps): ReactElement {
  const books = useBooks();
  return (
    <p>
      {titleOf(document)}, {partyNameOf(books, document)}: {moneyOf(books, openAmount(books, document))} is
      open.
    </p>
  );
}

export function WriteOffForm({ document }: DocumentProps): ReactElement {
  const books = useBooks();
  const badDebts = accountsOf(books.chart).find(({ name }) => /^bad debt/i.test(name));
  const { values, bind } = useFields({
    date: laterOf(today(), document.date),
    amount: toDecimal(openAmount(books, document), books.company.digits),
    account: (document.kind === "invoice" && badDebts?.code) || "",
    dimensions: {},
  });
  const commands = [makeCommand({ do: "writeOff", document: document.id, ...values })];
  return (
    <Screen title="Write off">
      <CommandForm commands={commands} submit="Post write-off" onPosted={goBack} onCancel={goBack}>
        <OpenLine document={document} />
        <Pair>
          <DateField label="Date" {...bind("date")} />
          <AmountField label="Amount" {...bind("amount")} />
        </Pair>
        <AccountField label="Account" {...bind("account")} />
        <AddedTags hint={ADDED_TAGS_HINT} {...bind("dimensions")} />
        <WhatItPosts commands={commands} />
      </CommandForm>
    </Screen>
  );
}

function mostBetween(books: Books, one: Document, other: Document): string {
  return toDecimal(upTo(openAmount(books, one), openAmount(books, other)), books.company.digits);
}

/** From either end: a credit chooses what it pays, and an invoice or a bill chooses a credit. */
export function ApplyForm({ document }: DocumentProps): ReactElement {
  const books = useBooks();
  const others = counterpartsOf(books, document);
  const { values, bind } = useFields<
    Record<"other" | "date" | "amount", string> & { dimensions: Dimensions }
  >(({ other = likelyCounterpart(books, document)?.id ?? "" }) => {
    const counterpart = others.find(({ id }) => id === other);
    return {
      other,
      date: [today(), document.date, counterpart?.date ?? document.date].reduce(laterOf),
      amount: counterpart ? mostBetween(books, document, counterpart) : "",
      dimensions: {},
    };
  });
  const { other, ...fields } = values;
  const { isCredit } = KINDS[document.kind];
  const pair = isCredit ? { credit: document.id, document: other } : { credit: other, document: document.id };
  const commands = [makeCommand({ do: "applyCredit", ...pair, ...fields })];
  const choices = others.map(
    (one) => [one.id, `${one.id}: ${moneyOf(books, openAmount(books, one))} open`] as const,
  );
  return (
    <Screen title="Apply a credit">
      <CommandForm commands={commands} submit="Apply the credit" onPosted={goBack} onCancel={goBack}>
        <OpenLine document={document} />
        <ChoiceField<string>
          label={isCredit ? "Apply to" : "Credit"}
          choices={other === "" ? [["", "Choose…"], ...choices] : choices}
          {...bind("other")}
          name={isCredit ? "document" : "credit"}
        />
        <Pair>
          <DateField label="Date" {...bind("date")} />
          <AmountField label="Amount" {...bind("amount")} />
        </Pair>
        <AddedTags hint={ADDED_TAGS_HINT} {...bind("dimensions")} />
        <WhatItPosts commands={commands} />
      </CommandForm>
    </Screen>
  );
}
