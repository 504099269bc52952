import type { ReactElement } from "react";
import { makeCommand, type Entry } from "../../src/api";
import {
  fingerprintOf,
  largeExpensesOf,
  receiptsOf,
  receiptsWith,
  type Query,
} from "../../src/subjects/evidence/api";
import { accountLabel } from "../kit/account-field";
import { CheckField, TextField } from "../kit/fields";
import { FileButton } from "../kit/file-button";
import { CommandForm, useFields } from "../kit/form";
import { Buttons, Note, Screen } from "../kit/layout";
import { goBack } from "../kit/navigation";
import { useBooks } from "../kit/session";
import { PostingForm } from "../schedules/posting-form";
import "./evidence.css";

interface Props {
  readonly entry: Entry;
}

export function ReceiptForm({ entry }: Props): ReactElement {
  const { values, set, bind } = useFields({ name: "", link: "", sha256: "" });
  const { name, link, sha256 } = values;
  const command = makeCommand({
    do: "attachReceipt",
    entry: entry.number,
    name,
    link: link.trim() || undefined,
    sha256: sha256 || undefined,
  });
  const elsewhere = receiptsWith(useBooks(), sha256).find((receipt) => receipt.entry !== entry.number);
  return (
    <PostingForm
      title={`Receipt for entry ${entry.number}`}
      command={command}
      submit="Record the receipt"
      done="The receipt is recorded."
    >
      <p>
        The file stays where it is. The books keep its SHA-256, a fingerprint that shows later whether a file
        is the same one.
      </p>
      <Buttons>
        <FileButton onFile={(file) => set({ name: file.name, sha256: fingerprintOf(file.bytes) })}>
          Choose the file
        </FileButton>
      </Buttons>
      {sha256 && <p className="quiet receipt">SHA-256 {sha256}</p>}
      {elsewhere && (
        <Note intent="warning">
          This file is already the receipt of entry {elsewhere.entry}. Check that the cost isn't entered
          twice.
        </Note>
      )}
      <TextField label="Name" {...bind("name")} />
      <TextField
        label="Link or location"
        hint="A web address, a folder or a binder. It stays in the Journal for ever, so leave out passwords."
        {...bind("link")}
      />
    </PostingForm>
  );
}

export function RemovalForm({ entry, id }: Props & { readonly id: number }): ReactElement {
  const { values, bind } = useFields({ reason: "" });
  const receipt = receiptsOf(useBooks(), entry).find((one) => one.id === id);
  const command = makeCommand({ do: "removeReceipt", entry: entry.number, receipt: id, ...values });
  return (
    <PostingForm title="Remove a receipt" command={command} submit="Remove it" done="The receipt is removed.">
      <p className="receipt">
        {receipt?.name} will no longer count for entry {entry.number}. The Journal keeps the record of it, and
        of why it was removed.
      </p>
      <TextField label="Reason" autoFocus {...bind("reason")} />
    </PostingForm>
  );
}

export function ExplanationForm({ entry, about }: Props & { readonly about: Query }): ReactElement {
  const books = useBooks();
  const { values, bind } = useFields({ text: "", stopsFlagging: false });
  const isExpense = about === "expense";
  const accounts = [...new Set(largeExpensesOf(books, entry).map(({ account }) => account))];
  const commands = [
    makeCommand({ do: "explainEntry", entry: entry.number, about, text: values.text }),
    ...(values.stopsFlagging
      ? accounts.map((account) => makeCommand({ do: "flagLargeExpenses", account, flagged: false }))
      : []),
  ];
  return (
    <Screen title={`Explain entry ${entry.number}`}>
      <CommandForm
        commands={commands}
        submit="Record it"
        done="The explanation is recorded."
        onPosted={goBack}
        onCancel={goBack}
      >
        <TextField
          label={
            isExpense ? "Why it stays an expense, or where it was capitalized" : "Why there is no receipt"
          }
          autoFocus
          {...bind("text")}
        />
        {isExpense && (
          <CheckField
            label={`Stop flagging ${accounts.map((code) => accountLabel(books, code)).join(" and ")}`}
            {...bind("stopsFlagging")}
          />
        )}
      </CommandForm>
    </Screen>
  );
}
