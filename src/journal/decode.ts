import { isFields, parseJson, type Fields } from "../values/json";
import { CONTINUED, type Row } from "./row";

/** A row with all of its Data. */
export interface WholeRow {
  readonly row: Row;
  readonly data: Fields;
}

/** Joins continued Data. What isn't a JSON object reads as empty, and so fails when the row is written again. */
export function joinData(rows: readonly Row[]): WholeRow[] {
  const joined: { row: Row; text: string }[] = [];
  for (const row of rows) {
    const above = joined.at(-1);
    if (above && row.kind === CONTINUED) above.text += row.data;
    else joined.push({ row, text: row.data });
  }
  return joined.map(({ row, text }) => {
    const data = text === "" ? undefined : parseJson(text);
    return { row, data: isFields(data) ? data : {} };
  });
}

function columnsOf({ row, data: { foreign } }: WholeRow): Fields {
  const { account, debit, credit, lineMemo: memo, project } = row;
  if (foreign !== undefined)
    return { account, side: debit === "" ? "credit" : "debit", foreign, memo, project };
  if (debit === "") return { account, credit: String(credit), memo, project };
  return { account, debit: String(debit), memo, project };
}

function lineOf(whole: WholeRow): Fields {
  const { line } = whole.data;
  return isFields(line) ? { ...line, ...columnsOf(whole) } : columnsOf(whole);
}

/**
 * The command that a command's rows claim to record, read from its first record. Nothing here is trusted:
 * replay decides the command afresh and must get the same rows.
 */
export function decode(rows: readonly Row[]): Fields {
  const wholeRows = joinData(rows);
  const [first] = wholeRows;
  if (!first) return {};
  const { kind, entry, date, memo, ref } = first.row;
  if (entry === "") {
    const { result, ...fields } = first.data;
    return { ...fields, do: kind };
  }
  const { foreign, line, reverses, ...fields } = first.data;
  if (reverses !== undefined) return { do: "reverse", entry: reverses, date, memo, key: fields.key };
  return { ...fields, do: "post", date, memo, ref, lines: wholeRows.map(lineOf) };
}
