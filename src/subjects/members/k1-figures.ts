import type { Books } from "../../books/books";
import { isTemporary } from "../../books/chart/model";
import { fiscalYearStart } from "../../books/company/model";
import { entriesIn } from "../../books/ledger/queries";
import { stands } from "../../books/entries/lookup";
import { midYearStart } from "../../books/periods/opening";
import { sum } from "../../kernel/balance";
import { net } from "../../kernel/entry";
import { longDay, type Day } from "../../values/day";
import { formatMoney, type Money } from "../../values/money";
import type { ReportPeriod } from "../../reports/report";
import type { RollForward } from "./capital";
import { guaranteedPayments, totalPaid, type GuaranteedPayment } from "./guaranteed";
import { holdersOf, type Holder, type YearToDate } from "./rules/model";
import { propertyContributions, type PropertyContribution } from "./tax-capital";
import { yearToDateOf } from "./queries";
import { equityOver, isShown } from "./equity-report";

/** Item L of Schedule K-1. */
export type Capital = Omit<RollForward, "member" | "broughtForward">;

export interface MemberFigures {
  readonly holder: Holder;
  readonly book: Capital;
  readonly tax: Capital;
  /** The entries by which they contributed property whose tax basis isn't in the asset register. */
  readonly withoutBasis: readonly number[];
  /** Undefined when they have no account for such payments. */
  readonly guaranteed?: Money;
}

export interface Worksheet {
  readonly members: readonly MemberFigures[];
  /** Why the worksheet is incomplete, each with its remedy. */
  readonly gaps: readonly string[];
}

/** What the books hold that bears on every member's figures. */
interface Facts {
  readonly period: ReportPeriod;
  readonly property: readonly PropertyContribution[];
  readonly payments: readonly GuaranteedPayment[];
}

/** The amounts from before the books began are in the opening balances, so they come out of the beginning. */
function withYearToDate(capital: RollForward, earlier?: YearToDate): Capital {
  const {
    contributedCash = 0n,
    contributedProperty = 0n,
    distributions = 0n,
    netIncome = 0n,
  } = earlier ?? {};
  const change = contributedCash + contributedProperty + netIncome - distributions;
  return {
    beginning: capital.beginning + capital.broughtForward - change,
    contributedCash: capital.contributedCash + contributedCash,
    contributedProperty: capital.contributedProperty + contributedProperty,
    netIncome: capital.netIncome + netIncome,
    transfers: capital.transfers,
    distributions: capital.distributions + distributions,
    ending: capital.ending,
  };
}

/** Contributed property counts at the member's basis (IRC §722), which is its value less the built-in gain. */
function atTaxBasis(book: Capital, property: readonly PropertyContribution[], from: Day): Capital {
  const gainOn = (parts: readonly PropertyContribution[]): Money =>
    sum(parts.map((part) => part.builtInGain));
  const [before, all] = [gainOn(property.filter(({ entry }) => entry.date < from)), gainOn(property)];
  return {
    ...book,
    beginning: book.beginning - before,
    contributedProperty: book.contributedProperty - (all - before),
    ending: book.ending - all,
  };
}

/** An amount given for the year to date takes the place of whatever the opening entries hold. */
function guaranteedTo(
  { name, guaranteedPayments: accounts }: Holder,
  facts: Facts,
  earlier?: Money,
): Money | undefined {
  if (accounts.length === 0) return earlier;
  const own = facts.payments.filter(
    ({ member, entry }) => member === name && !(entry.opening && earlier !== undefined),
  );
  return totalPaid(own) + (earlier ?? 0n);
}

function figuresOf(
  books: Books,
  holder: Holder,
  capital: RollForward,
  facts: Facts,
  earlier?: YearToDate,
): MemberFigures {
  const property = facts.property.filter(({ member }) => member === holder.name);
  const book = withYearToDate(capital, earlier);
  const unknown = property.filter(
    ({ entry, isBasisKnown }) => !isBasisKnown && !entry.reverses && stands(books, entry),
  );
  return {
    holder,
    book,
    tax: atTaxBasis(book, property, facts.period.from),
    withoutBasis: unknown.map(({ entry }) => entry.number),
    guaranteed: guaranteedTo(holder, facts, earlier?.guaranteedPayments),
  };
}

/** The day on which the books began, when that leaves out a part of the period. */
function startWithin(books: Books, { from, to }: ReportPeriod): Day | undefined {
  const day = midYearStart(books);
  return day && from < day && day <= to ? day : undefined;
}

function hasOpeningIncome(books: Books, day: Day): boolean {
  const lines = entriesIn(books, { to: day }).flatMap((entry) => (entry.opening ? entry.lines : []));
  return net(lines.filter(({ account }) => isTemporary(books.chart.get(account)?.type ?? "asset"))) !== 0n;
}

function startGaps(books: Books, start: Day, { from }: ReportPeriod, holders: readonly Holder[]): string[] {
  const began = `These books begin on ${longDay(start)}, part-way through the year.`;
  if (from > fiscalYearStart(books.company, start)) {
    return [`${began} Start the period on that day, or on the first day of the fiscal year.`];
  }
  const missing = holders.filter((holder) => !yearToDateOf(books.members, holder)).map(({ name }) => name);
  if (missing.length > 0) {
    return [`${began} Under Members, enter the year-to-date amounts for ${missing.join(", ")}.`];
  }
  const hasIncome = holders.some((holder) => yearToDateOf(books.members, holder)?.netIncome);
  if (!hasIncome || !hasOpeningIncome(books, start)) return [];
  return [
    "The opening entry has revenue and expenses, so the members' year-to-date net income counts twice. Clear it under Members.",
  ];
}

function allocationGaps(books: Books, rest: RollForward, unnamed: readonly GuaranteedPayment[]): string[] {
  const money = (amount: Money): string => formatMoney(amount, books.company.digits);
  const gaps: string[] = [];
  if (rest.netIncome !== 0n) {
    gaps.push(
      `${money(rest.netIncome)} of net income was closed into retained earnings. The preparer must allocate it.`,
    );
  } else if (rest.ending !== 0n) {
    gaps.push(
      `${money(rest.ending)} of equity is in no member's accounts. Move it to their capital with an entry.`,
    );
  }
  if (totalPaid(unnamed) !== 0n) {
    gaps.push(
      `${money(totalPaid(unnamed))} of guaranteed payments isn't assigned to one member. Set the member as each entry's party.`,
    );
  }
  return gaps;
}

export function k1Worksheet(books: Books, period: ReportPeriod): Worksheet {
  const { from, to } = period;
  const equity = equityOver(books, period);
  const facts = {
    period,
    property: propertyContributions(books, to),
    payments: guaranteedPayments(books, { from, to }),
  };
  const start = startWithin(books, period);
  const takesYearToDate = start !== undefined && from <= fiscalYearStart(books.company, start);

  const members = holdersOf(books.members).flatMap((holder) => {
    const capital = equity.members.find(({ member }) => member === holder.name);
    if (!capital || !isShown(books, period, capital)) return [];
    const earlier = takesYearToDate ? yearToDateOf(books.members, holder) : undefined;
    return [figuresOf(books, holder, capital, facts, earlier)];
  });
  const holders = members.map(({ holder }) => holder);
  const isOpeningReplaced =
    takesYearToDate &&
    holders.some((holder) => yearToDateOf(books.members, holder)?.guaranteedPayments !== undefined);
  const unnamed = facts.payments.filter(
    ({ member, entry }) => !member && !(entry.opening && isOpeningReplaced),
  );
  const gaps = [
    ...(start ? startGaps(books, start, period, holders) : []),
    ...allocationGaps(books, equity.rest, unnamed),
  ];
  return { members, gaps };
}
