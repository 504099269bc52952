import type { ReactElement } from "react";
import { entryNumbered, longDay, makeCommand, type Entry } from "../../src/api";
import { usePreview } from "../kit/commands";
import { DateField } from "../kit/date-field";
import { openDay } from "../kit/days";
import { EntryLines } from "../kit/entry-lines";
import { CheckField, TextField } from "../kit/fields";
import { CommandForm, useFields } from "../kit/form";
import { Screen, Section } from "../kit/layout";
import { goBack } from "../kit/navigation";
import { useBooks } from "../kit/session";
import { IfReversible } from "./if-reversible";
import { reversalWords } from "./reversing";

export function Reversal({ entry }: { readonly entry: Entry }): ReactElement {
  const books = useBooks();
  const { values, bind } = useFields({ date: openDay(books, entry.date), memo: "", withTaxes: true });
  const taxes = entryNumbered(books, books.payroll.get(entry.number)?.remittance ?? 0);
  const hasTaxes = taxes !== undefined && !books.reversals.has(taxes.number);
  const { date, memo, withTaxes } = values;
  const reversed = hasTaxes && withTaxes ? [entry, taxes] : [entry];
  const commands = reversed.map(({ number }) => makeCommand({ do: "reverse", entry: number, date, memo }));
  const [reversal] = usePreview(commands).entries;
  const { title, explanation } = reversalWords(books, entry);
  return (
    <Screen title={title}>
      <IfReversible entry={entry}>
        <CommandForm commands={commands} submit="Post the reversal" onPosted={goBack} onCancel={goBack}>
          <p>{explanation}</p>
          <DateField
            label="Date"
            hint={`The entry is dated ${longDay(entry.date)}.`}
            autoFocus
            {...bind("date")}
          />
          <TextField label="Memo" placeholder={reversal?.memo} {...bind("memo")} />
          {hasTaxes && (
            <CheckField
              label={`Reverse entry ${taxes.number} too, which paid this run's taxes`}
              {...bind("withTaxes")}
            />
          )}
          {reversal && (
            <Section title="What it posts">
              <EntryLines lines={reversal.lines} />
            </Section>
          )}
        </CommandForm>
      </IfReversible>
    </Screen>
  );
}
