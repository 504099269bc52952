import { sum } from "../../../kernel/balance";
import { closingEntry, netIncome } from "../../../kernel/closing";
import {
  advance,
  closingEntryToMembers,
  portionsOf,
  type Portion,
  type Stake,
} from "../../../kernel/members";
import { addDays, earlierOf, type Day } from "../../../values/day";
import { toWeights } from "../../../values/money";
import type { Books } from "../../../books/books";
import type { Line } from "../../../books/entries/model";
import { netDebitOf } from "../../../books/ledger/queries";
import { closingDays, unclosedBalances } from "../../../books/periods/earnings";
import type { CloseToOwners, Owners } from "../../../books/periods/owners";
import { equityAccountsOf, holdersOf, type Agreement } from "./model";
import * as say from "./wording";

/** The members' running total goes on while the members and their proportions are the same, and else starts anew. */
function stakesUnder({ members }: Agreement, earlier: readonly Stake[]): Stake[] {
  const weights = toWeights(members.map(({ share }) => share));
  const fresh = members.map(({ capital }, at) => ({
    account: capital,
    weight: weights[at] ?? 0n,
    given: 0n,
  }));
  const [whole, earlierWhole] = [sum(weights), sum(earlier.map(({ weight }) => weight))];
  const continued = fresh.flatMap((stake) => {
    const before = earlier.find(({ account }) => account === stake.account);
    const isSame = before && before.weight * whole === stake.weight * earlierWhole;
    return isSame ? [{ ...stake, given: before.given }] : [];
  });
  return continued.length === fresh.length && fresh.length === earlier.length ? continued : fresh;
}

interface Split {
  /** One for each capital account. */
  readonly portions: readonly Portion[];
  readonly stakes: readonly Stake[];
}

/** Each agreement splits what was earned on its own days, as if the books were closed when the shares changed. */
export function splitEarnings(books: Books, through: Day): Split {
  const { agreements, closes } = books.members;
  const closed = closingDays(books).findLast((day) => day < through);
  const amounts = new Map<string, bigint>();
  let stakes = closes.findLast((close) => close.through < through)?.stakes ?? [];
  let alreadySplit = 0n;
  agreements.forEach((agreement, index) => {
    const next = agreements[index + 1]?.from;
    const last = next ? earlierOf(addDays(next, -1), through) : through;
    if ((closed && last <= closed) || (agreement.from && agreement.from > through)) return;
    const earned = netIncome(unclosedBalances(books, last));
    const before = stakesUnder(agreement, stakes);
    for (const { account, amount } of portionsOf(before, earned - alreadySplit)) {
      amounts.set(account, (amounts.get(account) ?? 0n) + amount);
    }
    stakes = advance(before, earned - alreadySplit);
    alreadySplit = earned;
  });
  return { portions: [...amounts].map(([account, amount]) => ({ account, amount })), stakes };
}

function distributionLines(books: Books, through: Day): Line[] {
  return holdersOf(books.members).flatMap(({ capital, distributions }) => {
    const balances = distributions.map((account) => ({
      account,
      netDebit: netDebitOf(books, account, { to: through }),
    }));
    return closingEntry(balances, capital.at(-1) ?? "").map((line) => ({
      ...line,
      memo: say.distributionsMemo(books),
    }));
  });
}

function closeToMembers(books: Books, through: Day): CloseToOwners {
  const { portions, stakes } = splitEarnings(books, through);
  const income = closingEntryToMembers(unclosedBalances(books, through), portions);
  return { lines: [...income, ...distributionLines(books, through)], stakes };
}

export const membersAsOwners: Owners = {
  list: ({ members }) =>
    holdersOf(members).map((holder) => ({ name: holder.name, equity: equityAccountsOf(holder) })),
  closedThrough: ({ members }) => members.closes.last()?.through,
  close: closeToMembers,
  withClose: (books, through, stakes) => ({
    ...books,
    members: { ...books.members, closes: books.members.closes.push({ through, stakes }) },
  }),
};
