import type { ReactElement } from "react";
import { countOf, entryNumbered, makeCommand, type Account } from "../../src/api";
import { feedOf, markOfKey } from "../../src/subjects/bank/api";
import { shortDay } from "../kit/days";
import { placeOf, titleOf } from "../kit/entry-row";
import { CommandButton } from "../kit/form";
import { List, Row } from "../kit/list";
import { MoneyText } from "../kit/money";
import { useBooks } from "../kit/session";

const UNDO = {
  title: "Undo this match?",
  body: "The entry stays as it is. Import the file again to deal with the bank's line afresh.",
  yes: "Undo the match",
};

/** The account's matches, the latest first. */
export function RecordedMatches({ account }: { readonly account: Account }): ReactElement | undefined {
  const books = useBooks();
  const matches = [...feedOf(books, account.code).matches].reverse().flatMap(([bankLine, match]) => {
    const [mark, entry] = [markOfKey(bankLine), entryNumbered(books, match.entry)];
    return mark && entry ? [{ bankLine, mark, entry }] : [];
  });
  if (matches.length === 0) return undefined;
  return (
    <details>
      <summary>{countOf(matches.length, "line")} matched to entries</summary>
      <List label="Recorded matches" items={matches}>
        {({ bankLine, mark, entry }) => (
          <Row
            title={titleOf(books, entry)}
            detail={`${placeOf(entry)} · at the bank ${shortDay(mark.date)}`}
            aside={<MoneyText amount={mark.amount} />}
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
