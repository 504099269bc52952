import { useMemo, type ReactElement } from "react";
import {
  compareDays,
  countOf,
  makeCommand,
  shorten,
  type Account,
  type Books,
  type Day,
  type Money,
} from "../../src/api";
import { netOf } from "../../src/interchange/api";
import { bookedLines, feedOf, markOfKey } from "../../src/subjects/bank/api";
import { beforeMoves } from "../../src/subjects/reclassification/api";
import { shortDay } from "../kit/days";
import { placeOf, titleOf } from "../kit/entry-row";
import { CommandButton } from "../kit/form";
import { List, Row } from "../kit/list";
import { MoneyText } from "../kit/money";
import { useBooks } from "../kit/session";

const UNDO = {
  title: "Undo this match?",
  body: "The entries and drafts stay as they are. Import the file again to deal with the bank's line afresh.",
  yes: "Undo the match",
};

interface Recorded {
  /** Any of its lines' keys undoes it. */
  readonly bankLine: string;
  readonly title: string;
  readonly detail: string;
  readonly amount: Money;
  readonly date: Day;
}

/** The latest at the bank first. */
function recordedOn(books: Books, account: Account): Recorded[] {
  const { matches, groups } = feedOf(books, account.code);
  const held = new Map(bookedLines(books, account).map(({ key, postings }) => [key, postings]));
  const keysOfEach = [
    ...matches.keySeq().map((key) => [key]),
    ...new Set(groups.valueSeq().map(({ bankLines }) => bankLines)),
  ];
  return keysOfEach
    .map(([bankLine = "", ...others]): Recorded => {
      const marks = [bankLine, ...others].flatMap((key) => markOfKey(key) ?? []);
      const entries = [...new Set(held.get(bankLine)?.map((posted) => beforeMoves(books, posted).entry))];
      const atBank = `at the bank ${[...new Set(marks.map(({ date }) => shortDay(date)))].join(" and ")}`;
      return {
        bankLine,
        title:
          entries.map((entry) => titleOf(books, entry)).join(" + ") ||
          "A draft, or an entry that was reversed",
        detail: [...entries.map(placeOf), atBank].join(" · "),
        amount: netOf(marks),
        date: marks[0]?.date ?? "",
      };
    })
    .sort((a, b) => compareDays(b.date, a.date));
}

export function RecordedMatches({ account }: { readonly account: Account }): ReactElement | undefined {
  const books = useBooks();
  const matches = useMemo(() => recordedOn(books, account), [books, account]);
  if (matches.length === 0) return undefined;
  return (
    <details>
      <summary>{countOf(matches.length, "match", "matches")} to entries</summary>
      <List label="Recorded matches" items={matches}>
        {({ bankLine, title, detail, amount }) => (
          <Row
            title={shorten(title, 160)}
            detail={shorten(detail, 160)}
            aside={<MoneyText amount={amount} />}
            asideDetail={
              <CommandButton
                size="small"
                commands={[makeCommand({ do: "unmatchBankLine", account: account.code, bankLine })]}
                ask={UNDO}
                done="The match is undone."
              >
                Undo
              </CommandButton>
            }
          />
        )}
      </List>
    </details>
  );
}
