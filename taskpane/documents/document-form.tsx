import type { ReactElement } from "react";
import { dueDate, isDay, moneyOf, readTerms, sum, type Books } from "../../src/api";
import {
  documentsOf,
  KINDS,
  partyNameOf,
  type Document,
  type DocumentKind,
} from "../../src/subjects/documents/api";
import { AccountField } from "../kit/account-field";
import { AmountField } from "../kit/amount-field";
import { DateField } from "../kit/date-field";
import { shortDay } from "../kit/days";
import { TextField, TypedField } from "../kit/fields";
import { CommandForm, useFields, type Fields } from "../kit/form";
import { Pair, Screen } from "../kit/layout";
import { go, goBack, startAt } from "../kit/navigation";
import { readTypedAmount } from "../kit/read-amount";
import { useBooks } from "../kit/session";
import { ProjectField } from "../projects/project-field";
import { LineList, placeInForm } from "./line-list";
import { LineTags } from "./line-tags";
import { CounterpartyField } from "./counterparty-field";
import { SIDES } from "./sides";
import {
  amountOf,
  BLANK_LINE,
  issueCommand,
  isUsed,
  suggestedNumber,
  typedDocumentOf,
  typedPrepayment,
  type TypedDocument,
  type TypedLine,
} from "./typed-document";
import { WhatItPosts } from "./what-it-posts";

function LineFields({ fields, number }: { fields: Fields<TypedLine>; number: number }): ReactElement {
  const books = useBooks();
  const { values, bind } = fields;
  const amount = amountOf(books, values);
  function readQuantity(typed: string): string {
    const read = readTypedAmount(typed, books.company.currency);
    return read.kind === "amount" ? read.decimal : typed.trim();
  }
  return (
    <>
      <TextField label={`Description ${number}`} hideLabel placeholder="Description" {...bind("memo")} />
      <Pair>
        <TypedField
          label={`Quantity ${number}`}
          hideLabel
          placeholder="Quantity"
          className="figure"
          inputMode="decimal"
          read={readQuantity}
          {...bind("quantity")}
        />
        <AmountField label={`Price ${number}`} hideLabel placeholder="Price" {...bind("price")} />
      </Pair>
      <Pair>
        {books.projects.isEmpty() ? (
          <span />
        ) : (
          <ProjectField label={`Project ${number}`} hideLabel {...bind("project")} />
        )}
        <AmountField
          label={`Amount ${number}`}
          hideLabel
          placeholder={amount === undefined ? "Amount" : moneyOf(books, amount)}
          {...bind("amount")}
        />
      </Pair>
    </>
  );
}

function TimingFields({ fields: { values, bind } }: { fields: Fields<TypedDocument> }): ReactElement {
  const terms = readTerms(values.terms);
  const due = terms && isDay(values.date) ? dueDate(values.date, terms) : undefined;
  const hint = values.due === "" ? "Such as 2/10 Net 30" : "The due date is used";
  return (
    <Pair>
      <TextField label="Terms" hint={hint} {...bind("terms")} />
      <DateField label="Due" placeholder={due && shortDay(due)} {...bind("due")} />
    </Pair>
  );
}

function Total({ lines }: { readonly lines: readonly TypedLine[] }): ReactElement {
  const books = useBooks();
  const amounts = lines.filter(isUsed).map((line) => amountOf(books, line));
  const known = amounts.filter((amount) => amount !== undefined);
  return (
    <strong className="document-total" role="status">
      <span>Total</span>
      <span className="money">{known.length < amounts.length ? "–" : moneyOf(books, sum(known))}</span>
    </strong>
  );
}

/** A party tends to keep its terms. */
function termsWith(books: Books, kind: DocumentKind, party: string): string | undefined {
  const isTheirs = (document: Document): boolean =>
    document.terms !== undefined && partyNameOf(books, document) === party;
  return documentsOf(books, KINDS[kind].role).findLast(isTheirs)?.terms;
}

interface DocumentFormProps {
  readonly kind: DocumentKind;
  /** A document to start from. */
  readonly model?: Document;
  readonly isPrepayment?: boolean;
}

export function DocumentForm({ kind, model, isPrepayment }: DocumentFormProps): ReactElement {
  const books = useBooks();
  const { role, noun, isCredit } = KINDS[kind];
  const { screen } = SIDES[role];
  const start = isPrepayment ? typedPrepayment(books) : typedDocumentOf(books, kind, model);
  const fields = useFields<TypedDocument>(
    ({ party }) => ({ ...start, terms: (party && termsWith(books, kind, party)) || start.terms }),
    `new ${isPrepayment ? "prepaid " : ""}${kind} ${model?.id ?? ""}`,
  );
  const name = isPrepayment ? "prepayment" : noun;
  const { values, set, bind } = fields;
  const commands = [issueCommand(books, kind, values)];
  const id = values.id.trim() || suggestedNumber(books, kind);

  function showIt(): void {
    startAt(screen);
    go(screen, { id });
  }

  return (
    <Screen title={`New ${name}`}>
      <CommandForm
        commands={commands}
        locate={({ field }) => placeInForm(values.lines.map(isUsed), field)}
        summary={<Total lines={values.lines} />}
        submit={`Post ${name}`}
        kept={[fields]}
        onPosted={showIt}
        onCancel={goBack}
      >
        <CounterpartyField side={role} {...bind("party")} />
        <Pair>
          <TextField label="Number" placeholder={id} {...bind("id")} />
          <DateField label="Date" {...bind("date")} />
        </Pair>
        {isCredit ? (
          <p className="quiet">
            For money {role === "payables" ? "paid" : "received"} in advance, put the bank account on the
            line. It stays open as a credit until you apply it.
          </p>
        ) : (
          <TimingFields fields={fields} />
        )}
        <LineList
          name="lines"
          noun="line"
          lines={values.lines}
          blank={{ ...BLANK_LINE, dimensions: values.lines.at(-1)?.dimensions }}
          onChange={(lines) => set({ lines })}
          head={(line, number) => (
            <AccountField
              label={`Account ${number}`}
              hideLabel
              placeholder={isPrepayment ? "Bank account" : "Account"}
              {...line.bind("account")}
            />
          )}
        >
          {(line, number) => (
            <>
              <LineFields fields={line} number={number} />
              <LineTags
                fields={line}
                number={number}
                onSplit={(parts) => set({ lines: values.lines.toSpliced(number - 1, 1, ...parts) })}
              />
            </>
          )}
        </LineList>
        <TextField
          label={role === "payables" ? "Vendor's number" : "Customer's reference"}
          {...bind("ref")}
        />
        <TextField label="Note" hint={`Printed at the foot of the ${noun}.`} {...bind("memo")} />
        <WhatItPosts commands={commands} />
      </CommandForm>
    </Screen>
  );
}
