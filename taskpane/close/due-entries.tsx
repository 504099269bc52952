import type { ReactElement } from "react";
import { countOf, type Command, type Item } from "../../src/api";
import { usePreview } from "../kit/commands";
import { shortDay } from "../kit/days";
import { EntryLines } from "../kit/entry-lines";
import { CommandButton } from "../kit/form";
import { Buttons, Note, Screen, Section } from "../kit/layout";
import { usePage } from "../kit/list";
import { goBack } from "../kit/navigation";

interface DueEntriesProps {
  readonly item: Item;
  readonly command: Command;
}

export function DueEntries({ item, command }: DueEntriesProps): ReactElement {
  const { books, entries, refusals } = usePreview([command]);
  const { shown, pager } = usePage(entries);
  const [refused] = refusals;
  return (
    <Screen title="What is due">
      {refused && <Note intent="error">{refused.message}</Note>}
      {item.status === "done" && <Note intent="success">{item.title}. Nothing is due.</Note>}
      {!refused && item.status !== "done" && (
        <Buttons>
          <CommandButton appearance="primary" commands={[command]} onPosted={goBack}>
            Post {countOf(entries.length, "entry", "entries")}
          </CommandButton>
        </Buttons>
      )}
      {shown.map(({ number, date, memo, lines }) => (
        <Section key={number} title={memo} action={<span className="quiet money">{shortDay(date)}</span>}>
          <EntryLines lines={lines} books={books} />
        </Section>
      ))}
      {pager}
    </Screen>
  );
}
