import type { ReactElement, ReactNode } from "react";
import {
  countOf,
  frozenThrough,
  longDay,
  magnitude,
  monthStart,
  net,
  type Command,
  type Entry,
} from "../../src/api";
import { accountLabel } from "../kit/account-field";
import { AddedTags } from "../kit/added-tags";
import { usePreview, type PostOptions } from "../kit/commands";
import { DateField } from "../kit/date-field";
import { openDay } from "../kit/days";
import { CommandForm, useFields } from "../kit/form";
import { Section } from "../kit/layout";
import { List, Row } from "../kit/list";
import { MoneyText } from "../kit/money";
import { useBooks } from "../kit/session";

/** What the new account gets in each month. */
function Preview({ moves }: { readonly moves: readonly Entry[] }): ReactElement | undefined {
  const books = useBooks();
  const [to, from] = moves[0]?.lines.map(({ account }) => accountLabel(books, account)) ?? [];
  if (!to) return undefined;
  const months = [...new Set(moves.map(({ date }) => monthStart(date)))].sort();
  return (
    <Section title="What it posts">
      <p>
        {countOf(moves.length, "correcting entry", "correcting entries")}, one for each line, from {from} to{" "}
        {to}.
      </p>
      <List label="Moved by month" items={months}>
        {(month) => {
          const lines = moves.flatMap((move) =>
            monthStart(move.date) === month ? move.lines.slice(0, 1) : [],
          );
          const amount = net(lines);
          return (
            <Row
              title={longDay(month).replace(" 1,", "")}
              detail={countOf(lines.length, "line")}
              aside={
                <>
                  <MoneyText amount={magnitude(amount)} />
                  <span className="quiet side">{amount < 0n ? " Cr" : " Dr"}</span>
                </>
              }
            />
          );
        }}
      </List>
    </Section>
  );
}

interface MovesFormProps extends Pick<PostOptions, "onPosted"> {
  /** A `reclassify` or a `mergeAccount`, without its date. */
  readonly command: Command;
  readonly submit: string;
  readonly done: string;
  readonly children: ReactNode;
}

/** Asks for a date only when some line is in a shut period, and shows what would be posted. */
export function MovesForm({ command, children, ...form }: MovesFormProps): ReactElement {
  const books = useBooks();
  const frozen = frozenThrough(books.periods);
  const { values, bind } = useFields({ date: frozen ? openDay(books, frozen) : "" });
  const needsDate = usePreview([command]).refusals.some(({ field }) => field === "date");
  const tags = useFields({ dimensions: {} });
  const commands = [{ ...command, ...tags.values, ...(needsDate && values) }];
  const { entries } = usePreview(commands);
  return (
    <CommandForm commands={commands} {...form}>
      {children}
      {needsDate && (
        <DateField
          label="Move lines of locked or closed periods on"
          hint="Those periods stay as they are, and this date's month takes the change. Other lines move on their own dates."
          {...bind("date")}
        />
      )}
      <AddedTags
        hint="Each line keeps its tags. These are used only if the new account requires one that a line lacks."
        {...tags.bind("dimensions")}
      />
      <Preview moves={entries} />
    </CommandForm>
  );
}
