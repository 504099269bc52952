import assert from "node:assert/strict";
import { accountNumbered, dayNumbered, QUESTIONS, seededEntries } from "./books.js";

const DIMENSIONS = {
  Location: ["North", "South", "East", "West", "Online"],
  Class: ["Retail", "Trade", "Service"],
};
const TYPES = {
  Assets: "asset",
  Liabilities: "liability",
  Equity: "equity",
  Income: "revenue",
  Expenses: "expense",
};
const STAMP = { at: "2026-01-01T00:00:00Z", by: "Bench" };
const ROUNDS = 21;

const FILTERS = ["Location=North", "Location=North,South; Class=Retail"];

function commandsFor(entries) {
  const codes = [...new Set(QUESTIONS.map(({ account }) => accountNumbered(account)))];
  const lineOf = ({ account, cents, dimensions }) => ({
    account: accountNumbered(account),
    [cents > 0 ? "debit" : "credit"]: (Math.abs(cents) / 100).toFixed(2),
    dimensions,
  });
  return [
    { do: "create", name: "Bench Co", currency: "USD" },
    ...codes.map((code) => ({ do: "addAccount", code, name: code, type: TYPES[code.split(":")[0]] })),
    ...Object.entries(DIMENSIONS).map(([name, values]) => ({ do: "addDimension", name, values })),
    ...entries.map(({ day, memo, lines }) => ({
      do: "post",
      date: dayNumbered(day),
      memo,
      lines: lines.map(lineOf),
    })),
  ];
}

/** What the lines in North give for a question, in cents and without the product. */
function inNorth(entries, { account, day }) {
  const lines = entries.filter((entry) => entry.day <= day).flatMap((entry) => entry.lines);
  const counted = lines.filter((line) => line.account === account && line.dimensions.Location === "North");
  return Math.abs(counted.reduce((total, { cents }) => total + cents, 0));
}

/**
 * The seconds that 1,000 `WB.BALANCE` cells take with no filter and with each of `FILTERS`, on the usual books with
 * every line tagged. `usual` is the median of rounds in turn, and `first` includes indexing for that filter.
 */
export function timeFilters({ Dice, decide, evaluate, NO_BOOKS }, count) {
  const dice = new Dice(count);
  const entries = seededEntries(dice, count);
  for (const line of entries.flatMap(({ lines }) => lines)) {
    const tags = Object.entries(DIMENSIONS).map(([name, values]) => [
      name,
      values[dice.below(values.length)],
    ]);
    line.dimensions = Object.fromEntries(tags);
  }
  const books = commandsFor(entries).reduce(
    (before, command) => decide(before, command, STAMP).books,
    NO_BOOKS,
  );
  const context = { standing: { status: "verified", books }, dateSystem: 1900 };
  const ask = ({ account, day }, filter) =>
    evaluate(context, "BALANCE", [accountNumbered(account), dayNumbered(day), filter]).result;

  function secondsWith(filter) {
    const start = performance.now();
    const figures = QUESTIONS.map((question) => ask(question, filter));
    const seconds = (performance.now() - start) / 1000;
    assert.ok(figures.every(Number.isFinite));
    return seconds;
  }
  const filters = [null, ...FILTERS];
  const [firsts, ...rounds] = Array.from({ length: ROUNDS + 1 }, () => filters.map(secondsWith));
  for (const question of QUESTIONS.filter((_, index) => index % 101 === 0))
    assert.equal(Math.abs(Math.round(ask(question, FILTERS[0]) * 100)), inNorth(entries, question));
  return filters.map((filter, index) => ({
    filter,
    first: firsts[index],
    usual: rounds.map((round) => round[index]).sort((a, b) => a - b)[(ROUNDS - 1) / 2],
  }));
}
