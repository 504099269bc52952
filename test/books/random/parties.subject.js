import { expect } from "vitest";
import { CLASSIFICATIONS, DECISIONS } from "../../../src/subjects/form1099/rules/model";
import { paymentsOf } from "../../../src/subjects/form1099/payments";
import { METHOD_KINDS, PARTY_ROLES } from "../../../src/subjects/parties/rules/model";

const method = (books, dice) => dice.pick(books.parties.methods.values())?.name ?? "None";

export const commands = {
  addParty: [
    1,
    (books, dice) => ({
      name: dice.name("Party"),
      roles: [dice.pick(PARTY_ROLES)],
      creditorOf: dice.maybe(20, [dice.account(books, "liability")]),
      form1099: dice.maybe(60, "NEC"),
      ...dice.maybe(30, { address: dice.name("Street"), email: "books@example.com" }),
    }),
  ],
  updateParty: [
    0.5,
    (books, dice) => ({
      party: dice.party(books),
      address: dice.name("Street"),
      active: dice.chance(80),
      ...dice.maybe(30, {
        roles: [dice.pick(PARTY_ROLES)],
        creditorOf: [dice.account(books, "liability")],
        email: dice.pick([null, "books@example.com"]),
      }),
      form1099: dice.maybe(30, dice.pick([null, "MISC"])),
      name: dice.maybe(15, dice.name("Renamed")),
    }),
  ],
  addMethod: [
    0.7,
    (books, dice) => ({
      name: dice.name("Method"),
      kind: dice.pick(METHOD_KINDS),
      account: dice.account(books, "asset", "liability"),
      last4: dice.maybe(30, "0042"),
    }),
  ],
  updateMethod: [
    0.5,
    (books, dice) => ({
      name: method(books, dice),
      kind: dice.pick(METHOD_KINDS),
      ...dice.maybe(50, {
        account: dice.account(books, "asset", "liability"),
        last4: dice.pick([null, "0077"]),
        active: dice.chance(80),
      }),
    }),
  ],
  setParties: [
    3,
    (books, dice) => ({
      entry: dice.entry(books),
      ...dice.naming(books),
      method: dice.maybe(40, method(books, dice)),
    }),
  ],
  decide1099: [
    0.5,
    (books, dice) => ({
      party: dice.party(books),
      from: dice.day(books),
      decision: dice.pick(DECISIONS),
      reason: dice.maybe(30, "Incorporated"),
    }),
  ],
  recordW9: [
    2,
    (books, dice) => ({
      party: dice.party(books),
      received: dice.day(books),
      classification: dice.pick(CLASSIFICATIONS),
      legalName: dice.maybe(30, dice.name("Legal name")),
      tinType: "EIN",
      last4: String(dice.between(1000, 9999)),
    }),
  ],
  withdrawW9: [
    2,
    (books, dice) => {
      const withW9 = books.parties.list.filter(({ id }) => books.payees.records.get(id)?.w9);
      return { party: dice.pick(withW9)?.name ?? dice.party(books) };
    },
  ],
  set1099Threshold: [
    0.3,
    (books, dice) => ({
      year: dice.between(2026, 2030),
      amount: dice.amount(books),
      source: dice.maybe(50, "The instructions"),
    }),
  ],
  setPayeeYearToDate: [
    0.7,
    (books, dice) => ({
      party: dice.party(books),
      paid: dice.amount(books),
      card: dice.maybe(50, dice.amount(books)),
    }),
  ],
};

/** Law 25: no payment has buckets of both signs. */
export function check(books) {
  for (const { buckets } of paymentsOf(books, {}, () => true)) {
    const amounts = Object.values(buckets);
    expect(amounts.some((amount) => amount > 0n) && amounts.some((amount) => amount < 0n)).toBe(false);
  }
}
