import { laterOf } from "../../../src/values/day";
import { entryFields } from "./core.subject";

const anyHold = (books, dice) => dice.pick(books.holds.keys()) ?? "missing";

export const commands = {
  setLimit: [
    0.4,
    // Mostly wide, so that the other subjects' commands still get through.
    (books, dice) => ({
      account: dice.account(books),
      floor: dice.maybe(60, `-${dice.amount(books, 90_000_000)}`),
      ceiling: dice.maybe(60, dice.amount(books, 90_000_000)),
      per: dice.maybe(50, dice.pick([...books.dimensions.keys(), "Project"])),
    }),
  ],
  hold: [
    0.6,
    (books, dice) => ({
      id: dice.name("PO"),
      date: dice.day(books),
      memo: dice.text(),
      lines: entryFields(books, dice).lines,
    }),
  ],
  releaseHold: [
    0.4,
    (books, dice) => {
      const [id, day] = [anyHold(books, dice), dice.day(books)];
      // A day before the hold's own is refused, and holds are too few to waste.
      return { id, date: laterOf(day, books.holds.get(id)?.date ?? day) };
    },
  ],
};
