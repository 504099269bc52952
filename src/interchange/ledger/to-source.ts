import { CURRENCY_DIGITS, digitsOf } from "../../values/currency";
import { isDay } from "../../values/day";
import type { Finding, Question, SourceEntry, SourceJournal, SourceLine } from "../source";
import { atCost, roundCosts, type Home } from "./at-cost";
import { readDate } from "./dates";
import { otherDialect, problemsOf, readAs, readJournal, type Journal } from "./evaluate";
import {
  attempt,
  describeAmount,
  LineProblem,
  type JournalFile,
  type Posting,
  type ReadOptions,
  type Transaction,
} from "./journal";
import { decimalOf, minus, signOf } from "./rational";
import { readNotes } from "./tags";

export interface ImportOptions extends ReadOptions {
  /** The books' ISO 4217 code. Without it, the journal's most used commodity is taken for the currency. */
  readonly currency?: string;
  /** The names of the books' dimensions. A tag with such a name is read as that dimension. */
  readonly dimensions?: readonly string[];
}

/** Symbols that only one currency has. */
const CODES_BY_SYMBOL = new Map([
  ["€", "EUR"],
  ["£", "GBP"],
  ["₹", "INR"],
  ["R$", "BRL"],
]);

/** Ledger's `[DATE]` or hledger's `date:DATE`, in a comment. */
const OWN_DATE = /\[(\d+[-/.][-/.\d]+)[=\]]|(?:^|[\s,])date:\s*(\d+[-/.][-/.\d]+)/;

/** A Ledger or hledger journal in one currency, for the import plan. Every fault is a finding, never thrown. */
export function readLedgerSource(file: JournalFile, options: ImportOptions = {}): SourceJournal {
  const journal = readJournal(file, options);
  const commodity = homeCommodity(journal, options.currency);
  const currency = options.currency ?? codeOf(commodity);
  const home = { commodity, digits: digitsOf(currency) };
  const findings = [...journal.findings, ...disagreement(journal, file, options)];
  const entries: SourceEntry[] = [];
  for (const transaction of journal.transactions) {
    attempt(findings, transaction.place, () =>
      entries.push(entryOf(transaction, home, journal, options.dimensions)),
    );
  }
  findings.push(...remarks(journal, home));
  return {
    entries,
    accounts: journal.accounts,
    currency,
    totals: [],
    findings,
    questions: questionsOf(journal),
  };
}

function codeOf(commodity: string): string | undefined {
  return CURRENCY_DIGITS.has(commodity) ? commodity : CODES_BY_SYMBOL.get(commodity);
}

function symbolOf(currency: string, currencyDisplay: "symbol" | "narrowSymbol"): string {
  const parts = new Intl.NumberFormat("en-US", {
    style: "currency",
    currency,
    currencyDisplay,
  }).formatToParts(0);
  return parts.find(({ type }) => type === "currency")?.value ?? currency;
}

function homeCommodity({ transactions }: Journal, currency: string | undefined): string {
  const postings = transactions.flatMap((transaction) => transaction.postings).filter(isMoving);
  const uses = new Map(postings.map(({ amount }) => [amount.commodity, 0]));
  for (const { cost, lotPrice, amount } of postings) {
    const { commodity } = cost ?? lotPrice ?? amount;
    uses.set(commodity, (uses.get(commodity) ?? 0) + 1);
  }
  if (currency === undefined) return [...uses].sort((a, b) => b[1] - a[1])[0]?.[0] ?? "";
  // Only one spelling counts: beside "CAD", a "$" is likely another dollar.
  const spellings = [currency, symbolOf(currency, "symbol"), symbolOf(currency, "narrowSymbol"), ""];
  return spellings.find((spelling) => uses.has(spelling)) ?? currency;
}

function isMoving({ amount }: Posting): boolean {
  return signOf(amount.quantity) !== 0;
}

function checkPosting({ kind, amount, notes, place }: Posting, transaction: Transaction): void {
  if (kind === "unbalanced" && signOf(amount.quantity) !== 0) {
    throw new LineProblem(
      "A posting in parentheses has no other side, so double-entry books can't hold it. Give it one, or remove it.",
      place,
    );
  }
  const year = Number(transaction.date.slice(0, 4));
  for (const note of [...notes, ...transaction.notes]) {
    const [, bracketed, tagged] = OWN_DATE.exec(note) ?? [];
    const date = bracketed ?? tagged;
    if (
      date &&
      !note.includes("::") &&
      readDate(date, { year, dateFormat: undefined }) !== transaction.date
    ) {
      throw new LineProblem(
        `A comment dates this posting ${date}, and an entry has one date. Remove that date, or make two entries through a clearing account.`,
        place,
      );
    }
  }
}

function entryOf(
  transaction: Transaction,
  home: Home,
  { dialect }: Journal,
  dimensions?: readonly string[],
): SourceEntry {
  const { date, code, description, notes, place } = transaction;
  if (!isDay(date)) throw new LineProblem("The books take no date before March 1, 1900. Correct the date.");
  for (const posting of transaction.postings) checkPosting(posting, transaction);
  // Nothing of any commodity is nothing of the currency.
  const postings = transaction.postings.map((posting) =>
    !isMoving(posting) && !posting.cost
      ? { ...posting, amount: { ...posting.amount, commodity: home.commodity } }
      : posting,
  );
  const shared = readNotes(notes, dimensions).tags;
  const lines = roundCosts(atCost(postings, home, dialect), home).map(({ posting, value }): SourceLine => {
    const original = posting.amount.commodity === home.commodity ? [] : [describeAmount(posting.amount)];
    const own = readNotes(posting.notes, dimensions);
    const memo = [...original, ...own.remarks].filter(Boolean).join("; ") || undefined;
    const all = [...own.tags, ...shared.filter(({ name }) => own.tags.every((tag) => tag.name !== name))];
    const tags = all.length > 0 ? all : undefined;
    return { account: posting.account, amount: decimalOf(value), memo, tags, place: posting.place };
  });
  const memo = [description, ...notes].filter(Boolean).join("; ");
  const name = description.split("|")[0]?.trim() || undefined;
  return { date, memo, ref: code || undefined, name, lines, place };
}

function remarks({ transactions }: Journal, home: Home): Finding[] {
  const postings = transactions.flatMap((transaction) => transaction.postings);
  const moving = postings.filter(isMoving);
  const atFirst = (posting: Posting | undefined, message: string): Finding[] =>
    posting ? [{ severity: "warning", message, place: posting.place }] : [];
  return [
    ...atFirst(
      moving.find(({ kind }) => kind === "balanced"),
      "Postings in square brackets become ordinary lines. Remove them first if they are only a budget.",
    ),
    ...atFirst(
      moving.find(({ amount }) => amount.commodity !== home.commodity),
      "Other commodities come in at their cost, rounded to the currency. Each line's memo keeps the quantity.",
    ),
  ];
}

/** A warning when the other program reads the journal too, and comes to another balance. */
function disagreement(journal: Journal, file: JournalFile, options: ReadOptions): Finding[] {
  if (problemsOf(journal).length > 0) return [];
  const other = readAs(otherDialect(journal.dialect), file, options);
  if (problemsOf(other).length > 0) return [];
  const isDisputed = ({ account, amount: { commodity } }: Posting): boolean => {
    const [ours, theirs] = [journal, other].map(({ balances }) => balances.get(account)?.of(commodity));
    return !ours || !theirs || signOf(minus(ours, theirs)) !== 0;
  };
  const posting = journal.transactions.flatMap(({ postings }) => postings).find(isDisputed);
  if (!posting) return [];
  const ending = other.dialect === "Ledger" ? ".ledger" : ".journal";
  const message = `Ledger and hledger give ${posting.account} different balances. This is ${journal.dialect}'s reading; for ${other.dialect}'s, end the file's name in ${ending}.`;
  return [{ severity: "warning", message, place: posting.place }];
}

function questionsOf({ styles }: Journal): Question[] {
  const guess = styles.unsettledGuess();
  if (!guess) return [];
  const answers = [
    { value: ".", label: "A point, as in 1,234.56" },
    { value: ",", label: "A comma, as in 1.234,56" },
  ];
  const message = `${guess.text} can be read in two ways. Which decimal mark does the journal use?`;
  return [{ choice: "decimalMark", message, answers, place: guess.place }];
}
