import type { Books } from "../../../books/books";
import { findDimension } from "../../../books/dimensions/lookup";
import { withCurrentTags } from "../../../books/dimensions/parts";
import { withLimits } from "./count";

/** Whether a dimension or one of its values has another name. A value keeps its place. */
export function isRenamed(before: Books, after: Books): boolean {
  return before.dimensions.some((was, name) => {
    const now = after.dimensions.get(name);
    return (
      was.values !== now?.values && (!now || was.values.some((value, place) => value !== now.values[place]))
    );
  });
}

/** The books with their holds and limits in today's spelling, as their entries already are. */
export function respelled(books: Books): Books {
  const holds = books.holds.map((hold) => ({ ...hold, lines: withCurrentTags(books, hold.lines) }));
  const limits = [...books.limits.values()].flatMap((limit) =>
    limit.per === undefined ? [] : { ...limit, per: findDimension(books, limit.per)?.name ?? limit.per },
  );
  return withLimits({ ...books, holds }, limits);
}
