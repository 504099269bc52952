import type { Value } from "../../../values/cell";
import { type Rows, textOf } from "../layout";
import { looksLikeAmount, looksLikeDate } from "./contents";
import type { Header } from "./header";

type Cells = readonly Value[];

/**
 * MYOB and Xero's older Journal Report head each entry with a row that has its date and narration in columns meant
 * for other things. These are the rows with a column added for each of the two. Undefined for any other table.
 */
export function withDateColumn(rows: Rows, headerRow: number, { roles }: Header): Rows | undefined {
  const [debit, credit] = [roles.indexOf("debit"), roles.indexOf("credit")];
  if (roles.includes("date") || debit < 0 || credit < 0) return undefined;
  // In a table without entry numbers, 45000 is likelier an account's code than a date.
  const mayBeDate = (value: Value): boolean =>
    looksLikeDate(value) && (typeof value === "string" || roles.includes("entry"));
  const isLine = (cells: Cells): boolean =>
    [debit, credit].some((column) => looksLikeAmount(cells[column] ?? ""));
  const dateIn = (cells: Cells): Value | undefined => {
    const id = cells[roles.indexOf("entry")];
    if (typeof id === "string" && looksLikeDate(id)) return id;
    return isLine(cells) ? undefined : cells.find((value, column) => roles[column] && mayBeDate(value));
  };
  const first = rows.find((cells, at) => at > headerRow && cells.some((value) => textOf(value) !== ""));
  if (!first || dateIn(first) === undefined) return undefined;

  const padded = (cells: Cells): Value[] => roles.map((_, column) => cells[column] ?? "");
  return rows.map((cells, at) => {
    if (at === headerRow) return [...padded(cells), "Date", "Narration"];
    if (at > headerRow && cells.join() === rows[headerRow]?.join()) return [];
    const date = at > headerRow ? dateIn(cells) : undefined;
    if (date === undefined) return cells;
    const words = cells.filter((value, column) => value !== date && roles[column] !== "entry").map(textOf);
    return [...padded([]), date, words.filter(Boolean).join(" ")];
  });
}
