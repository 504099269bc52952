import type { ReactElement } from "react";
import { amountOfEntries, countOf, totalDebits, type Command } from "../../src/api";
import { usePreview } from "../kit/commands";
import { shortDay } from "../kit/days";
import { EntryLines } from "../kit/entry-lines";
import { Note, Section } from "../kit/layout";
import { List, Row } from "../kit/list";
import { MoneyText } from "../kit/money";

const MOST_IN_FULL = 4;

interface WillPostProps {
  readonly commands: readonly Command[];
  /** What to say when the commands are in order and post no entry. */
  readonly nothing?: string;
}

/** The entries that the commands would post: a few with their lines, and more as a list. */
export function WillPost({ commands, nothing }: WillPostProps): ReactElement | undefined {
  const { entries, refusals } = usePreview(commands);
  if (refusals.length > 0) return undefined;
  if (entries.length === 0) return nothing ? <Note>{nothing}</Note> : undefined;
  const title = `Will post ${countOf(entries.length, "entry", "entries")}`;
  if (entries.length > MOST_IN_FULL) {
    return (
      <Section title={title} action={<MoneyText amount={amountOfEntries(entries)} />}>
        <List label="Entries to post" items={entries}>
          {({ memo, date, lines }) => (
            <Row title={memo} detail={shortDay(date)} aside={<MoneyText amount={totalDebits(lines)} />} />
          )}
        </List>
      </Section>
    );
  }
  return (
    <Section title={title}>
      {entries.map(({ number, memo, date, lines }) => (
        <div key={number} className="stack tight">
          <span>{memo}</span>
          <span className="quiet">{shortDay(date)}</span>
          <EntryLines lines={lines} />
        </div>
      ))}
    </Section>
  );
}
