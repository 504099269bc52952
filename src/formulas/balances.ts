import type { Books } from "../books/books";
import { isDebitNormal, labelOf, type Account } from "../books/chart/model";
import { activityOf, balanceOf, netActivityOf, turnoverOf, type Scope } from "../books/ledger/queries";
import { Refused } from "../books/refusal";
import { sum } from "../kernel/balance";
import { labelOfSelection } from "../reports/select-accounts";
import type { Money } from "../values/money";
import { shorten } from "../values/text";
import { booksOf } from "./context";
import type { Formula, TracedFigure } from "./formula";
import { answerEach, questionsOf, type Asked, type Question } from "./questions";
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
const NET: Measure = {
  label: "Credits less debits in",
  of: (books, { code }, scope) => -netActivityOf(books, code, scope),
  isOnNormalSide: false,
  includesClosing: false,
};

function gross(side: "debits" | "credits", label: string): Measure {
  const of: Measure["of"] = (books, { code }, scope) => turnoverOf(books, code, scope)[side];
  return { label, of, isOnNormalSide: false, includesClosing: false };
}

/** Whether the accounts' normal side is the debit side. Refused when they have no one side. */
export function areDebitNormal(accounts: readonly Account[]): boolean {
  const debit = accounts.find(({ type }) => isDebitNormal(type));
  const credit = accounts.find(({ type }) => !isDebitNormal(type));
  if (!debit || !credit) return !credit;
  const [one, other] = [debit, credit].map((account) => shorten(labelOf(account), 50));
  const message = `${one} is normally a debit and ${other} a credit, so they have no one balance. Use WB.NET, or WB.DEBITS and WB.CREDITS.`;
  throw new Refused("mixed-sides", message);
}

function valueOf(books: Books, measure: Measure, { accounts, scope }: Question): number {
  if (measure.isOnNormalSide) areDebitNormal(accounts);
  return amountCell(books, sum(accounts.map((account) => measure.of(books, account, scope))));
}

function figureOf(books: Books, measure: Measure, question: Question): TracedFigure {
  const { selector, accounts, scope } = question;
  return {
    label: `${measure.label} ${labelOfSelection(books.chart, selector)}`,
    value: valueOf(books, measure, question),
    trace: { ...scope, accounts: accounts.map(({ code }) => code), includesClosing: measure.includesClosing },
  };
}

function totalling(measure: Measure, askedBy: (given: readonly unknown[]) => Asked): Formula {
  return {
    compute(context, given) {
      const books = booksOf(context);
      return answerEach(books, askedBy(given), context.dateSystem, (each) => valueOf(books, measure, each));
    },
    trace(context, given) {
      const books = booksOf(context);
      const questions = questionsOf(books, askedBy(given), context.dateSystem).flat();
      return questions.flatMap((question) => (question ? [figureOf(books, measure, question)] : []));
    },
  };
}

const overAPeriod = ([account, from, to, filter]: readonly unknown[]): Asked => ({
  account,
  from,
  to,
  filter,
});

export const balance = totalling(BALANCE, ([account, to, filter]) => ({
  account,
  to,
  filter,
  nameOfTo: "asOf",
}));
export const activity = totalling(ACTIVITY, overAPeriod);
export const net = totalling(NET, overAPeriod);
export const debits = totalling(gross("debits", "Debits to"), overAPeriod);
export const credits = totalling(gross("credits", "Credits to"), overAPeriod);
