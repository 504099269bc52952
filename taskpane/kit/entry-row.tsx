import type { ReactElement } from "react";
import { kindOf, shorten, totalDebits, type Books, type Entry, type EntryKind } from "../../src/api";
import { shortDay } from "./days";
import { Row } from "./list";
import { MoneyText } from "./money";
import { go } from "./navigation";
import { useBooks } from "./session";

export const KIND_NAMES: Record<EntryKind, string | undefined> = {
  entry: undefined,
  adjusting: "Adjusting",
  opening: "Opening",
  reversal: "Reversal",
  closing: "Closing",
};

/** The memo or, without one, the accounts' names. */
export function titleOf({ chart }: Books, { memo, lines }: Entry): string {
  return shorten(memo || lines.map(({ account }) => chart.get(account)?.name).join(" / "), 80);
}

export function placeOf({ number, date, ref }: Entry): string {
  return [`#${number}`, shortDay(date), ref].filter(Boolean).join(" · ");
}

/** A posted entry in a List. It opens the entry in the Journal. */
export function EntryRow({ entry }: { readonly entry: Entry }): ReactElement {
  const books = useBooks();
  return (
    <Row
      title={titleOf(books, entry)}
      detail={placeOf(entry)}
      aside={<MoneyText amount={totalDebits(entry.lines)} />}
      asideDetail={books.reversals.has(entry.number) ? "Reversed" : KIND_NAMES[kindOf(entry)]}
      onClick={() => go("journal", { entry: entry.number })}
    />
  );
}
