import { decide } from "../../../src/books/decide";
import { booksAfter, entry, STAMP, STARTED } from "../../support/books";

export const [JAN, FEB, MAR] = ["2026-01-31", "2026-02-28", "2026-03-31"];

/** The bank holds 9,500.00 at the end of January, and 9,000.00 at the end of February. */
export const BASE = booksAfter([
  ...STARTED,
  entry("2026-01-02", "1000", "3000", "10000"),
  entry("2026-01-10", "6000", "1000", "500"),
  entry("2026-02-10", "6000", "1000", "500"),
]);

export const after = (...commands) => booksAfter(commands, BASE);

/** Books with no entries, whose fiscal year starts on that month and day. */
export const yearFrom = (fiscalYearStart) => booksAfter([{ ...STARTED[0], fiscalYearStart }]);

/** The worked-out facts in the command's record. */
export const attestedBy = (books, command) => decide(books, command, STAMP).records[0].note.result;

export const item = (more) => ({
  do: "setChecklistItem",
  id: "a",
  from: "2026-01-15",
  title: "Count stock",
  ...more,
});
export const tick = (through, more) => ({ do: "tickChecklistItem", id: "a", through, ...more });
export const sign = (role, more) => ({ do: "signOff", through: FEB, role, name: "Sam", ...more });
