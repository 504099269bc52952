import type { Books } from "../../books/books";
import { findEntry } from "../../books/entries/lookup";
import { findMarked } from "../../books/field-marks";
import { isFormat, type Format } from "../../books/formats";
import { decode } from "../../journal/decode";
import { formatNamedBy } from "../../journal/format";
import { redactedIfDue } from "../../journal/redaction";
import { CONTINUED, type Row } from "../../journal/row";
import type { Tip } from "../../journal/tip";
import type { PastCommand, PastRecord } from "../../subjects/carry";
import type { CommandNamed } from "../../subjects/registry";
import type { Fields } from "../../values/json";

/** A Journal's rows, with what they add up to. */
export interface Journal {
  readonly tip: Tip;
  readonly rows: readonly Row[];
}

/** Splits rows before each one that starts a group. */
function grouped(rows: readonly Row[], starts: (row: Row, above: Row) => boolean): [Row, ...Row[]][] {
  const groups: [Row, ...Row[]][] = [];
  for (const row of rows) {
    const group = groups.at(-1);
    if (group && !starts(row, group.at(-1) ?? row)) group.push(row);
    else groups.push([row]);
  }
  return groups;
}

function recordsOf({ books }: Tip, rows: readonly Row[]): PastRecord[] {
  let current: Row["entry"] = "";
  const starts = ({ kind, entry }: Row, above: Row): boolean => {
    if (above.kind !== CONTINUED) current = above.entry;
    return kind !== CONTINUED && (entry === "" || entry !== current);
  };
  return grouped(rows, starts).map((own) => {
    const [{ entry, memo }] = own;
    return {
      command: decode(own.map((row) => redactedIfDue(books, row))),
      sentence: memo,
      entry: entry === "" ? undefined : books.entries.get(entry - 1),
    };
  });
}

/** Text is a key only if a command had used it by then. Otherwise it is an entry's number. */
function entriesNamedBy(
  books: Books,
  command: Fields,
  keysSoFar: ReadonlySet<unknown>,
): Map<unknown, number> {
  const schema = books.rulebook.rules.get(String(command.do))?.schema;
  const named = new Map<unknown, number>();
  for (const { value } of schema ? findMarked(schema, command, "namesEntry") : []) {
    const entry = findEntry(books, keysSoFar.has(value) ? String(value) : Number(value));
    if (entry) named.set(value, entry.number);
  }
  return named;
}

/** Its own key or, for an earlier roll-forward, those of the commands that stayed behind. */
function keysBroughtBy(command: Fields): unknown[] {
  if (command.do === "carryKeys") return (command as CommandNamed<"carryKeys">).keys.map(({ name }) => name);
  return command.key === undefined ? [] : [command.key];
}

/** The commands that made the Journal, in order, without the memos that have since been removed. */
export function* historyOf({ tip, rows }: Journal): Generator<PastCommand> {
  const keys = new Set<unknown>();
  let ownFormat: Format = 1;
  /** Within the records of an earlier roll-forward, the format that they were first recorded in. */
  let carriedFormat: Format | undefined;
  for (const own of grouped(rows, (_, above) => above.end !== "")) {
    const records = recordsOf(tip, own);
    const [[head], [first]] = [records, own];
    if (!head) continue;
    const { command } = head;
    const format = formatNamedBy(first);
    if (isFormat(format)) [ownFormat, carriedFormat] = [format, undefined];
    if (first.kind === "carryFormat" && isFormat(command.format)) carriedFormat = command.format;
    if (first.kind === "finishCarry") carriedFormat = undefined;
    yield {
      ...head,
      name: String(command.do),
      stamp: { at: first.recorded, by: first.by },
      format: carriedFormat ?? ownFormat,
      records,
      entries: records.flatMap(({ entry }) => entry ?? []),
      named: entriesNamedBy(tip.books, command, keys),
    };
    for (const key of keysBroughtBy(command)) keys.add(key);
  }
}
