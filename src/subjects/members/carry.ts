import { KEPT, type Carry } from "../carry";
import { capitalOn } from "./capital";
import { holdersOf } from "./rules/model";
import { propertyContributions } from "./tax-capital";

export const carry: Carry = {
  commands: { setMembers: KEPT, setMemberYearToDate: KEPT },
  // A member's tax capital goes by every contribution of property that they ever made.
  inPlay: (books, through) => propertyContributions(books, through).map(({ entry }) => entry.number),
  closeFields: ({ members }, through) => ({
    stakes: members.closes
      .find((close) => close.through === through)
      ?.stakes.map(({ account, weight, given }) => ({
        account,
        weight: String(weight),
        given: String(given),
      })),
  }),
  figuresOn(books, day) {
    const capital = capitalOn(books, day);
    return holdersOf(books.members).map((holder) => [`${holder.name}'s capital`, capital(holder)]);
  },
  runningTotals: ({ members }) =>
    (members.closes.last()?.stakes ?? []).map(({ account, given }) => [
      `The income given so far to account ${account}`,
      given,
    ]),
};
