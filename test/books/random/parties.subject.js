import { expect } from "vitest";
import { CLASSIFICATIONS, DECISIONS } from "../../../src/subjects/form1099/rules/model";
import { paymentsOf } from "../../../src/subjects/form1099/payments";
import { METHOD_KINDS, PARTY_ROLES } from "../../../src/subjects/parties/rules/model";

const party = (books, dice) => dice.pick(books.parties.list)?.name ?? "Nobody";
const method = (books, dice) => dice.pick(books.parties.methods.values())?.name ?? "None";

function naming(books, dice) {
  if (dice.chance(60)) return { party: party(books, dice) };
  const share = dice.pick([{}, { percent: "33.3" }, { amount: dice.amount(books, 500) }]);
  return { parties: [{ party: party(books, dice), ...share }, { party: party(books, dice) }] };
}

export const commands = {
  addParty: [
    1,
    (books, dice) => ({
      name: dice.name("Party"),
      roles: [dice.pick(PARTY_ROLES)],
      creditorOf: dice.maybe(20, [dice.account(books, "liability")]),
      form1099: dice.maybe(60, "NEC"),
    }),
  ],
  updateParty: [
    0.5,
    (books, dice) => ({ party: party(books, dice), address: dice.name("Street"), active: dice.chance(80) }),
  ],
  addMethod: [
    0.7,
    (books, dice) => ({
      name: dice.name("Method"),
      kind: dice.pick(METHOD_KINDS),
      account: dice.account(books, "asset", "liability"),
    }),
  ],
  updateMethod: [0.5, (books, dice) => ({ name: method(books, dice), kind: dice.pick(METHOD_KINDS) })],
  setParties: [
    3,
    (books, dice) => ({
      entry: dice.entry(books),
      ...naming(books, dice),
      method: dice.maybe(40, method(books, dice)),
    }),
  ],
  decide1099: [
    0.5,
    (books, dice) => ({ party: party(books, dice), from: dice.day(books), decision: dice.pick(DECISIONS) }),
  ],
  recordW9: [
    2,
    (books, dice) => ({
      party: party(books, dice),
      received: dice.day(books),
      classification: dice.pick(CLASSIFICATIONS),
      tinType: "EIN",
      last4: String(dice.between(1000, 9999)),
    }),
  ],
  withdrawW9: [
    2,
    (books, dice) => {
      const withW9 = books.parties.list.filter(({ id }) => books.payees.records.get(id)?.w9);
      return { party: dice.pick(withW9)?.name ?? party(books, dice) };
    },
  ],
  set1099Threshold: [0.3, (books, dice) => ({ year: dice.between(2026, 2030), amount: dice.amount(books) })],
  setPayeeYearToDate: [0.7, (books, dice) => ({ party: party(books, dice), paid: dice.amount(books) })],
};

/** Law 25: no payment has buckets of both signs. */
export function check(books) {
  for (const { buckets } of paymentsOf(books, {}, () => true)) {
    const amounts = Object.values(buckets);
    expect(amounts.some((amount) => amount > 0n) && amounts.some((amount) => amount < 0n)).toBe(false);
  }
}
