import { Map, OrderedMap } from "immutable";
import type { Books } from "../../../books/books";
import { passesLimit, roomLeft } from "../../../kernel/limits";
import { addDays, compareDays, FIRST_DAY, laterOf, type Day } from "../../../values/day";
import { gather, groupsOf } from "../../../values/lists";
import type { Money } from "../../../values/money";
import { lowPointOf, withChange } from "./course";
import type { Bound, Courses, KeptLimit, Limit } from "./model";
import { everythingLimited, usesOf, type Use } from "./uses";

/** The day of a period on which one value has the least room under a bound. */
export interface Tightest {
  readonly limit: KeptLimit;
  readonly bound: Bound;
  readonly value: string;
  readonly day: Day;
  /** Below zero when it is past the bound. */
  readonly room: Money;
}

const NO_COURSES: Courses = { floor: Map(), ceiling: Map() };

/** The books with the uses counted into their limits, whether or not there is room for them. */
export function withUses(books: Books, uses: readonly Use[]): Books {
  let { limits } = books;
  for (const { account, bound, value, day, gained } of uses) {
    const limit = limits.get(account);
    if (!limit || gained === 0n) continue;
    const courses = limit.courses[bound].update(value, (course) => withChange(course, day, gained));
    limits = limits.set(account, { ...limit, courses: { ...limit.courses, [bound]: courses } });
  }
  return limits === books.limits ? books : { ...books, limits };
}

/** The books with these limits set, and all their entries and holds counted into them afresh. */
export function withLimits(books: Books, limits: readonly Limit[]): Books {
  const fresh = OrderedMap(limits.map((limit) => [limit.account, { ...limit, courses: NO_COURSES }]));
  const narrowed = { ...books, limits: fresh };
  const counted = withUses(narrowed, usesOf(narrowed, everythingLimited(narrowed)));
  return { ...books, limits: books.limits.merge(counted.limits) };
}

export function tightestOf(
  { limit, bound, value }: Pick<Tightest, "limit" | "bound" | "value">,
  from: Day,
  until?: Day,
): Tightest | undefined {
  const low = lowPointOf(limit.courses[bound].get(value), from, until);
  const roomAtZero = roomLeft(0n, 0n, limit[bound] ?? 0n, bound === "floor");
  return low && { limit, bound, value, day: low.day, room: roomAtZero + low.total };
}

/** Between one day of the uses and the next, they change every day's room alike, so only the tightest matters. */
function breachBy(books: Books, uses: readonly [Use, ...Use[]]): Tightest[] {
  const [{ account, bound, value }] = uses;
  const limit = books.limits.get(account);
  if (!limit) return [];
  // Closed days are past mending, and books that were rolled forward hold only a part of them.
  const { closedThrough } = books.periods;
  const firstOpen = closedThrough ? addDays(closedThrough, 1) : FIRST_DAY;
  const inOrder = uses.toSorted((a, b) => compareDays(a.day, b.day));
  let gained = 0n;
  for (const [at, use] of inOrder.entries()) {
    gained += use.gained;
    if (gained >= 0n) continue;
    const tightest = tightestOf({ limit, bound, value }, laterOf(use.day, firstOpen), inOrder[at + 1]?.day);
    if (tightest && passesLimit(tightest.room, gained)) return [tightest];
  }
  return [];
}

/** Where uses that are already counted have taken a day past a limit, or further past it. */
export function breachesBy(books: Books, uses: readonly Use[]): Tightest[] {
  const groups = groupsOf(uses, ({ account, bound, value }) => JSON.stringify([account, bound, value]));
  return gather(groups, (group) => breachBy(books, group));
}
