import type { ReactElement } from "react";
import { entryNumbered, isDay, moneyOf, type Books, type PostedLine } from "../../src/api";
import { DateField } from "../kit/date-field";
import { openDay } from "../kit/days";
import { placeOf, titleOf } from "../kit/entry-row";
import { TypedField, type FieldProps } from "../kit/fields";
import { SearchField } from "../kit/search-field";
import { useBooks } from "../kit/session";

/** A count of months or an entry's number as a command takes it. Other text stays text, for the rules to refuse. */
export function numberIn(text: string): number | string | undefined {
  const trimmed = text.trim();
  return /^\d+$/.test(trimmed) ? Number(trimmed) : trimmed || undefined;
}

/** Empty for `filled` to leave out, and NaN, which the rules refuse, for what isn't a whole number. */
export function monthsIn(text: string): number | "" {
  const typed = numberIn(text);
  return typeof typed === "string" ? NaN : (typed ?? "");
}

/** An id that no other item has, made from the name. */
export function idFrom(name: string, taken: { has: (id: string) => boolean }): string {
  const words = name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["item"];
  const stem = [...words.join("-")].slice(0, 40).join("");
  let id = stem;
  for (let count = 2; taken.has(id); count++) id = `${stem}-${count}`;
  return id;
}

export function MonthsField(field: FieldProps): ReactElement {
  const complaint = typeof numberIn(field.value) === "string" ? "Enter a whole number of months." : undefined;
  return <TypedField {...field} className="figure" inputMode="numeric" complaint={complaint} />;
}

interface SourceEntryFieldProps extends FieldProps {
  readonly sources: readonly PostedLine[];
  /** For filling other fields from the line. */
  readonly onPick?: (source: PostedLine) => void;
}

/** Picks the entry that put an amount in an account. Its value is the entry's number. */
export function SourceEntryField({ sources, onPick, ...field }: SourceEntryFieldProps): ReactElement {
  const books = useBooks();
  const byNumber = new Map(sources.map((source) => [String(source.entry.number), source]));
  const candidates = [...byNumber].map(([value, { entry, line }]) => ({
    value,
    label: titleOf(books, entry),
    detail: `${placeOf(entry)} · ${moneyOf(books, line.debit + line.credit)}`,
  }));
  function pick(value: string): void {
    const source = byNumber.get(value);
    if (source) onPick?.(source);
  }
  function labelOf(value: string): string | undefined {
    const entry = /^\d+$/.test(value) ? entryNumbered(books, Number(value)) : undefined;
    return entry && titleOf(books, entry);
  }
  return (
    <SearchField
      placeholder="Memo or number"
      {...field}
      onPick={pick}
      candidates={candidates}
      labelOf={labelOf}
    />
  );
}

/** The first open day, when the date is shut and the user hasn't chosen another to post on. */
export function postOnFor(books: Books, date: string, chosen: string): string | undefined {
  const open = isDay(date) ? openDay(books, date) : date;
  return chosen || (open === date ? undefined : open);
}

export function PostOnField(field: FieldProps): ReactElement {
  return (
    <DateField
      {...field}
      placeholder="The same day"
      hint="Only if that day is locked or closed, or later months have been run."
    />
  );
}
