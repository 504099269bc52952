import { someParts, someTags } from "./core.subject";

const dimension = (books, dice) =>
  dice.pick(books.dimensions.values()) ?? { name: "None", values: [], requiredOn: [] };

/** Mostly a recent one, which is likely to be in an open period. */
function postedLine(books, dice) {
  const recent = Math.max(1, books.entries.size - dice.below(5));
  const keys = [...books.keys.filter(({ entry }) => entry).keys()].sort();
  return { entry: dice.maybe(20, dice.pick(keys)) ?? recent, line: dice.between(1, 2) };
}

export const commands = {
  addDimension: [
    1,
    (_books, dice) => ({
      name: dice.pick(["Location", "class"]),
      values: ["North", dice.pick([dice.name("Value"), dice.name('A, "b"; c=')])],
    }),
  ],
  updateDimension: [
    0.2,
    (books, dice) => ({
      dimension: dimension(books, dice).name,
      name: dice.maybe(30, dice.name("Dimension")),
      active: dice.chance(80),
    }),
  ],
  updateDimensionValue: [
    0.4,
    (books, dice) => {
      const { name, values } = dimension(books, dice);
      const changes = { name: dice.maybe(70, dice.name("Renamed")), active: dice.chance(85) };
      return { dimension: name, value: dice.pick(values), ...changes };
    },
  ],
  // Few makers tag their lines, so a requirement is soon lifted again.
  requireDimension: [
    0.4,
    (books, dice) => {
      const { name, requiredOn } = dimension(books, dice);
      const account = dice.pick([...requiredOn].sort());
      return account
        ? { dimension: name, account, required: false }
        : { dimension: name, account: dice.account(books), required: true };
    },
  ],
  retag: [
    2,
    (books, dice) => ({
      ...postedLine(books, dice),
      dimensions: { ...someTags(books, dice), ...dice.maybe(20, { [dimension(books, dice).name]: null }) },
    }),
  ],
  splitLine: [1, (books, dice) => ({ ...postedLine(books, dice), parts: someParts(books, dice) })],
};

export const askedOf = { "profit-and-loss-by": (books) => [...books.dimensions.keySeq().take(1), "Party"] };
