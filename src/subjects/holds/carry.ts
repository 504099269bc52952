import type { Books } from "../../books/books";
import type { Day } from "../../values/day";
import { KEPT, whole, type Carry, type Figure, type Item, type Setting } from "../carry";
import { standingsOn } from "./standings";
import { totalDebits } from "../../kernel/entry";
import { balanceName } from "./rules/breach";
import { holdsOpenOn } from "./rules/model";

const itemOf = (id: unknown): Item => `hold:${String(id)}`;

const WITH_ITS_HOLD = whole(({ id }) => [itemOf(id)]);

function figuresOn(books: Books, day: Day): Figure[] {
  return [
    ...holdsOpenOn(books, day).map(({ id, lines }): Figure => [`The hold ${id}`, totalDebits(lines)]),
    ...[...books.limits.values()].flatMap((limit) =>
      standingsOn(books, limit, day).map(({ value, balance }): Figure => {
        return [`The limited balance of ${balanceName(books, limit, value)}`, balance];
      }),
    ),
  ];
}

/** A hold that ended by the year end stays behind, unless the entry that ended it is carried. */
export const carry: Carry = {
  commands: { setLimit: KEPT, hold: WITH_ITS_HOLD, releaseHold: WITH_ITS_HOLD },
  inPlay: ({ holds }, through) =>
    [...holds.values()].filter(({ released }) => !released || released > through).map(({ id }) => itemOf(id)),
  tiesOf: (_books, { hold }) => (hold === undefined ? [] : [itemOf(hold)]),
  figuresOn,
  settings: ({ limits }) =>
    [...limits.values()].map(({ account, floor, ceiling, per }): Setting => {
      return [`The limit on account ${account}`, [floor, ceiling, per].map(String)];
    }),
};
