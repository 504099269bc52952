import { sourceOf } from "../../books/entries/lookup";
import type { Reaching } from "../../books/trail/model";
import { earlierOf } from "../../values/day";
import { isMove, movesFrom } from "./rules/moves";

/** The cash flows follow a line to where it was moved for as long as both entries stand, whenever they are reversed. */
export const reach: Reaching = ({ after, entries }) => {
  const reversals = entries.filter(({ reverses }) => reverses !== undefined);
  if (reversals.length === 0) return undefined;
  const days = reversals
    .map((entry) => sourceOf(after, entry).original)
    .filter((original) => isMove(original) || movesFrom(after, original).length > 0)
    .map(({ date }) => date);
  return days.length > 0 ? { from: days.reduce(earlierOf), reports: ["cash-flow"] } : undefined;
};
