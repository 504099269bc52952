import { decideAsRecorded } from "../../../src/books/decide";
import { netActivityOf } from "../../../src/books/ledger/queries";
import { NO_BOOKS } from "../../../src/subjects/registry";
import { planImport } from "../../../src/tasks/import/plan";
import { toDecimal } from "../../../src/values/money";
import { finish } from "../../../src/values/progress";
import { booksAfter, STAMP } from "../../support/books";

const HEADINGS = "Trans #,Type,Date,Num,Name,Memo,Account,Debit,Credit";

/** A journal report of two-line transactions. */
export function journalOf(transactions) {
  const rows = transactions.flatMap((each) => {
    const { id = "", type = "", date, ref = "", name = "", memo = "", amount } = each;
    const { debit = "Expenses:Rent", credit = "Assets:Bank" } = each;
    const start = [id, type, date, ref, name, memo];
    return [[...start, debit, amount, ""].join(), [...start, credit, "", amount].join()];
  });
  const hasIds = transactions.some(({ id }) => id !== undefined);
  return [HEADINGS, ...rows].map((row) => (hasIds ? row : row.replace(/^[^,]*,/, ""))).join("\n");
}

export function ledgerPlan(text, { books = NO_BOOKS, ...choices } = {}) {
  const source = { name: "test.journal", ledger: { name: "test.journal", text } };
  return finish(planImport({ source, books, choices }));
}

export const ledgerImported = (text, options = {}) =>
  booksAfter(ledgerPlan(text, options).commands, options.books);

export const answering = (kind, value, topic) => ({ answers: [{ kind, value, topic }] });

export const doubtsOf = ({ findings }, kind) => findings.filter((finding) => finding.kind === kind);

/** The books after a command that is replayed from the Journal. */
export function asRecorded(command, books) {
  const decision = decideAsRecorded(books, command, STAMP);
  if (!decision.ok) throw new Error(decision.refusals[0].message);
  return decision.books;
}

/** The release put the name in the memo, and kept no tag or section, nor more of an import than its name and size. */
export function asGivenByRelease({ party = "", parties, section, ...command }) {
  if (["addParty", "addDimension"].includes(command.do)) return [];
  if (command.do === "recordImport") return { do: command.do, name: command.name, entries: command.entries };
  if (command.do !== "post") return command;
  const memo = command.memo.includes(party) ? command.memo : `${party} – ${command.memo}`;
  return { ...command, memo, lines: command.lines.map(({ dimensions, ...line }) => line) };
}

/** The books that the release made of a file. */
export function asReleased({ commands }, books = NO_BOOKS) {
  const released = commands.flatMap(asGivenByRelease);
  const start = { ...books, format: 1 };
  return released.reduce((now, command) => asRecorded(command, now), start);
}

export function profitOf(books, year) {
  const accounts = books.chart.filter(({ type }) => type === "revenue" || type === "expense");
  const period = { from: `${year}-01-01`, to: `${year}-12-31` };
  return toDecimal(
    accounts.reduce((sum, { code }) => sum - netActivityOf(books, code, period), 0n),
    2,
  );
}
