import { textOf } from "../layout";
import { bodyOf, type Table } from "../table";

/** The textbook's "Rent A/c ..... Dr." and "To Bank A/c", or "Dr. Rent" and "Cr. Bank". */
const SIDE_WORDS = /^\s*(to|by|dr\.?|cr\.?)\s+|[\s.…]+(dr|cr)\.?\s*$/i;

/** A journal that marks its accounts' sides in their names, without the marks. Where few have one, it is a Dr. Smith. */
export function withoutSideWords(table: Table): Table {
  const column = table.layout.roles.indexOf("account");
  const names = [...bodyOf(table)].flatMap((row) =>
    row.text("debit") + row.text("credit") === "" ? [] : row.text("account"),
  );
  const marked = new Set(names.filter((name) => SIDE_WORDS.test(name)));
  if (marked.size < 2 || marked.size * 3 < new Set(names).size) return table;
  const rows = table.rows.map((cells) => {
    const name = textOf(cells[column]);
    return marked.has(name) ? cells.with(column, name.replace(SIDE_WORDS, "")) : cells;
  });
  return { ...table, rows };
}
