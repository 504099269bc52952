import { expect } from "vitest";
import { holdersOf } from "../../../src/subjects/members/rules/model";
import { runReport } from "../../../src/reports/catalog";
import { addDays } from "../../../src/values/day";
import { account } from "../../support/books";

const PEOPLE = ["Ash", "Birch", "Cedar"].map((name, index) => ({
  name,
  capital: `331${index}`,
  distributions: `332${index}`,
}));

export const setUp = [
  ...PEOPLE.flatMap(({ name, capital, distributions }) => [
    account(capital, `Capital, ${name}`, "equity"),
    account(distributions, `Distributions, ${name}`, "equity"),
  ]),
  { do: "setMembers", members: PEOPLE.map((person) => ({ ...person, share: "1" })) },
];

function someMembers(books, dice) {
  return PEOPLE.filter(() => dice.chance(85)).map((person) => ({
    ...person,
    share: dice.pick(["1", "1", "0.3333", "2", "0"]),
    distributions: dice.chance(10) ? dice.account(books, "equity") : person.distributions,
    guaranteedPayments: dice.maybe(30, dice.account(books, "expense")),
  }));
}

export const commands = {
  setMembers: [
    1,
    (books, dice) => ({ members: someMembers(books, dice), from: dice.maybe(60, dice.day(books)) }),
  ],
  setMemberYearToDate: [
    0.6,
    (books, dice) => ({
      member: dice.pick(PEOPLE).name,
      contributedCash: dice.amount(books),
      distributions: dice.maybe(50, dice.amount(books)),
      contributedProperty: dice.maybe(50, dice.amount(books)),
      netIncome: dice.maybe(50, dice.amount(books)),
      guaranteedPayments: dice.maybe(50, dice.amount(books)),
    }),
  ],
  close: [0.6, (books, dice) => ({ through: addDays(dice.day(books), -60), into: "members" })],
};

let checks = 0;

/** Each statement refuses to show figures that don't foot, so running it is most of the check. */
export function check(books) {
  if (!books.span || ++checks % 10 !== 0) return;
  const { first, last } = books.span;
  for (const from of [first, addDays(last, -45)]) {
    const figures = (name) => runReport(books, { name, from, to: last }).figures;
    const netIncome = figures("profit-and-loss").get("netIncome");
    expect(figures("working-trial-balance").get("netIncome")).toBe(netIncome);
    if (!books.chart.some(({ flow }) => flow === "cash")) continue;
    expect(figures("cash-flow").get("netIncome")).toBe(netIncome);
    if (holdersOf(books.members).length === 0) continue;
    expect(figures("members-equity").get("equity")).toBe(figures("balance-sheet").get("equity"));
    const [k1, statement] = [figures("k1"), figures("members-equity")];
    for (const { name } of holdersOf(books.members)) {
      expect(k1.get(`${name}.book.ending`) ?? 0n).toBe(statement.get(`${name}.ending`));
    }
  }
}
