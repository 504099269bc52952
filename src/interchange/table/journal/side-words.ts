import { most, roughAmount } from "../guess/contents";
import type { Side } from "../headings";
import { bodyOf, type Table } from "../table";

/** The textbook's "Rent A/c ..... Dr." and "To Bank A/c", or "Dr. Rent" and "Cr. Bank". */
const MARKS: Record<Side, RegExp> = {
  debit: /^(dr\.?|by)\s+|[\s.…]+dr\.?$/i,
  credit: /^(to|cr\.?)\s+|[\s.…]+cr\.?$/i,
};

/** A journal without the marks that it puts in most of one side's accounts. Where few have one, it is a Dr. Smith. */
export function withoutSideWords(table: Table): Table {
  const rows = [...table.rows];
  const named = [...bodyOf(table)].filter((row) => row.text("account") !== "");
  for (const side of ["debit", "credit"] as const) {
    const own = named.filter((row) => row.text(side) !== "");
    if (!own.some((row) => MARKS[side].test(row.text("account")))) continue;
    const posting = own.filter((row) => roughAmount(row.value(side)) !== 0n);
    if (!most(posting, (row) => MARKS[side].test(row.text("account")))) continue;
    for (const row of posting) {
      rows[row.index] = row.cells.with(row.column("account"), row.text("account").replace(MARKS[side], ""));
    }
  }
  return { ...table, rows };
}
