import { joinStretches, oneDay, type Stretch } from "../../../kernel/limits";
import { toSerial, type Day } from "../../../values/day";
import type { Money } from "../../../values/money";

/**
 * A running total over the days on which it changes. It is a binary trie of their serial numbers, so a change
 * on any day, or the lowest point of any period, takes a step for each bit in which the days differ.
 */
export interface Course extends Stretch {
  readonly first: Day;
  readonly last: Day;
  /** The earliest day on which it is at its lowest. */
  readonly lowestDay: Day;
  /** That of its first day. */
  readonly serial: number;
  /** How many of the low bits its days' serial numbers may differ in. */
  readonly bits: number;
  readonly halves?: readonly [Course, Course];
}

export interface LowPoint {
  readonly day: Day;
  readonly total: Money;
}

const bitsApart = (a: number, b: number): number => 32 - Math.clz32(a ^ b);

function single(day: Day, serial: number, amount: Money): Course {
  const { change, lowest } = oneDay(amount);
  return { change, lowest, first: day, last: day, lowestDay: day, serial, bits: 0 };
}

function joined(earlier: Course, later: Course): Course {
  const { change, lowest } = joinStretches(earlier, later);
  return {
    change,
    lowest,
    first: earlier.first,
    last: later.last,
    lowestDay: lowest === earlier.lowest ? earlier.lowestDay : later.lowestDay,
    serial: earlier.serial,
    bits: bitsApart(earlier.serial, later.serial),
    halves: [earlier, later],
  };
}

function merged(course: Course, added: Course): Course {
  if (bitsApart(course.serial, added.serial) > course.bits) {
    return added.first < course.first ? joined(added, course) : joined(course, added);
  }
  if (!course.halves) return single(added.first, added.serial, course.change + added.change);
  const [earlier, later] = course.halves;
  const isEarlier = bitsApart(earlier.serial, added.serial) < course.bits;
  return isEarlier ? joined(merged(earlier, added), later) : joined(earlier, merged(later, added));
}

export function withChange(course: Course | undefined, day: Day, amount: Money): Course {
  const added = single(day, toSerial(day, 1900), amount);
  return course ? merged(course, added) : added;
}

function lowAmong(course: Course, start: Money, from: Day, until: Day | undefined): LowPoint | undefined {
  const isOver = (day: Day): boolean => until !== undefined && day >= until;
  if (course.last < from || isOver(course.first)) return undefined;
  if (!course.halves || (course.first >= from && !isOver(course.last))) {
    return { day: course.lowestDay, total: start + course.lowest };
  }
  const [earlier, later] = course.halves;
  const first = lowAmong(earlier, start, from, until);
  const second = lowAmong(later, start + earlier.change, from, until);
  return first && (!second || first.total <= second.total) ? first : second;
}

/** Its lowest from one day until the day before another, or for ever. Undefined when that is no day at all. */
export function lowPointOf(course: Course | undefined, from: Day, until?: Day): LowPoint | undefined {
  // The total that stands on the first day counts, whether or not it changes then.
  return lowAmong(withChange(course, from, 0n), 0n, from, until);
}
