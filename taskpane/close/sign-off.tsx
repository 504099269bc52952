import type { ReactElement } from "react";
import { labelOf, makeCommand } from "../../src/api";
import {
  draftsThrough,
  inWords,
  lateEntries,
  latestSignOff,
  movedSince,
  SIGNER_NAMES,
  type Checklist,
  type Moved,
  type Signer,
  type SignOff,
} from "../../src/subjects/checklist/api";
import { hasOtherRole, labelOfKey } from "../../src/subjects/signatures/api";
import { whenAndWho } from "../kit/days";
import { EntryRow } from "../kit/entry-row";
import { TextField } from "../kit/fields";
import { CommandForm, useFields } from "../kit/form";
import { Note, Screen, Section } from "../kit/layout";
import { List, usePage } from "../kit/list";
import { MoneyText } from "../kit/money";
import { goBack } from "../kit/navigation";
import { useSigning } from "../signatures/use-signing";
import { OpenItems } from "./open-items";

interface SignOffProps {
  readonly checklist: Checklist;
  readonly role: Signer;
}

const KEYS_REQUIRED = "These books require a key, and different ones for the preparer and the reviewer.";

function signature({ name, stamp, signature: signed }: SignOff): string {
  const key = signed ? `, with the key ${labelOfKey(signed.signer)}` : "";
  return whenAndWho({ at: stamp.at, by: name }) + key;
}

function MovedTable({ moved }: { readonly moved: readonly Moved[] }): ReactElement {
  const { shown, pager } = usePage(moved);
  return (
    <div>
      <table className="table" aria-label="What moved">
        <thead>
          <tr>
            <th scope="col">Account</th>
            <th scope="col">Signed</th>
            <th scope="col">Now</th>
          </tr>
        </thead>
        <tbody>
          {shown.map(({ account, measure, signed, now }) => (
            <tr key={account.code}>
              <td>
                {labelOf(account)}
                <div className="quiet">{measure}</div>
              </td>
              <td>
                <MoneyText amount={signed} />
              </td>
              <td>
                <MoneyText amount={now} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {pager}
    </div>
  );
}

function SignForm({ checklist, role }: SignOffProps): ReactElement {
  const { books, through, name: period, workbook } = checklist;
  // Making a key takes the user to another screen.
  const { values, bind, forget } = useFields<{ name?: string; note: string }>(
    { note: "" },
    `sign-off ${through} ${role}`,
  );
  const open = checklist.open
    .filter(({ about }) => about?.kind !== "signOff")
    .map((item) => inWords(books, item));
  const signing = useSigning({
    whyNeeded: books.checklists.requiresKeys ? KEYS_REQUIRED : undefined,
    isFit: (key) => !hasOtherRole(books.signatures, key, through, role),
  });
  const { name = signing.holder, note } = values;
  const drafts = workbook && draftsThrough(workbook, through);

  function leave(): void {
    forget();
    goBack();
  }

  return (
    <CommandForm
      commands={[makeCommand({ do: "signOff", through, role, name, note, drafts, open })]}
      objections={signing.objections}
      signWith={signing.signWith}
      ask={signing.questionOn(name)}
      submit={`Sign as ${role}`}
      done={`${period} is signed by its ${role}.`}
      onPosted={leave}
      onCancel={leave}
    >
      <p>You sign the figures of {period} as they now stand. If a later posting changes them, this lapses.</p>
      <OpenItems open={open} />
      <TextField
        label="Name"
        hint="Recorded as typed. Only a key shows who signed."
        {...bind("name")}
        value={name}
      />
      <TextField label="Note" placeholder="Optional" {...bind("note")} />
      {signing.view}
    </CommandForm>
  );
}

function WithdrawForm({ checklist: { through }, role }: SignOffProps): ReactElement {
  const { values, bind } = useFields({ reason: "" });
  return (
    <CommandForm
      commands={[makeCommand({ do: "withdrawSignOff", through, role, ...values })]}
      submit="Withdraw"
      done="The sign-off is withdrawn."
      onPosted={goBack}
    >
      <TextField
        label="Reason"
        hint={role === "preparer" ? "The reviewer's sign-off goes with it." : undefined}
        {...bind("reason")}
      />
    </CommandForm>
  );
}

export function SignOffView(props: SignOffProps): ReactElement {
  const { books, through, name } = props.checklist;
  const signOff = latestSignOff(books, through, props.role);
  const moved = signOff ? movedSince(books, through, signOff) : [];
  const late = signOff ? lateEntries(books, through, signOff) : [];
  return (
    <Screen title={`${SIGNER_NAMES[props.role]}'s sign-off`}>
      {!signOff && <SignForm {...props} />}
      {signOff && moved.length === 0 && (
        <Note intent="success" title={`${name} is as it was signed`}>
          {signature(signOff)}. {signOff.note}
        </Note>
      )}
      {signOff && moved.length === 0 && !signOff.signature && books.checklists.requiresKeys && (
        <Section title="Sign again, with a key">
          <SignForm {...props} />
        </Section>
      )}
      {signOff && moved.length > 0 && (
        <>
          <Note intent="error" title="It has lapsed">
            The figures of {name} have changed since it was signed, {signature(signOff)}.
          </Note>
          <MovedTable moved={moved} />
          {late.length > 0 && (
            <Section title="Posted since">
              <List label="Posted since" items={late}>
                {(entry) => <EntryRow entry={entry} />}
              </List>
            </Section>
          )}
          <Section title="Sign again">
            <SignForm {...props} />
          </Section>
        </>
      )}
      {signOff && (
        <details>
          <summary>Withdraw this sign-off</summary>
          <WithdrawForm {...props} />
        </details>
      )}
    </Screen>
  );
}
