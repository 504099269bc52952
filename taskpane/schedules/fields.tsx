import type { ReactElement } from "react";
import {
  entryNumbered,
  isDay,
  moneyOf,
  shorten,
  type Books,
  type Money,
  type PostedLine,
} from "../../src/api";
import { unclaimed } from "../../src/subjects/schedules/api";
import { searchCandidates, type Candidate } from "../kit/candidates";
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

/** What an asset or a schedule accounts for of an entry. */
interface Claim {
  /** Such as "the asset “Van”". */
  readonly by: string;
  readonly entry?: number;
  readonly amount: Money;
}

interface SourceEntryFieldProps extends FieldProps {
  readonly sources: readonly PostedLine[];
  /** Only what these leave of the sources is offered. */
  readonly claims?: readonly Claim[];
  /** For filling other fields from the line. */
  readonly onPick?: (source: PostedLine) => void;
}

/** Picks the entry that put an amount in an account. Its value is the entry's number. */
export function SourceEntryField({
  sources,
  claims = [],
  onPick,
  ...field
}: SourceEntryFieldProps): ReactElement {
  const books = useBooks();
  const left = unclaimed(
    sources,
    claims.map(({ entry, amount }) => [entry, amount]),
  );
  const byNumber = new Map(left.map((source) => [String(source.entry.number), source]));
  const candidateOf = ({ entry, line }: PostedLine): Candidate => ({
    value: String(entry.number),
    label: titleOf(books, entry),
    detail: `${placeOf(entry)} · ${moneyOf(books, line.debit + line.credit)}`,
  });
  function whyLeftOut(text: string): string | undefined {
    const [meant] = searchCandidates(sources.map(candidateOf), text);
    const users = claims.filter(({ entry }) => String(entry) === meant?.value).map(({ by }) => by);
    if (!meant || users.length === 0) return undefined;
    return `Entry ${meant.value}, “${shorten(meant.label, 40)}”, is already used in full by ${users.join(" and ")}. Choose another entry, or clear this.`;
  }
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
      candidates={[...byNumber.values()].map(candidateOf)}
      whyLeftOut={whyLeftOut}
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
