import type { Books } from "../../books/books";
import { accountsOf, isTemporary, type Account } from "../../books/chart/model";
import { PARTY, PROJECT } from "../../books/dimensions/model";
import type { PostedLine } from "../../books/ledger/ledger";
import { netDebitOf, postingsOf, turnoverOf } from "../../books/ledger/queries";
import { sourceOf, staysWithinEquity } from "../../books/entries/lookup";
import { Refused } from "../../books/refusal";
import { sum } from "../../kernel/balance";
import { net } from "../../kernel/entry";
import { addDays, type Day } from "../../values/day";
import type { Money } from "../../values/money";
import { moneyColumn, ReportBuilder, textColumn } from "../../reports/builder";
import { requireFooting } from "../../reports/checks";
import { refuseFilterBy } from "../../reports/filtered";
import { forPeriod } from "../../reports/periods";
import type { ReportDefinition, ReportPeriod } from "../../reports/report";
import { distributionsSwept, rollForwards, type RollForward } from "./capital";
import { EQUITY_FIGURES } from "./locked";
import { equityAccountsOf, holdersOf } from "./rules/model";

interface Step {
  readonly header: string;
  readonly of: (capital: RollForward) => Money;
  readonly isRare?: boolean;
}

const STEPS: readonly Step[] = [
  { header: "Beginning", of: ({ beginning }) => beginning },
  { header: "Brought forward", of: ({ broughtForward }) => broughtForward, isRare: true },
  { header: "Contributions", of: (capital) => capital.contributedCash + capital.contributedProperty },
  { header: "Net income (loss)", of: ({ netIncome }) => netIncome },
  { header: "Distributions", of: ({ distributions }) => -distributions },
  { header: "Transfers", of: ({ transfers }) => transfers, isRare: true },
];

/** The equity that is in no member's accounts, such as retained earnings. */
function unallocated(books: Books, { from, to }: ReportPeriod, members: readonly RollForward[]): RollForward {
  const accounts = accountsOf(books.chart);
  const ofMembers = (part: "beginning" | "netIncome" | "ending"): Money =>
    sum(members.map((each) => each[part]));
  const equityOn = (day: Day): Money => {
    // Under a filter, assets less liabilities need not come to this.
    const owned = accounts.filter(({ type }) => type === "equity" || isTemporary(type));
    return -sum(owned.map(({ code }) => netDebitOf(books, code, { to: day })));
  };
  const earned = ({ code }: Account): Money => {
    const { debits, credits } = turnoverOf(books, code, { from, to });
    return credits - debits;
  };
  const taken = holdersOf(books.members).flatMap(equityAccountsOf);
  const codes = accounts
    .filter(({ type, code }) => type === "equity" && !taken.includes(code))
    .map(({ code }) => code);
  const posted = postingsOf(books, codes, { from, to }).filter(({ entry }) => !entry.closing);
  const opening = posted.filter(({ entry }) => entry.opening);
  const moved = posted.filter(({ entry }) => !entry.opening && staysWithinEquity(books, entry));
  const outside = posted.filter(({ entry }) => !entry.opening && !staysWithinEquity(books, entry));
  // A reversal subtracts from its original's side.
  const isPaidIn = ({ entry, line }: PostedLine): boolean =>
    line.credit > 0n !== sourceOf(books, entry).isUndoing;
  const credited = (lines: readonly PostedLine[]): Money => -net(lines.map(({ line }) => line));
  return {
    member: "Not allocated to members",
    beginning: equityOn(addDays(from, -1)) - ofMembers("beginning"),
    broughtForward: credited(opening),
    contributedCash: credited(outside.filter(isPaidIn)),
    contributedProperty: 0n,
    netIncome: sum(accounts.filter(({ type }) => isTemporary(type)).map(earned)) - ofMembers("netIncome"),
    distributions: -credited(outside.filter((each) => !isPaidIn(each))),
    transfers: credited(moved) + distributionsSwept(books, codes, { from, to }),
    ending: equityOn(to) - ofMembers("ending"),
  };
}

function hasAmounts(capital: RollForward): boolean {
  return STEPS.some(({ of }) => of(capital) !== 0n);
}

export interface Equity {
  readonly members: readonly RollForward[];
  readonly rest: RollForward;
}

/** Together they end at assets less liabilities. Throws Refused when there are no members, or one doesn't foot. */
export function equityOver(books: Books, period: ReportPeriod): Equity {
  if (books.members.agreements.length === 0) {
    throw new Refused("no-members", "These books have no members. Set them and their shares under Members.");
  }
  const members = rollForwards(books, period.from, period.to);
  const rest = unallocated(books, period, members);
  for (const capital of [...members, rest]) {
    const steps = sum(STEPS.map(({ of }) => of(capital)));
    requireFooting(books, `The ending equity of “${capital.member}”`, steps, capital.ending);
  }
  return { members, rest };
}

/** Those who were members on a day of the period, or who still have capital. */
export function isShown(books: Books, { from, to }: ReportPeriod, capital: RollForward): boolean {
  const { agreements } = books.members;
  const accounts = holdersOf(books.members).find(({ name }) => name === capital.member)?.capital ?? [];
  const inForce = agreements.filter((agreement, index) => {
    const next = agreements[index + 1]?.from;
    return (agreement.from ?? "") <= to && (next === undefined || next > from);
  });
  return (
    hasAmounts(capital) ||
    inForce.some(({ members }) => members.some((one) => accounts.includes(one.capital)))
  );
}

export const membersEquity: ReportDefinition = {
  name: "members-equity",
  order: 90,
  title: "Members' equity",
  summary: "Each member's capital, from the beginning of the period to its end.",
  dates: "period",
  statement: "changes",
  takesFilter: true,
  lockedFigures: EQUITY_FIGURES,
  build(books, period) {
    refuseFilterBy(
      books,
      [PROJECT, PARTY],
      "A close doesn't keep the members' earnings by project or by party.",
    );
    const { members, rest } = equityOver(books, period);
    const shown = [...members.filter((each) => isShown(books, period, each)), ...[rest].filter(hasAmounts)];
    const steps = STEPS.filter(({ of, isRare }) => !isRare || shown.some((capital) => of(capital) !== 0n));
    const report = new ReportBuilder([
      textColumn("Member"),
      ...steps.map(({ header }) => moneyColumn(header)),
      { ...moneyColumn("Ending"), total: { add: steps.map((_, index) => index + 1) } },
    ]);
    const rows = shown.map((capital) => {
      const amounts = [...steps.map(({ of }) => of(capital)), capital.ending];
      // Each member's amounts are among the figures.
      const name = capital === rest ? "unallocated" : undefined;
      return report.line([capital.member, ...amounts.map((amount) => ({ amount }))], { name });
    });
    const total = report.total("Total members' equity", rows);
    if (hasAmounts(rest)) {
      report.gap();
      report.note("Not allocated: retained earnings, and any other equity account that is no member's.");
    }

    for (const capital of members) {
      const figure = (name: string, amount: Money): void =>
        report.figure(`${capital.member}.${name}`, amount);
      figure("beginning", capital.beginning + capital.broughtForward);
      figure("contributions", capital.contributedCash + capital.contributedProperty);
      for (const name of ["netIncome", "distributions", "transfers", "ending"] as const)
        figure(name, capital[name]);
    }
    report.figure("unallocated", rest.ending);
    report.figure("equity", report.amountAt(total, steps.length + 1));
    return report.finish("Statement of Members' Equity", forPeriod(period, books));
  },
};
