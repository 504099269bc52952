import { sum } from "../../kernel/balance";
import { totalDebits } from "../../kernel/entry";
import { daysBetween, type Day } from "../../values/day";
import { BALANCES, doneIf, someOf, type ItemProvider } from "../checklist-item";
import { balanceName } from "./rules/breach";
import { holdsOpenOn, type Hold } from "./rules/model";
import { limitsInOrder, standingsOn } from "./standings";

const DAYS_UNTIL_OLD = 90;
const REMEDY = { label: "Open limits and holds", screen: "holds" };

export function isOldOn({ date }: Hold, day: Day): boolean {
  return daysBetween(date, day) > DAYS_UNTIL_OLD;
}

export const holdsAreRecent: ItemProvider = {
  heading: BALANCES,
  order: 30,
  items({ books, through }) {
    const open = holdsOpenOn(books, through);
    if (open.length === 0) return [];
    const old = open.filter((hold) => isOldOn(hold, through));
    const names = someOf(old.map(({ id, date }) => `${id} (${daysBetween(date, through)} days)`));
    return [
      {
        key: "oldHolds",
        title: `No hold has been open for more than ${DAYS_UNTIL_OLD} days`,
        topic: "Old holds",
        status: doneIf(old.length === 0),
        detail:
          old.length === 0 ? "" : `Still open: ${names}. Post what has come in, and release what won't.`,
        amount: old.length === 0 ? undefined : sum(old.map(({ lines }) => totalDebits(lines))),
        remedy: REMEDY,
      },
    ];
  },
};

/** A limit that was set too late, or a close, can leave a balance past it. */
export const limitsAreKept: ItemProvider = {
  heading: BALANCES,
  order: 40,
  items({ books, through }) {
    if (books.limits.isEmpty()) return [];
    const past = limitsInOrder(books).flatMap((limit) =>
      standingsOn(books, limit, through)
        .filter(({ rooms }) => rooms.some(({ room }) => room < 0n))
        .map(({ value }) => balanceName(books, limit, value)),
    );
    return [
      {
        key: "limits",
        title: "No balance is past its limit",
        topic: "Limits",
        status: doneIf(past.length === 0),
        detail: past.length === 0 ? "" : `Past its limit: ${someOf(past)}.`,
        remedy: REMEDY,
      },
    ];
  },
};
