import { ACCOUNT_TYPES } from "../../../src/books/chart/model";
import { ROLE_NAMES, ROLES } from "../../../src/books/chart/role-list";
import { SECTIONS } from "../../../src/books/chart/sections";
import { addDays } from "../../../src/values/day";
import { toDecimal } from "../../../src/values/money";

/** A value for some of the books' dimensions, as a line's `dimensions`. */
export function someTags(books, dice) {
  const tagged = [...books.dimensions.values()].filter(() => dice.chance(60));
  return Object.fromEntries(tagged.map(({ name, values }) => [name, dice.pick(values)]));
}

/** The parts of a split line. */
export function someParts(books, dice) {
  const part = () => ({ weight: dice.pick(["1", "2", "33.3"]), dimensions: someTags(books, dice) });
  return Array.from({ length: dice.between(2, 3) }, part);
}

function lines(books, dice) {
  const debits = Array.from({ length: dice.between(1, 3) }, () => BigInt(dice.between(1, 900_000)));
  const total = debits.reduce((sum, amount) => sum + amount) + (dice.chance(8) ? 1n : 0n);
  const line = (side, amount) => ({
    account: dice.account(books),
    [side]: toDecimal(amount, books.company.digits),
    memo: dice.maybe(20, dice.text()),
    project: dice.maybe(20, dice.pick(books.projects.keys())),
    dimensions: dice.maybe(50, someTags(books, dice)),
    split: dice.maybe(5, someParts(books, dice)),
  });
  return [...debits.map((amount) => line("debit", amount)), line("credit", total)];
}

function foreignLines(books, dice) {
  const foreign = {
    amount: `${dice.between(1, 9999)}.50`,
    currency: "CHF",
    rate: `1.0${dice.between(1, 99999)}`,
  };
  return ["debit", "credit"].map((side) => ({ account: dice.account(books), side, foreign }));
}

/** An entry's fields, less its date, as `post` and the recurring entries take them. */
export function entryFields(books, dice) {
  return {
    memo: dice.text(),
    ref: dice.maybe(20, dice.text()),
    adjusting: dice.chance(10),
    lines: dice.chance(10) ? foreignLines(books, dice) : lines(books, dice),
    ...dice.maybe(25, dice.naming(books)),
    method: dice.maybe(15, dice.method(books)),
  };
}

function assignment(books, dice) {
  const role = dice.pick(ROLE_NAMES);
  return { role, account: dice.chance(70) ? dice.account(books, ROLES[role].type) : dice.account(books) };
}

const FLOWS = ["cash", "operating", "investing", "financing"];

/** For each command: how often it comes up, and how to make one. */
export const commands = {
  create: [0.2, () => ({ name: "Another", currency: "EUR" })],
  addAccount: [
    3,
    (books, dice) => ({
      code: dice.pick([dice.name("A:b"), `00${dice.between(1, 30)}`]),
      name: dice.name("Account"),
      type: dice.pick(ACCOUNT_TYPES),
      parent: dice.maybe(30, dice.account(books)),
      header: dice.chance(10),
      section: dice.maybe(15, dice.pick(SECTIONS)),
      ...dice.maybe(20, dice.pick([{ flow: dice.pick(FLOWS) }, { type: "liability", card: true }])),
      taxLine: dice.maybe(15, "1065 20"),
    }),
  ],
  renameAccount: [
    1,
    (books, dice) => ({ code: dice.account(books), name: dice.pick([dice.name("New"), "bank"]) }),
  ],
  updateAccount: [
    2,
    (books, dice) => ({
      code: dice.account(books),
      type: dice.maybe(30, dice.pick(ACCOUNT_TYPES)),
      withSubaccounts: dice.chance(50),
      parent: dice.maybe(30, dice.pick([null, dice.account(books)])),
      section: dice.maybe(25, dice.pick([null, ...SECTIONS])),
      active: dice.maybe(30, dice.chance(70)),
      flow: dice.maybe(15, dice.pick([null, ...FLOWS])),
      card: dice.maybe(15, dice.chance(50)),
      taxLine: dice.maybe(15, dice.pick([null, "1065 20"])),
    }),
  ],
  assignRole: [1, assignment],
  addProject: [
    1,
    (books, dice) => ({ id: dice.name("p"), name: dice.name("Project"), onSpec: dice.chance(50) }),
  ],
  post: [
    20,
    (books, dice) => ({
      date: dice.day(books),
      opening: dice.chance(5),
      corrects: dice.maybe(10, dice.pick(books.reversals.keySeq().sort())),
      hold: dice.maybe(15, dice.pick(books.holds.filter(({ released }) => !released).keys())),
      ...entryFields(books, dice),
    }),
  ],
  reverse: [
    4,
    (books, dice) => ({ entry: dice.entry(books), date: dice.day(books), memo: dice.maybe(30, dice.text()) }),
  ],
  lock: [
    1,
    (books, dice) => ({
      through: addDays(dice.day(books), -60),
      reason: dice.maybe(50, dice.text()),
      open: dice.maybe(30, ["Bank"]),
    }),
  ],
  unlock: [
    1,
    (books, dice) => ({ through: dice.maybe(40, addDays(dice.day(books), -60)), reason: "Late bill" }),
  ],
  close: [
    1,
    (books, dice) => ({
      through: addDays(dice.day(books), -60),
      open: dice.maybe(30, ["Bank"]),
      reason: dice.maybe(30, dice.text()),
      secret: dice.maybe(30, dice.name("secret")),
    }),
  ],
};

const someProjects = (books) => [...books.projects.keys()].slice(0, 2);

export const askedOf = {
  entry: (books) => [String(books.entries.size)],
  project: someProjects,
  "project-to-date": someProjects,
  "tax-lines": () => ["1065"],
};
