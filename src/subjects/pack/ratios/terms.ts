import type { Books } from "../../../books/books";
import { labelOf, type Account, type AccountType } from "../../../books/chart/model";
import { givenSectionOf, hasSections } from "../../../books/chart/sections";
import { reversalOf } from "../../../books/entries/lookup";
import type { Entry } from "../../../books/entries/model";
import { postingsOf } from "../../../books/ledger/queries";
import { takeoverDay } from "../../../books/periods/opening";
import { positivePart } from "../../../kernel/amounts";
import { sum } from "../../../kernel/balance";
import { net } from "../../../kernel/entry";
import type { ReportPeriod } from "../../../reports/report";
import { longDay, type Day } from "../../../values/day";
import { groupsByKey } from "../../../values/lists";
import type { Money } from "../../../values/money";
import { PARTS, type Part } from "../rules/model";
import { heldSpan, spanStart } from "../spans";
import {
  accountsIn,
  accountsOfType,
  activityTotal,
  balanceTotal,
  cashAccounts,
  earningsTotal,
  equityTotal,
  netCash,
} from "../totals";
import { isKnownToBooks, overlookedAccount, PART_NAMES, partAccounts } from "./parts";

/** A figure that ratios are made of, with what stands in the way of relying on it. Each reason is a sentence. */
export interface Term {
  readonly amount: Money;
  /** With any, the amount means nothing. */
  readonly lacks: readonly string[];
  /** With any, it may be shown, and no covenant is tested on it. */
  readonly doubts: readonly string[];
}

const MOST_NAMED = 3;

const known = (amount: Money): Term => ({ amount, lacks: [], doubts: [] });

/** An amount that is worked out from others, and is no surer than they are. */
export function derived(amount: Money, ...from: readonly Omit<Term, "amount">[]): Term {
  return {
    amount,
    lacks: [...new Set(from.flatMap(({ lacks }) => lacks))],
    doubts: [...new Set(from.flatMap(({ doubts }) => doubts))],
  };
}

export const plus = (a: Term, b: Term): Term => derived(sum([a.amount, b.amount]), a, b);
export const less = (a: Term, b: Term): Term => derived(sum([a.amount, -b.amount]), a, b);

type Standing = Omit<Term, "amount">;
const SURE: Standing = { lacks: [], doubts: [] };
const lacking = (reason: string): Standing => ({ ...SURE, lacks: [reason] });
const doubting = (reason: string): Standing => ({ ...SURE, doubts: [reason] });

/** An account with no section takes the first of its type, which would make a machine a current asset. */
function standingOfSections(books: Books, type: AccountType, figureOf: (one: Account) => Money): Standing {
  if (!hasSections(books.chart)) return lacking("The accounts have not been given sections.");
  const unplaced = accountsOfType(books, type).filter(
    (account) =>
      !givenSectionOf(books.chart, account) && !isKnownToBooks(books, account) && figureOf(account) !== 0n,
  );
  if (unplaced.length === 0) return SURE;
  const others = unplaced.length > MOST_NAMED ? " and others" : "";
  return doubting(
    `No section has been given to ${unplaced.slice(0, MOST_NAMED).map(labelOf).join(", ")}${others}.`,
  );
}

function standingOfPart(books: Books, part: Part, to: Day): Standing {
  const name = PART_NAMES[part].toLowerCase();
  const unanswered = PARTS.filter((each) => !books.packs.parts.has(each));
  if (unanswered.includes(part)) {
    const names = unanswered.map((each) => PART_NAMES[each].toLowerCase());
    return lacking(`The books don't say which accounts are: ${names.join(", ")}.`);
  }
  const overlooked = overlookedAccount(books, part, to);
  if (!overlooked) return SURE;
  return doubting(`${labelOf(overlooked)} was added or merged after the accounts for ${name} were chosen.`);
}

/** Opening balances may hold the results of months that lie before the twelve. */
function standingOfYear(books: Books, { from, to }: ReportPeriod): Standing {
  const start = spanStart(books, "twelveMonths", to);
  if (from > start) {
    const rest = books.rollover.carried ? ", since an earlier workbook holds the days before" : "";
    return doubting(`The results run from ${longDay(from)}${rest}, which is less than twelve months.`);
  }
  const tookOver = takeoverDay(books);
  if (tookOver === undefined || tookOver < start) return SURE;
  const opened = postingsOf(
    books,
    accountsOfType(books, "revenue", "expense").map(({ code }) => code),
    { from, to },
  );
  if (tookOver === start && !opened.some(({ entry }) => entry.opening)) return SURE;
  return doubting(
    `The books begin with balances at ${longDay(tookOver)}, so they hold less than twelve months.`,
  );
}

/** Whether an entry had its effect on the day. A reversal has none of its own. */
function countsOn(books: Books, entry: Entry, day: Day): boolean {
  const reversal = reversalOf(books, entry);
  return !reversal || reversal.date > day || !countsOn(books, reversal, day);
}

/** Entry by entry, so that a new loan hides no repayment, and moving a part to current liabilities is none. */
function principalRepaid(books: Books, loans: readonly Account[], period: ReportPeriod): Money {
  const postings = postingsOf(
    books,
    loans.map(({ code }) => code),
    period,
  );
  const repayments = [...groupsByKey(postings, ({ entry }) => entry)]
    .filter(([entry]) => entry.reverses === undefined && !entry.opening && countsOn(books, entry, period.to))
    .map(([, own]) => positivePart(net(own.map(({ line }) => line))));
  return sum(repayments);
}

function positionTerms(books: Books, to: Day) {
  const balance = (accounts: readonly Account[]): Money => balanceTotal(books, accounts, to).amount;
  const placed = (type: AccountType): Standing => standingOfSections(books, type, (one) => balance([one]));
  const part = (name: Part): Term =>
    derived(balance(partAccounts(books, name) ?? []), standingOfPart(books, name, to));
  const cash = cashAccounts(books);
  const marked = cash.length > 0 ? SURE : lacking("No account is marked as cash.");
  const current = accountsIn(books, "currentAsset");
  const quick = new Set([...cash, ...(partAccounts(books, "receivables") ?? [])]);
  return {
    cash: derived(netCash(books, to).amount, marked),
    quickAssets: derived(
      balance(current.filter((account) => quick.has(account))),
      marked,
      part("receivables"),
      placed("asset"),
    ),
    currentAssets: derived(balance(current), placed("asset")),
    currentLiabilities: derived(balance(accountsIn(books, "currentLiability")), placed("liability")),
    liabilities: known(balance(accountsOfType(books, "liability"))),
    equity: known(equityTotal(books, to).amount),
    receivables: part("receivables"),
    inventory: part("inventory"),
    intangibles: part("intangibles"),
    payables: part("payables"),
    loans: part("loans"),
  };
}

function resultTerms(books: Books, period: ReportPeriod) {
  const year = standingOfYear(books, period);
  const activity = (accounts: readonly Account[]): Money => activityTotal(books, accounts, period).amount;
  const placed = (type: AccountType): Standing => standingOfSections(books, type, (one) => activity([one]));
  const [revenue, expenses] = [placed("revenue"), placed("expense")];
  const part = (name: Part, amountOf = activity): Term =>
    derived(amountOf(partAccounts(books, name) ?? []), standingOfPart(books, name, period.to), year);
  return {
    sales: derived(activity(accountsIn(books, "sales")), revenue, year),
    costOfSales: derived(activity(accountsIn(books, "costOfSales")), expenses, year),
    operatingExpenses: derived(activity(accountsIn(books, "operatingExpense")), expenses, year),
    incomeTax: derived(activity(accountsIn(books, "incomeTax")), expenses, year),
    netIncome: derived(
      earningsTotal(books, accountsOfType(books, "revenue", "expense"), period).amount,
      year,
    ),
    interest: part("interest"),
    depreciation: part("depreciation"),
    principal: part("loans", (loans) => principalRepaid(books, loans, period)),
  };
}

export type Terms = ReturnType<typeof positionTerms> &
  ReturnType<typeof resultTerms> & {
    /** That of the results: the twelve months to the day, or as much of them as the books hold. */
    readonly period: ReportPeriod;
  };

export function termsOn(books: Books, to: Day): Terms {
  const period = heldSpan(books, "twelveMonths", to);
  return { ...positionTerms(books, to), ...resultTerms(books, period), period };
}
