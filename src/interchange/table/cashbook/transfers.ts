import { sum } from "../../../kernel/balance";
import { daysBetween } from "../../../values/day";
import { formatMoney, type Money } from "../../../values/money";
import { describePlace } from "../../source";
import type { Collector } from "../collector";
import { type CashRow, categoryOf } from "./rows";

const SPLIT = /^-*\s*split\s*-*$/i;
/** How long a transfer may be on its way between two accounts. */
const MOST_DAYS_IN_TRANSIT = 7;

/** A transfer between two of the cashbook's own accounts has a row in each, and is posted once. */
export function withoutSecondHalves(rows: readonly CashRow[], found: Collector): CashRow[] {
  const own = new Set(rows.map(({ account }) => account));
  const waiting: CashRow[] = [];
  const kept = rows.filter((each) => {
    const category = categoryOf(each.row);
    if (!own.has(category)) return true;
    if (category === each.account) {
      const message = `This row's category is ${category}, the account that the cashbook follows. Rename the category, or name that account.`;
      found.report("problem", message, each.row.place(), "cashAccount");
    }
    const at = waiting.findIndex(
      ({ row, account, written, date }) =>
        account === category &&
        categoryOf(row) === each.account &&
        written === -each.written &&
        (!date || !each.date || Math.abs(daysBetween(date, each.date)) <= MOST_DAYS_IN_TRANSIT),
    );
    const first = waiting[at];
    if (!first) return waiting.push(each);
    waiting.splice(at, 1);
    const message = `This row is the other half of the transfer on ${describePlace(first.row.place())}, so it is not posted again.`;
    found.report("notice", message, each.row.place());
    return false;
  });
  for (const { row } of waiting) {
    const message = `${categoryOf(row)} has no row for this transfer, so its balance here will differ from its own by this amount. Add the row, or mend this one.`;
    const isBalanced = rows.some(
      ({ account, balance }) => account === categoryOf(row) && balance !== undefined,
    );
    if (isBalanced && categoryOf(row) !== row.account()) found.report("warning", message, row.place());
  }
  return kept;
}

/** A register gives a split payment's whole amount, and then its parts on rows of their own. Only those post. */
export function withoutSplitTotals(rows: readonly CashRow[], found: Collector): CashRow[] {
  const kept = [...rows];
  const wholes = new Set<CashRow>();
  rows.forEach((whole, at) => {
    if (!SPLIT.test(whole.row.text("category"))) return;
    const end = rows.findIndex(
      ({ row, kind }, index) => index > at && (row.text("date") !== "" || kind !== "movement"),
    );
    const below = rows.slice(at + 1, end < 0 ? undefined : end);
    const totalOf = (some: readonly CashRow[]): Money => sum(some.map(({ written }) => written));
    // Another payment of the same day may follow the parts.
    const count = below.findIndex((_, index) => totalOf(below.slice(0, index + 1)) === whole.written) + 1;
    const parts = count > 0 ? below.slice(0, count) : below;
    const [last, total] = [parts.at(-1), totalOf(parts)];
    if (last && total === whole.written) {
      wholes.add(whole);
      kept[at + parts.length] = { ...last, balance: whole.balance ?? last.balance };
    } else {
      const message = `This row is split, but its parts below come to ${formatMoney(total, found.digits)}. Give it a category, or list its parts.`;
      found.report("problem", message, whole.row.place());
    }
  });
  return kept.filter((each) => !wholes.has(each));
}
