import { netIncome } from "../../kernel/closing";
import { longDay, type Day } from "../../values/day";
import { moneyOf, type Books } from "../books";
import { roleAccount } from "../chart/roles";
import { netDebitOf } from "../ledger/queries";
import { unclosedBalances } from "../periods/earnings";
import { refusal, type Refusal } from "../refusal";

/**
 * Refuses a close into members whose capital already has the period's profit, out of retained earnings. That is how
 * an imported closing entry leaves the books.
 */
export function checkEarningsNotGiven(books: Books, through: Day): Refusal[] {
  const retained = roleAccount(books, "retainedEarnings");
  const theirs = new Set(books.rulebook.owners.list(books).flatMap(({ equity }) => equity));
  if (!books.chart.has(retained) || theirs.has(retained)) return [];
  const closed = books.periods.closedThrough;
  const openDaysOf = (isPosted: (account: string) => boolean): Set<Day> => {
    const entries = books.entries.filter(({ lines }) => lines.some(({ account }) => isPosted(account)));
    return new Set(
      entries.map(({ date }) => date).filter((date) => date > (closed ?? "") && date <= through),
    );
  };
  const ownersDays = openDaysOf((account) => theirs.has(account));
  const days = [...openDaysOf((account) => account === retained)].filter((day) => ownersDays.has(day)).sort();

  let taken = 0n;
  const given = days.filter((day) => {
    taken += netDebitOf(books, retained, { from: day, to: day });
    return taken !== 0n && taken === netIncome(unclosedBalances(books, day));
  });
  const day = given.at(-1);
  if (!day) return [];
  const earnings = moneyOf(books, netIncome(unclosedBalances(books, day)));
  const message = `The members' capital already has the earnings of ${earnings} through ${longDay(day)}, out of retained earnings, and this would give them again. Close through that day into retained earnings.`;
  return [refusal("earnings-given", message, "into")];
}
