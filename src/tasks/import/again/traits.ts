import type { Books } from "../../../books/books";
import { stands } from "../../../books/entries/lookup";
import type { Entry } from "../../../books/entries/model";
import { entriesOfFile, type SourceMark } from "../../../subjects/imports/rules/model";
import { afterMerges } from "../../../subjects/reclassification/rules/merges";
import type { Day } from "../../../values/day";
import { plainDecimal, toDecimal } from "../../../values/money";
import type { Work } from "../../../values/progress";
import type { PlannedEntry } from "../entries";
import { digestOf } from "../marks";

/** What a transaction is known by, in the books and in a file alike. What it lacks is "". */
export interface Traits {
  readonly date: Day;
  readonly id: string;
  readonly type: string;
  /** A digest of the payee or customer. */
  readonly name: string;
  readonly ref: string;
  readonly memo: string;
  /** Each line as its account and amount, sorted. */
  readonly lines: readonly string[];
}

/** A transaction of the file. */
export interface Incoming extends Traits {
  readonly entry: PlannedEntry;
}

/** An entry of the books that a file may have too. */
export interface Held extends Traits {
  readonly entry: Entry;
  /** The standing imports whose files had it, by number. */
  readonly imports: readonly number[];
  readonly isRedacted: boolean;
}

/** The date and the amounts by account. */
export const figuresOf = ({ date, lines }: Traits): string => `${date}\n${lines.join("\n")}`;

export const contentOf = (traits: Traits): string => `${figuresOf(traits)}\n\n${traits.memo}\n${traits.ref}`;

/** It leaves out memos and entries' numbers, so that it outlasts a redaction and a roll-forward. */
export function digestOfVersions(versions: readonly Traits[]): string {
  return digestOf(versions.map((each) => contentOf({ ...each, memo: "" })).join("\n"), 16);
}

export const accountOf = (line: string): string => line.slice(0, line.indexOf("\t"));

export const accountsOf = ({ lines }: Traits): string => [...new Set(lines.map(accountOf))].join("\n");

export function amountsOf({ lines }: Traits): string {
  return lines
    .map((line) => line.slice(line.indexOf("\t")))
    .sort()
    .join("");
}

export function incomingOf(entry: PlannedEntry): Incoming {
  const { date, memo, ref = "", mark } = entry;
  const [id, type, name] = mark;
  const lines = entry.lines.map(({ account, amount }) => `${account}\t${amount}`).sort();
  return { date, id, type, name, ref, memo: memo.trim(), lines, entry };
}

const NO_MARK: SourceMark = ["", "", ""];

/**
 * The entries that an import must not add again, with merged accounts under their survivors. One that was
 * imported and then reversed here stays out, but one that a later import took out is no longer the source's.
 */
export function* heldEntries(books: Books): Work<Held[]> {
  const holders = new Map<number, number[]>();
  const marks = new Map<number, SourceMark>();
  const superseded = new Set<number>();
  for (const made of books.imports) {
    made.sources.forEach((mark, at) => marks.set(made.first + at, mark));
    if (made.isUndone) continue;
    for (const number of made.reversed) superseded.add(number);
    for (const { corrects } of books.entries.slice(made.first - 1, made.last))
      if (corrects) superseded.add(corrects);
    for (const number of entriesOfFile(made))
      holders.set(number, [...(holders.get(number) ?? []), made.number]);
  }
  const survivors = books.chart.map((account) => afterMerges(books, account).code);
  const held: Held[] = [];
  for (const entry of books.entries) {
    const { number, date, memo, ref = "" } = entry;
    yield { label: "Looking for entries already posted", done: number, total: books.entries.size };
    const isHeld = stands(books, entry) || (holders.has(number) && !superseded.has(number));
    if (!isHeld || entry.reverses !== undefined) continue;
    const [id, type, name] = marks.get(number) ?? NO_MARK;
    const lines = entry.lines.map(({ account, debit, credit }) => {
      return `${survivors.get(account)}\t${plainDecimal(toDecimal(debit - credit, books.company.digits))}`;
    });
    const [imports, isRedacted] = [holders.get(number) ?? [], books.upkeep.redacted.has(number)];
    held.push({
      date,
      id,
      type,
      name,
      ref,
      memo: memo.trim(),
      lines: lines.sort(),
      entry,
      imports,
      isRedacted,
    });
  }
  return held;
}
