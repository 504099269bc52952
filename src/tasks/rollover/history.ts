import type { Entry } from "../../books/entries/model";
import type { Stamp } from "../../books/stamp";
import { decode } from "../../journal/decode";
import { redactedIfDue } from "../../journal/redaction";
import { CONTINUED, type Row } from "../../journal/row";
import type { Tip } from "../../journal/tip";
import type { Fields } from "../../values/json";

/** A Journal's rows, with what they add up to. */
export interface Journal {
  readonly tip: Tip;
  readonly rows: readonly Row[];
}

/** One record of the Journal: an entry, or a command's own record. */
export interface PastRecord {
  /** The command that the record reads as. */
  readonly command: Fields;
  readonly sentence: string;
  readonly entry?: Entry;
}

export interface PastCommand extends PastRecord {
  readonly name: string;
  readonly stamp: Stamp;
  /** Its own record first. */
  readonly records: readonly PastRecord[];
  readonly entries: readonly Entry[];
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

/** The commands that made the Journal, in order, without the memos that have since been removed. */
export function* historyOf({ tip, rows }: Journal): Generator<PastCommand> {
  for (const own of grouped(rows, (_, above) => above.end !== "")) {
    const records = recordsOf(tip, own);
    const [{ recorded: at, by }] = own;
    const entries = records.flatMap(({ entry }) => entry ?? []);
    for (const head of records.slice(0, 1)) {
      yield { ...head, name: String(head.command.do), stamp: { at, by }, records, entries };
    }
  }
}
