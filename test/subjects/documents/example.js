import { openAmount } from "../../../src/subjects/documents/rules/lookup";
import { runReport } from "../../../src/reports/catalog";
import { account, booksAfter, STARTED } from "../../support/books";

export const SET_UP = [
  ...STARTED,
  account("4100", "Fees", "revenue"),
  account("4900", "Discounts", "revenue"),
  account("6900", "Bad debts", "expense"),
  account("2400", "Sales tax", "liability"),
  { do: "addParty", name: "Ada", roles: ["customer"] },
  { do: "addParty", name: "Bo", roles: ["vendor"] },
];

export const booksWith = (...commands) => booksAfter([...SET_UP, ...commands]);

export function invoice(id, date, amount, more) {
  return {
    do: "invoice",
    id,
    party: "Ada",
    date,
    terms: "Net 30",
    lines: [{ account: "4000", amount }],
    ...more,
  };
}

export function bill(id, date, amount, more) {
  return {
    do: "bill",
    id,
    party: "Bo",
    date,
    terms: "Net 30",
    lines: [{ account: "6000", amount }],
    ...more,
  };
}

export function creditNote(id, date, amount, more) {
  return { do: "creditNote", id, party: "Ada", date, lines: [{ account: "4900", amount }], ...more };
}

export const pay = (document, date, amount, more) => ({
  do: "pay",
  document,
  date,
  amount,
  account: "1000",
  ...more,
});
export const reverse = (entry, date) => ({ do: "reverse", entry, date });

export const figuresOf = (books, name, request) =>
  Object.fromEntries(runReport(books, { name, ...request }).figures);

/** The latest entry as [account, debits less credits]. */
export const lastLines = (books) =>
  books.entries.last().lines.map(({ account, debit, credit }) => [account, debit - credit]);

export function vendorCredit(id, date, amount, more) {
  return { do: "vendorCredit", id, party: "Bo", date, lines: [{ account: "6000", amount }], ...more };
}

export function writeOff(document, date, amount, more) {
  return { do: "writeOff", document, date, amount, account: "6900", ...more };
}

export function applyCredit(credit, document, date, amount) {
  return { do: "applyCredit", credit, document, date, amount };
}

export function item(id, amount, more) {
  return { id, party: "Ada", date: "2025-11-01", amount, account: "4000", ...more };
}

export const list = (...items) => ({ do: "listOpenItems", role: "receivables", asOf: "2025-12-31", items });

export const numbered = (books, id) => books.documents.byId.get(id);
export const openOn = (books, id, day) => openAmount(books, numbered(books, id), day);
