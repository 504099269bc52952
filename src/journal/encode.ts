import type { Books } from "../books/books";
import type { Accepted } from "../books/decision";
import { kindOf, type Entry, type Line } from "../books/entries/model";
import type { Note } from "../books/record";
import type { Stamp } from "../books/stamp";
import { canonicalJson, type Fields } from "../values/json";
import { gather } from "../values/lists";
import { toNumber } from "../values/money";
import { CONTINUED, type RowContent } from "./row";

/** Splits Data well short of a cell's 32,767 characters, and never inside a character. */
const DATA_PIECES = /.{1,4000}/gsu;

function blankRow({ at, by }: Stamp): RowContent {
  return {
    kind: CONTINUED,
    entry: "",
    date: "",
    account: "",
    accountName: "",
    debit: "",
    credit: "",
    memo: "",
    lineMemo: "",
    ref: "",
    project: "",
    accountId: "",
    recorded: at,
    by,
    data: "",
  };
}

function hasAny(fields: Fields): boolean {
  for (const name in fields) if (fields[name] !== undefined) return true;
  return false;
}

function dataOf(fields: Fields): string {
  return hasAny(fields) ? canonicalJson(fields) : "";
}

/** The row with its Data, and as many further rows as that needs. */
function withData(row: RowContent, data: string, stamp: Stamp): RowContent[] {
  if (data === "") return [row];
  return (data.match(DATA_PIECES) ?? []).map((piece, index) => ({
    ...(index === 0 ? row : blankRow(stamp)),
    data: piece,
  }));
}

function noteRows({ kind, sentence, fields, result }: Note, stamp: Stamp, key?: string): RowContent[] {
  return withData({ ...blankRow(stamp), kind, memo: sentence }, dataOf({ ...fields, result, key }), stamp);
}

const PLACED_FIELDS = new Set(["account", "debit", "credit", "memo", "project", "foreign"]);

/** Whatever a line has that has no place of its own in a row. A rest pattern would slow every replay. */
function otherFieldsOf(line: Line): Fields | undefined {
  let others: Record<string, unknown> | undefined;
  for (const name in line) {
    const value = line[name as keyof Line];
    if (value !== undefined && !PLACED_FIELDS.has(name)) (others ??= {})[name] = value;
  }
  return others;
}

function entryRows(books: Books, entry: Entry, key?: string): RowContent[] {
  const { number, stamp, date, memo, ref, lines, ...entryData } = entry;
  const { digits } = books.company;
  const kind = kindOf(entry);
  return gather(lines, (line, index) => {
    const { account: code, debit, credit, memo: lineMemo, project, foreign } = line;
    // The other fields are nested, so that they never meet a field of the entry.
    const lineData = { foreign, line: otherFieldsOf(line) };
    const account = books.chart.get(code);
    const row: RowContent = {
      kind,
      entry: number,
      date,
      account: code,
      accountName: account?.name ?? "",
      debit: debit === 0n ? "" : toNumber(debit, digits),
      credit: credit === 0n ? "" : toNumber(credit, digits),
      memo,
      lineMemo: lineMemo ?? "",
      ref: ref ?? "",
      project: project ?? "",
      accountId: account?.id ?? "",
      recorded: stamp.at,
      by: stamp.by,
      data: "",
    };
    return withData(row, dataOf(index === 0 ? { ...lineData, key, ...entryData } : lineData), stamp);
  });
}

/** The rows of each of an accepted command's records. Its key goes with the first. */
export function encode({ books, records, key }: Accepted, stamp: Stamp): RowContent[][] {
  return records.map((record, index) => {
    const ownKey = index === 0 ? key : undefined;
    return "entry" in record ? entryRows(books, record.entry, ownKey) : noteRows(record.note, stamp, ownKey);
  });
}
