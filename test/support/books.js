import { NO_BOOKS } from "../../src/subjects/registry";
import { decide } from "../../src/books/decide";
import { append, appendAsRecorded } from "../../src/journal/append";
import { portableSha256 } from "../../src/journal/sha256";
import { EMPTY_TIP } from "../../src/journal/empty-tip";
import { booksSheet } from "../../src/sheets/books-sheet";
import { journalSheet } from "../../src/sheets/journal-sheet";
import { isDateCell } from "../../src/values/cell";
import { toSerial } from "../../src/values/day";
import { finish } from "../../src/values/progress";

export const STAMP = { at: "2026-06-30T12:00:00Z", by: "Tester" };

export const account = (code, name, type, more) => ({ do: "addAccount", code, name, type, ...more });

/** A company with a small chart and no entries. */
export const STARTED = [
  { do: "create", name: "Example Co", currency: "USD" },
  account("1000", "Bank", "asset", { flow: "cash" }),
  account("2500", "Loan", "liability", { flow: "financing" }),
  account("3000", "Capital", "equity"),
  account("4000", "Sales", "revenue"),
  account("6000", "Rent", "expense"),
];

/** A two-line entry. */
export function entry(date, debit, credit, amount, more) {
  const lines = [
    { account: debit, debit: amount },
    { account: credit, credit: amount },
  ];
  return { do: "post", date, memo: "Entry", lines, ...more };
}

const reasonsOf = (refusals) => refusals.map(({ message }) => message).join(" ");

/** The books after the commands, all of which must be accepted. */
export function booksAfter(commands, start = NO_BOOKS) {
  return commands.reduce((books, command) => {
    const decision = decide(books, command, STAMP);
    if (!decision.ok) throw new Error(`${JSON.stringify(command)}: ${reasonsOf(decision.refusals)}`);
    return decision.books;
  }, start);
}

/** Empty when the command is accepted. */
export function refusalsOf(books, command) {
  return decide(books, command, STAMP).refusals ?? [];
}

export const codesOf = (books, command) => refusalsOf(books, command).map(({ code }) => code);

/** Each refusal as "code at field", or as its code alone when no field is at fault. */
export function faultsOf(books, command) {
  return refusalsOf(books, command).map(({ code, field }) =>
    field === undefined ? code : `${code} at ${field}`,
  );
}

/** All that the refusals say. */
export const messageOf = (books, command) => reasonsOf(refusalsOf(books, command));

/** The cautions of a command that must be accepted. */
export function cautionsOf(books, command) {
  const decision = decide(books, command, STAMP);
  if (!decision.ok) throw new Error(`${JSON.stringify(command)}: ${reasonsOf(decision.refusals)}`);
  return decision.cautions ?? [];
}

export const doubtsOf = (books, command) => cautionsOf(books, command).map(({ code }) => code);

/** The sentence in the Journal for a command that must be accepted. Replay compares it, so it is part of the format. */
export function sentenceOf(books, command) {
  const decision = decide(books, command, STAMP);
  if (!decision.ok) throw new Error(`${JSON.stringify(command)}: ${reasonsOf(decision.refusals)}`);
  return decision.records[0]?.note?.sentence;
}

/** A clerk whose time stands still and whose salts count up, so that rows are the same on every run. */
export function steadyClerk() {
  let salts = 0;
  return { stamp: STAMP, sha256: portableSha256, newSalt: () => String(++salts).padStart(32, "0") };
}

/**
 * The Journal after posting each command on its own. An array among them is posted together. With a format,
 * the records are of that format, as the version of its day wrote them.
 */
export function journalAfter(commands, format) {
  const clerk = steadyClerk();
  const write = format ? appendAsRecorded : append;
  let tip = format ? { ...EMPTY_TIP, books: { ...NO_BOOKS, format } } : EMPTY_TIP;
  const rows = [];
  for (const command of commands) {
    const posted = finish(write(tip, [command].flat(), clerk));
    if (!posted.ok) throw new Error(`${JSON.stringify(command)}: ${reasonsOf(posted.refusals)}`);
    tip = posted.tip;
    rows.push(...posted.rows);
  }
  return { tip, rows };
}

export function layoutsOf({ tip, rows }) {
  return [booksSheet(tip), journalSheet(rows, tip.books.company.digits)];
}

/** The cells that a reader would find in a workbook of that Journal: the Books sheet, then the Journal. */
export function workbookOf(journal, dateSystem = 1900) {
  const asRead = (cell) => (isDateCell(cell) ? toSerial(cell.day, dateSystem) : cell);
  const sheets = layoutsOf(journal).map(({ name, rows }) => ({
    name,
    rows: rows.map((row) => row.map(asRead)),
  }));
  return { dateSystem, sheets };
}
