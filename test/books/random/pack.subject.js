import { MEASURE_NAMES, PART_TYPES, PARTS, SPANS } from "../../../src/subjects/pack/rules/model";

const packName = (dice) => dice.pick(["Owner", "bank", "Bank", "=1+1"]);
const covenantName = (dice) => dice.pick(["Liquidity", "LIQUIDITY", "Leverage"]);

function items(books, dice) {
  const project = dice.project(books);
  return [
    { report: "summary", of: dice.maybe(30, "Plan") },
    {
      report: "profit-and-loss",
      span: dice.pick(SPANS),
      where: dice.maybe(60, `Project=${project ?? ""}`),
      show: dice.maybe(70, ["whole"]),
    },
    { report: dice.pick(["ratios", "commentary", "balance-sheet", "general-journal"]) },
  ];
}

export const commands = {
  setPack: [0.4, (books, dice) => ({ name: packName(dice), reports: items(books, dice) })],
  removePack: [0.3, (books, dice) => ({ name: dice.pick(books.packs.saved.keys()) ?? "Owner" })],
  setCovenant: [
    0.4,
    (books, dice) => ({
      name: covenantName(dice),
      measure: dice.pick(MEASURE_NAMES),
      bound: dice.pick(["atLeast", "atMost"]),
      threshold: dice.amount(books, 500),
      from: dice.day(books),
      until: dice.maybe(40, "2030-12-31"),
    }),
  ],
  removeCovenant: [0.3, (books, dice) => ({ name: dice.pick(books.packs.covenants.keys()) ?? "Leverage" })],
  setRatioAccounts: [
    0.6,
    (books, dice) => {
      const part = dice.pick(PARTS);
      return { part, accounts: dice.chance(80) ? [dice.account(books, PART_TYPES[part])] : [] };
    },
  ],
  setCommentary: [
    0.4,
    (books, dice) => ({
      month: dice.day(books).slice(0, 7),
      paragraphs: [dice.text(), dice.text()],
      outdated: dice.chance(30),
    }),
  ],
};
