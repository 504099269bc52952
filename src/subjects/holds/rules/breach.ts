import { moneyOf, type Books } from "../../../books/books";
import { labelOf } from "../../../books/chart/model";
import type { Line } from "../../../books/entries/model";
import { refusal, type Refusal } from "../../../books/refusal";
import { isCarrying } from "../../../books/rollover/model";
import { sum } from "../../../kernel/balance";
import { roomGained, roomHeld } from "../../../kernel/limits";
import { longDay } from "../../../values/day";
import type { Money } from "../../../values/money";
import { breachesBy, withUses, type Tightest } from "./count";
import { holdsOpenOn, NO_VALUE, type Limit } from "./model";
import { sharesOf, type Use } from "./uses";

const MOST_NAMED = 5;

/** "2300 Held in trust for Client Ash". */
export function balanceName(books: Books, { account: code, per }: Limit, value: string): string {
  const account = books.chart.get(code);
  const label = account ? labelOf(account) : code;
  if (per === undefined) return label;
  return value === NO_VALUE ? `${label} with no ${per}` : `${label} for ${per} ${value}`;
}

function amountUnder(books: Books, { limit, value }: Tightest, lines: readonly Line[]): Money {
  const shares = sharesOf(books, lines);
  return shares.find((each) => each.limit.account === limit.account && each.value === value)?.amount ?? 0n;
}

/** "1.00 below its floor of 0.00 on February 10, 2026, counting 900.00 on hold". */
export function howFarPast(books: Books, breach: Tightest): string {
  const { limit, bound, day, room } = breach;
  const isFloor = bound === "floor";
  const holds = holdsOpenOn(books, day);
  const held = sum(holds.map(({ lines }) => roomHeld(amountUnder(books, breach, lines), isFloor)));
  const past = `${moneyOf(books, -room)} ${isFloor ? "below" : "above"} its ${bound} of ${moneyOf(books, limit[bound] ?? 0n)}`;
  return `${past} on ${longDay(day)}${held > 0n ? `, counting ${moneyOf(books, held)} on hold` : ""}`;
}

function fieldAtFault(books: Books, breach: Tightest, lines: readonly Line[]): string | undefined {
  const index = lines.findIndex(
    (line) => roomGained(amountUnder(books, breach, [line]), breach.bound === "floor") < 0n,
  );
  const line = lines[index];
  return line && `lines.${index}.${line.debit > 0n ? "debit" : "credit"}`;
}

function refusalOf(books: Books, breach: Tightest, lines: readonly Line[]): Refusal {
  const { limit, value } = breach;
  const isUntagged = limit.per !== undefined && value === NO_VALUE;
  const remedy = isUntagged ? `Give the line its ${limit.per}` : "Check the amount and the date";
  const message = `This would take ${balanceName(books, limit, value)} ${howFarPast(books, breach)}. ${remedy}, or change the limit under Limits and holds.`;
  return refusal("limit", message, fieldAtFault(books, breach, lines));
}

/** The books with the uses counted, unless they pass a limit. `lines` are the command's own, if it has any. */
export function withinLimits(books: Books, uses: readonly Use[], lines: readonly Line[]): Books | Refusal[] {
  const counted = withUses(books, uses);
  // Carried records were judged where they were first made. Here, most of the balances come after them.
  const breaches = isCarrying(books.rollover) ? [] : breachesBy(counted, uses);
  if (breaches.length === 0) return counted;
  return breaches.slice(0, MOST_NAMED).map((breach) => refusalOf(counted, breach, lines));
}
