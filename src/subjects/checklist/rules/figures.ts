import { OrderedMap } from "immutable";
import { carriedPartOf } from "../../../books/rollover/cut-over";
import { normalBalance, sum } from "../../../kernel/balance";
import { isLargeChange } from "../../../kernel/review";
import { addDays, type Day } from "../../../values/day";
import type { Money } from "../../../values/money";
import type { Books } from "../../../books/books";
import {
  accountsOf,
  familyOf,
  flatten,
  isDebitNormal,
  isTemporary,
  outline,
  type Account,
} from "../../../books/chart/model";
import { fiscalYearStart } from "../../../books/company/model";
import { activityOf, balanceOf, netActivityOf } from "../../../books/ledger/queries";
import type { Covered, Threshold, WorkpaperTie } from "./model";
import { versionOn } from "../../../values/versions";
import { hasPriorPeriod, periodStart } from "./period";

/** What the statements show on the day: a balance, or the year to date for revenue and expenses. */
export function statementFigure(books: Books, account: Account, to: Day): Money {
  return isTemporary(account.type)
    ? activityOf(books, account, { from: fiscalYearStart(books.company, to), to })
    : balanceOf(books, account, { to });
}

/** The ledger's side of a tie-out, with subaccounts, in the sign that the workpaper uses. */
export function tiedFigure(books: Books, { account: code, oppositeSign }: WorkpaperTie, to: Day): Money {
  const account = books.chart.get(code);
  const family = account ? familyOf(books.chart, account) : [];
  return normalBalance(sum(family.map((member) => statementFigure(books, member, to))), !oppositeSign);
}

export interface Movement {
  readonly prior: Money;
  readonly now: Money;
}

/** Revenue and expenses compare two periods' activity, and the rest two balances. A close moves nothing. */
export function movementOf(books: Books, account: Account, to: Day): Movement {
  const from = periodStart(books.company, to);
  const before = addDays(from, -1);
  const activity = activityOf(books, account, { from, to });
  if (isTemporary(account.type)) {
    const prior = activityOf(books, account, { from: periodStart(books.company, before), to: before });
    return { prior, now: activity };
  }
  const prior = balanceOf(books, account, { to: before });
  return { prior, now: prior + activity };
}

export function thresholdOn({ checklists, company }: Books, through: Day): Threshold {
  const usual = { amount: 1_000n * 10n ** BigInt(company.digits), percent: 20 };
  return versionOn(checklists.thresholds, through) ?? usual;
}

/** All that a sign-off covers, in the order that the accounts were added. */
export function coveredFigures(books: Books, to: Day): OrderedMap<string, Covered> {
  const [yearStart, start] = [fiscalYearStart(books.company, to), periodStart(books.company, to)];
  const figures = accountsOf(books.chart).map(({ code }): [string, Covered] => {
    const since = (from: Day): Money => netActivityOf(books, code, { from, to });
    // The balances brought forward stand for the earlier workbook's years, which can't change.
    const ever = netActivityOf(carriedPartOf(books), code, { to });
    return [code, { ever, year: since(yearStart), period: since(start) }];
  });
  return OrderedMap(figures.filter(([, { ever, year, period }]) => ever || year || period));
}

export function onNormalSide(account: Account, netDebit: Money): Money {
  return normalBalance(netDebit, isDebitNormal(account.type));
}

/** In the order of the chart. The books' first period has none before it to be compared with. */
export function largeMovements(books: Books, through: Day): (Movement & { readonly account: Account })[] {
  if (!hasPriorPeriod(books, through)) return [];
  const { amount, percent } = thresholdOn(books, through);
  return flatten(outline(books.chart))
    .map((account) => ({ account, ...movementOf(books, account, through) }))
    .filter(({ prior, now }) => isLargeChange(prior, now, amount, BigInt(percent)));
}
