import { NO_BOOKS } from "../../src/subjects/registry";
import { planImport } from "../../src/tasks/import/plan";
import { tableOfText } from "../../src/interchange/text-table";
import { toDecimal } from "../../src/values/money";
import { finish } from "../../src/values/progress";
import { booksAfter } from "../support/books";

/** A source from a text file's lines, or from a workbook's rows by sheet name. */
export function sourceOf(content, dateSystem = 1900) {
  if (typeof content === "string") return { name: "test.csv", tables: tableOfText("test.csv", content) };
  const sheets = Object.entries(content).map(([name, rows]) => ({ name, rows }));
  return { name: "test.xlsx", tables: { dateSystem, sheets } };
}

export function planOf(content, { books = NO_BOOKS, chart, dateSystem, ...choices } = {}) {
  const source = sourceOf(content, dateSystem);
  return finish(planImport({ source, chart: chart && sourceOf(chart), books, choices }));
}

/** Each finding of one severity, as "row: message" with rows counted from 1. */
export function said(plan, severity) {
  return plan.findings
    .filter((finding) => finding.severity === severity)
    .map(({ place, message }) => (place ? `${place.row + 1}: ${message}` : message));
}

/** The books after an import that must be ready. */
export function imported(content, options = {}) {
  const plan = planOf(content, options);
  if (!plan.commands) throw new Error(JSON.stringify([said(plan, "problem"), plan.questions]));
  return booksAfter(plan.commands, options.books);
}

/** Each entry as "date memo: account amount, …", debits positive. */
export function entriesOf(books) {
  return books.entries.toArray().map(({ date, memo, lines }) => {
    const amounts = lines.map(({ account, debit, credit }) => `${account} ${toDecimal(debit - credit, 2)}`);
    return `${date} ${memo}: ${amounts.join(", ")}`;
  });
}

/** Debits less credits by code, without the zeros. */
export function balancesOf(books) {
  const sums = new Map();
  for (const { account, debit, credit } of books.entries.toArray().flatMap(({ lines }) => lines)) {
    sums.set(account, (sums.get(account) ?? 0n) + debit - credit);
  }
  return Object.fromEntries(
    [...sums].filter(([, sum]) => sum !== 0n).map(([code, sum]) => [code, toDecimal(sum, 2)]),
  );
}
