import { useState, type ReactElement } from "react";
import { dayOf, reportSheet, writeWorkbook, type Books } from "../../src/api";
import {
  disagreement,
  isOnWorksheet,
  openTins,
  sealTins,
  tinOf,
  worksheetsWithTins,
  type Tin,
} from "../../src/subjects/form1099/api";
import { holdersOf } from "../../src/subjects/members/api";
import { findParty, partiesOf } from "../../src/subjects/parties/api";
import { ActionButton } from "../kit/action";
import { Download, type OfferedFile } from "../kit/download";
import { ChoiceField, TextField } from "../kit/fields";
import { FileButton } from "../kit/file-button";
import { useFields } from "../kit/form";
import { Buttons, Note, Pair, Screen, Section } from "../kit/layout";
import { List, Row } from "../kit/list";
import { announce, announceFailure } from "../kit/messages";
import { useBooks, useSession } from "../kit/session";
import { PassphraseField } from "../signatures/passphrase-field";
import { TIN_CHOICES } from "./words";

/** Everyone whose number a form needs: the payees and the members. */
function namesOf(books: Books): string[] {
  const payees = partiesOf(books).filter((party) => isOnWorksheet(books, party));
  const members = holdersOf(books.members).map((holder) => findParty(books, holder.name) ?? holder);
  return [...new Set([...payees, ...members].map(({ name }) => name))];
}

function NumberFields({ onAdd }: { readonly onAdd: (tin: Tin) => void }): ReactElement {
  const books = useBooks();
  const names = namesOf(books);
  const { values, set, bind } = useFields<Tin>({ name: names[0] ?? "", type: "SSN", digits: "" });
  function add(): void {
    const tin = { ...values, digits: values.digits.replace(/[\s.-]/g, "") };
    const isWhole = /^\d{9}$/.test(tin.digits);
    const objection = isWhole ? disagreement(books, tin) : "A taxpayer number has nine digits. Check it.";
    if (objection) return announceFailure(objection);
    onAdd(tin);
    set({ digits: "" });
  }
  return (
    <>
      <ChoiceField label="Whose" choices={names.map((name) => [name, name])} {...bind("name")} />
      <Pair>
        <ChoiceField<Tin["type"]> label="Kind" choices={TIN_CHOICES} {...bind("type")} />
        <TextField label="Full number" {...bind("digits")} />
      </Pair>
      <Buttons>
        <ActionButton disabled={names.length === 0} action={add}>
          Add the number
        </ActionButton>
      </Buttons>
    </>
  );
}

/** The numbers and the passphrase live only in this screen's state, so leaving it forgets them. */
export function TinFile({ year }: { readonly year: number }): ReactElement {
  const books = useBooks();
  const session = useSession();
  const { values, set, bind } = useFields({ passphrase: "", repeated: "" });
  const [tins, setTins] = useState<readonly Tin[]>([]);
  /** Only opening a file shows that it holds a number, since a download may have been dropped. */
  const [unconfirmed, setUnconfirmed] = useState<readonly Tin[]>([]);
  const edition = JSON.stringify([tins, values.passphrase, year]);

  const merged = (older: readonly Tin[], newer: readonly Tin[]): Tin[] => [
    ...older.filter(({ name }) => !tinOf(books, newer, name)),
    ...newer,
  ];

  async function open(bytes: Uint8Array): Promise<void> {
    const opened = await openTins(bytes, values.passphrase);
    const missing = unconfirmed.filter(({ name, type, digits }) => {
      const saved = tinOf(books, opened, name);
      return saved?.type !== type || saved.digits !== digits;
    });
    setTins(merged(opened, missing));
    setUnconfirmed(missing);
    set({ repeated: values.passphrase });
    announce("The TIN file is open.");
  }

  function add(tin: Tin): void {
    setTins(merged(tins, [tin]));
    setUnconfirmed(merged(unconfirmed, [tin]));
  }

  async function sealed(): Promise<OfferedFile> {
    if (values.repeated !== values.passphrase) throw new Error("The passphrases differ. Type both again.");
    return { name: `${books.company.name} TINs.json`, bytes: await sealTins(tins, values.passphrase) };
  }

  function worksheets(): OfferedFile {
    const { tip } = session.journal();
    const sheets = worksheetsWithTins(books, tins, dayOf(year, 12, 31)).map((one) => reportSheet(one, tip));
    const name = `${books.company.name} ${year} worksheets with TINs.xlsx`;
    return { name, bytes: writeWorkbook(sheets), isConfidential: true };
  }

  return (
    <Screen title="TIN file">
      <p>Full taxpayer numbers stay out of the workbook, in an encrypted file that you keep.</p>
      <PassphraseField
        label="Passphrase"
        hint="12 characters or more. A lost one can't be recovered."
        {...bind("passphrase")}
      />
      <Buttons>
        <FileButton accept=".json" onFile={({ bytes }) => open(bytes)}>
          Open a TIN file
        </FileButton>
      </Buttons>
      <Section title="Numbers">
        <List
          label="Numbers"
          items={namesOf(books)}
          empty={<p className="quiet">There is no payee or member yet.</p>}
        >
          {(name) => {
            const tin = tinOf(books, tins, name);
            return <Row title={name} aside={tin ? `${tin.type} ··${tin.digits.slice(-4)}` : "None"} />;
          }}
        </List>
        <NumberFields onAdd={add} />
      </Section>
      {tins.length > 0 && (
        <Section title="Save and export">
          {unconfirmed.length > 0 && (
            <Note intent="warning">
              Leaving this screen forgets what you added. Save the file, then open it here to be sure that it
              arrived.
            </Note>
          )}
          <PassphraseField
            label="Passphrase again"
            hint="Keep the file apart from it."
            {...bind("repeated")}
          />
          <Download key={`file ${edition}`} appearance="primary" file={sealed}>
            Save the TIN file
          </Download>
          <p className="quiet">The worksheets aren't encrypted, so keep and send them securely.</p>
          <Download key={`worksheets ${edition}`} file={worksheets}>
            Export {year} worksheets
          </Download>
        </Section>
      )}
    </Screen>
  );
}
