import { Button } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { countOf, frozenThrough, makeCommand } from "../../src/api";
import { usePreview } from "../kit/commands";
import { DateField } from "../kit/date-field";
import { openDay, whenAndWho } from "../kit/days";
import { CheckField } from "../kit/fields";
import { CommandForm, useFields } from "../kit/form";
import { Screen, Section } from "../kit/layout";
import { List, Row } from "../kit/list";
import { go, goBack } from "../kit/navigation";
import { useBooks } from "../kit/session";

export function PastImports(): ReactElement | undefined {
  const { imports, entries } = useBooks();
  if (imports.isEmpty()) return undefined;
  return (
    <Section title="Past imports">
      <List label="Past imports" items={imports.reverse().toArray()}>
        {({ number, name, first, last, isUndone }) => {
          const stamp = first <= last ? entries.get(first - 1)?.stamp : undefined;
          const details = [countOf(last - first + 1, "entry", "entries"), stamp && whenAndWho(stamp)];
          const undo = (): void => go("import", { action: "undo", id: String(number) });
          return (
            <Row
              title={`${number}. ${name}`}
              detail={details.filter(Boolean).join(" · ")}
              aside={isUndone ? <span className="quiet">Undone</span> : undefined}
              action={
                !isUndone && (
                  <Button size="small" aria-label={`Undo import ${number}`} onClick={undo}>
                    Undo…
                  </Button>
                )
              }
            />
          );
        }}
      </List>
    </Section>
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
  const commands = [values.evenIfShared ? confirmed : dated];
  const { entries } = usePreview([confirmed]);
  const reversals = entries.filter(({ reverses }) => reverses !== undefined);
  return (
    <Screen title={`Undo import ${number}`}>
      <CommandForm
        commands={commands}
        submit="Undo the import"
        done={`Import ${number} is undone.`}
        onPosted={goBack}
        onCancel={goBack}
      >
        <p>
          This reverses {countOf(reversals.length, "entry", "entries")} from{" "}
          {books.imports.get(number - 1)?.name}, each on its own date. An entry that another import also had
          stays, and one that this import replaced comes back. The accounts stay in the chart, and the source
          can be imported again.
        </p>
        {needsDate && <DateField label="Reverse those in a locked or closed period on" {...bind("date")} />}
        {mayBeShared && (
          <>
            <p>
              A later import was made by an earlier version, which didn’t record what its file shared with
              this one. Any such entries go too, so import that file again afterwards.
            </p>
            <CheckField label="Undo it even if they share entries" {...bind("evenIfShared")} />
          </>
        )}
      </CommandForm>
    </Screen>
  );
}
