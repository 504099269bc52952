/** Some days that follow one another: what they add to a running total, and the lowest that it stands at a day's end. */
export interface Stretch {
  readonly change: bigint;
  /** Counted from the total before the first of the days. */
  readonly lowest: bigint;
}

export function oneDay(change: bigint): Stretch {
  return { change, lowest: change };
}

/** Law 34: however days are joined, the lowest is that of their running totals. */
export function joinStretches(earlier: Stretch, later: Stretch): Stretch {
  const laterLowest: bigint = earlier.change + later.lowest;
  return {
    change: earlier.change + later.change,
    lowest: laterLowest < earlier.lowest ? laterLowest : earlier.lowest,
  };
}

/** Law 35: what an amount on the normal side adds to the room above a floor, or below a ceiling. */
export function roomGained(amount: bigint, isFloor: boolean): bigint {
  return isFloor ? amount : -amount;
}

/** Law 35: the room that a hold takes. It frees none. */
export function roomHeld(amount: bigint, isFloor: boolean): bigint {
  const gained: bigint = roomGained(amount, isFloor);
  return gained < 0n ? -gained : 0n;
}

/** Law 35: how far a balance is inside its floor or ceiling, once holds are counted. It is negative past it. */
export function roomLeft(balance: bigint, held: bigint, bound: bigint, isFloor: boolean): bigint {
  return roomGained(balance - bound, isFloor) - held;
}

/** Law 35: whether a change leaves a day past its limit, and further past than it was. */
export function passesLimit(roomAfter: bigint, gained: bigint): boolean {
  return roomAfter < 0n && gained < 0n;
}
