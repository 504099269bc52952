import type { Books } from "../books/books";
import { isDebitNormal, labelOf, type Account } from "../books/chart/model";
import { labelOfSelection, selectAccounts } from "../reports/select-accounts";
import { activityOf, balanceOf, turnoverOf, type Scope } from "../books/ledger/queries";
import { Refused } from "../books/refusal";
import { sum } from "../kernel/balance";
import type { Value } from "../values/cell";
import type { Money } from "../values/money";
import { shorten } from "../values/text";
import { badArgument, gridOf, isBlank, optionalDay, optionalText, periodOf } from "./arguments";
import { booksOf, type Context } from "./context";
import type { Formula, Result, TracedFigure } from "./formula";
import { amountCell } from "./results";

/** One of the ways to total an account's postings. */
interface Measure {
  readonly label: string;
  readonly of: (books: Books, account: Account, scope: Scope) => Money;
  readonly isOnNormalSide: boolean;
  readonly includesClosing: boolean;
}

const BALANCE: Measure = { label: "Balance of", of: balanceOf, isOnNormalSide: true, includesClosing: true };
const ACTIVITY: Measure = {
  label: "Activity in",
  of: activityOf,
  isOnNormalSide: true,
  includesClosing: false,
};

function gross(side: "debits" | "credits", label: string): Measure {
  const of: Measure["of"] = (books, { code }, scope) => turnoverOf(books, code, scope)[side];
  return { label, of, isOnNormalSide: false, includesClosing: false };
}

/** Each cell's selector, or "" for a blank cell. */
export function selectorsOf({ chart }: Books, account: unknown): string[][] {
  const selectorOf = (cell: Value): string => (isBlank(cell) && !chart.has(String(cell)) ? "" : String(cell));
  const selectors = gridOf(account, "account").map((row) => row.map(selectorOf));
  const [first, ...more] = selectors.flat();
  if (first === "" && more.length === 0) throw badArgument("The account is blank. Give a code or a name.");
  return selectors;
}

/** Whether the accounts' normal side is the debit side. Refused when they have no one side. */
export function areDebitNormal(accounts: readonly Account[]): boolean {
  const debit = accounts.find(({ type }) => isDebitNormal(type));
  const credit = accounts.find(({ type }) => !isDebitNormal(type));
  if (!debit || !credit) return !credit;
  const [one, other] = [debit, credit].map((account) => shorten(labelOf(account), 50));
  const message = `${one} is normally a debit and ${other} a credit, so they have no one balance. Use WB.DEBITS and WB.CREDITS.`;
  throw new Refused("mixed-sides", message);
}

function projectOf({ projects }: Books, given: unknown): string | undefined {
  const id = optionalText(given, "project");
  if (id === undefined || projects.has(id)) return id;
  throw new Refused("unknown-project", `There is no project “${shorten(id, 60)}”. Check its id.`);
}

/** What BALANCE, ACTIVITY, DEBITS or CREDITS was asked. */
interface Question {
  readonly books: Books;
  readonly measure: Measure;
  readonly account: unknown;
  readonly scope: Scope;
}

function figureOf({ books, measure, scope }: Question, selector: string): TracedFigure {
  const accounts = selectAccounts(books.chart, selector);
  if (measure.isOnNormalSide) areDebitNormal(accounts);
  return {
    label: `${measure.label} ${labelOfSelection(books.chart, selector)}`,
    value: amountCell(books, sum(accounts.map((account) => measure.of(books, account, scope)))),
    trace: { ...scope, accounts: accounts.map(({ code }) => code), includesClosing: measure.includesClosing },
  };
}

function answer(question: Question): Result {
  const valueOf = (selector: string): Value => (selector === "" ? "" : figureOf(question, selector).value);
  const values = selectorsOf(question.books, question.account).map((row) => row.map(valueOf));
  return Array.isArray(question.account) ? values : (values[0]?.[0] ?? "");
}

function figuresOf(question: Question): TracedFigure[] {
  const selectors = selectorsOf(question.books, question.account).flat();
  return selectors.filter((selector) => selector !== "").map((selector) => figureOf(question, selector));
}

function asking(ask: (context: Context, given: readonly unknown[]) => Question): Formula {
  return {
    compute: (context, given) => answer(ask(context, given)),
    trace: (context, given) => figuresOf(ask(context, given)),
  };
}

function overAPeriod(measure: Measure): Formula {
  return asking((context, [account, from, to, project]) => {
    const books = booksOf(context);
    const scope = { ...periodOf(from, to, context.dateSystem), project: projectOf(books, project) };
    return { books, measure, account, scope };
  });
}

export const balance = asking((context, [account, asOf, project]) => {
  const books = booksOf(context);
  const scope = { to: optionalDay(asOf, "asOf", context.dateSystem), project: projectOf(books, project) };
  return { books, measure: BALANCE, account, scope };
});

export const activity = overAPeriod(ACTIVITY);
export const debits = overAPeriod(gross("debits", "Debits to"));
export const credits = overAPeriod(gross("credits", "Credits to"));
