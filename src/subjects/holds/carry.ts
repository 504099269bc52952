import { KEPT, whole, type Carry, type Item, type Setting } from "../carry";
import { totalDebits } from "../../kernel/entry";
import { holdsOpenOn } from "./rules/model";

const itemOf = (id: unknown): Item => `hold:${String(id)}`;

const WITH_ITS_HOLD = whole(({ id }) => [itemOf(id)]);

/** A hold that ended by the year end stays behind, unless the entry that ended it is carried. */
export const carry: Carry = {
  commands: { setLimit: KEPT, hold: WITH_ITS_HOLD, releaseHold: WITH_ITS_HOLD },
  inPlay: ({ holds }, through) =>
    [...holds.values()].filter(({ released }) => !released || released > through).map(({ id }) => itemOf(id)),
  tiesOf: (_books, { hold }) => (hold === undefined ? [] : [itemOf(hold)]),
  figuresOn: (books, day) =>
    holdsOpenOn(books, day).map(({ id, lines }) => [`The hold ${id}`, totalDebits(lines)]),
  settings: ({ limits }) =>
    [...limits.values()].map(({ account, floor, ceiling, per }): Setting => {
      return [`The limit on account ${account}`, [floor, ceiling, per].map(String)];
    }),
};
