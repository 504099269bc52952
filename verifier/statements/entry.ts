import type { Dealing } from "../../src/books/entries/dealing";
import { entryNumbered } from "../../src/books/entries/lookup";
import { locate } from "../../src/journal/locate";
import { columnOf } from "../../src/journal/row";
import { runReport } from "../../src/reports/catalog";
import type { Report, ReportRow } from "../../src/reports/report";
import type { Source } from "./source";

/** "Rows 7 to 9 of the sheet “Journal”", as Excel numbers them. They may lie apart if the sheet was sorted. */
function placeInJournal({ delivery }: Source, number: number): string {
  const { name = "", rows = [] } = locate(delivery.sheets).journal ?? {};
  const column = columnOf("entry");
  const found = rows.flatMap((cells, index) => (cells[column] === number ? [index + 1] : []));
  const [first = 0, last = 0] = [found[0], found.at(-1)];
  const listed = last - first + 1 === found.length ? `${first} to ${last}` : found.join(", ");
  return `Rows ${listed} of the sheet “${name}”`;
}

function dealingNotes({ party, parties = [], method }: Dealing): string[] {
  const names = [...(party ? [party] : []), ...parties.map((share) => share.party)];
  return [
    ...(names.length > 0 ? [`With ${names.join(", ")}`] : []),
    ...(method ? [`Paid by ${method}`] : []),
  ];
}

/** The entry's voucher, which says who recorded it and when, and then where to find it in the workbook. */
export function wholeEntry(source: Source, number: number): Report {
  const { books } = source.tip;
  // The report would take the number for a command's key, if one is spelled the same.
  const voucher = runReport({ ...books, keys: books.keys.clear() }, { name: "entry", of: String(number) });
  const notes = [...dealingNotes(entryNumbered(books, number) ?? {}), placeInJournal(source, number)].map(
    (note): ReportRow => ({
      role: "note",
      depth: 0,
      cells: voucher.columns.map((_, column) => (column === 0 ? note : "")),
    }),
  );
  return { ...voucher, rows: [...voucher.rows, ...notes] };
}
