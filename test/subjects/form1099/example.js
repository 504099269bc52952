import { worksheetOf } from "../../../src/subjects/form1099/worksheet";
import { account, booksAfter, entry } from "../../support/books";
import { MASON, START } from "../parties/example";

export { MASON };

/** Mason and Painter are on Form 1099-NEC. Bank has a debit card, and Due to members a member's check. */
export const BOOKS = booksAfter(
  [
    account("1200", "Receivables", "asset"),
    account("2000", "Payables", "liability"),
    account("2200", "Accrued", "liability"),
  ],
  START,
);

export const after = (...commands) => booksAfter(commands, BOOKS);
export const paid = (date, amount, more) => entry(date, "6000", "1000", amount, { ...MASON, ...more });
export const reverse = (number, date) => ({ do: "reverse", entry: number, date });
export const decision = (from, decided) => ({ do: "decide1099", ...MASON, from, decision: decided });
export const opening = (date) => entry(date, "1000", "3000", "9000", { opening: true });

export const W9 = { received: "2026-02-03", classification: "individual", tinType: "SSN", last4: "6789" };
export const recordW9 = (more) => ({ do: "recordW9", ...MASON, ...W9, ...more });
export const paidEarlier = (more) => ({ do: "setPayeeYearToDate", ...MASON, paid: "1300", ...more });

export const masonsLine = (books, to = "2026-12-31") =>
  worksheetOf(books, to).lines.find(({ party }) => party.name === "Mason");
