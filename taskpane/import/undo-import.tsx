import type { ReactElement } from "react";
import { countOf, formatMoney, frozenThrough, makeCommand, shorten, type Entry } from "../../src/api";
import { undoingOf, type Undoing } from "../../src/tasks/api";
import { usePreview } from "../kit/commands";
import { DateField } from "../kit/date-field";
import { openDay, shortDay } from "../kit/days";
import { CheckField } from "../kit/fields";
import { CommandForm, useFields } from "../kit/form";
import { Note, Screen, Section } from "../kit/layout";
import { List, Row } from "../kit/list";
import { goBack } from "../kit/navigation";
import { useBooks } from "../kit/session";

interface EntriesProps {
  readonly entries: readonly Entry[];
  /** What happens to them. */
  readonly fate: string;
}

function Entries({ entries, fate }: EntriesProps): ReactElement | undefined {
  const { digits } = useBooks().company;
  if (entries.length === 0) return undefined;
  return (
    <Section title={`${countOf(entries.length, "entry", "entries")} ${fate}`}>
      <List label={`Entries ${fate}`} items={entries}>
        {({ number, date, memo, ref, lines }) => (
          <Row
            title={shorten(memo, 80) || "No memo"}
            detail={[`Entry ${number}`, shortDay(date), ref].filter(Boolean).join(" · ")}
            aside={formatMoney(
              lines.reduce((total, { debit }) => total + debit, 0n),
              digits,
            )}
          />
        )}
      </List>
    </Section>
  );
}

function Effect({ takenOut, broughtBack, figures }: Undoing): ReactElement {
  const { digits } = useBooks().company;
  if (takenOut.length + broughtBack.length === 0) {
    return (
      <Note title="No figure changes">Its entries are already reversed, or another import has them too.</Note>
    );
  }
  return (
    <>
      <Section title="The books after this undo">
        <List label="The books after this undo" items={figures}>
          {({ label, now, after }) => (
            <Row
              title={label}
              detail={after === now ? "No change" : `Now ${formatMoney(now, digits)}`}
              aside={formatMoney(after, digits)}
            />
          )}
        </List>
      </Section>
      <Entries entries={broughtBack} fate="brought back" />
      <Entries entries={takenOut} fate="taken out" />
    </>
  );
}

export function UndoImport({ number }: { readonly number: number }): ReactElement {
  const books = useBooks();
  const frozen = frozenThrough(books.periods);
  const { values, bind } = useFields({ date: frozen ? openDay(books, frozen) : "", evenIfShared: false });
  const undo = makeCommand({ do: "undoImport", import: number });
  const wanted = usePreview([undo]).refusals.map(({ field }) => field);
  const needsDate = wanted.includes("date");
  const mayBeShared = wanted.includes("evenIfShared");
  const dated = needsDate ? makeCommand({ ...undo, date: values.date }) : undo;
  const confirmed = mayBeShared ? makeCommand({ ...dated, evenIfShared: true }) : dated;
  const { books: after, refusals } = usePreview([confirmed]);
  return (
    <Screen title={`Undo import ${number}`}>
      <CommandForm
        commands={[values.evenIfShared ? confirmed : dated]}
        submit="Undo the import"
        done={`Import ${number} is undone.`}
        onPosted={goBack}
        onCancel={goBack}
      >
        <p>
          This reverses the entries of {books.imports.get(number - 1)?.name} that no other import has, each on
          its own date. The accounts stay in the chart, and the source can be imported again.
        </p>
        {needsDate && <DateField label="Reverse those in a locked or closed period on" {...bind("date")} />}
        {mayBeShared && (
          <>
            <Note intent="warning">
              A later import was made by an earlier version, which didn’t record what its file shared with
              this one. Any such entries go too, so import that file again afterwards.
            </Note>
            <CheckField label="Undo it even if they share entries" {...bind("evenIfShared")} />
          </>
        )}
        {refusals.length === 0 && <Effect {...undoingOf(books, after)} />}
      </CommandForm>
    </Screen>
  );
}
