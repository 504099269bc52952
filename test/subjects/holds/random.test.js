// The oracle adds up every day afresh, from a plain list of what was accepted, and shares no code with the rules.
import { expect, test } from "vitest";
import { decideWithoutCautions } from "../../../src/books/decide";
import { addDays } from "../../../src/values/day";
import { Dice } from "../../books/random/dice";
import { account, booksAfter, STAMP } from "../../support/books";
import { seedsOf } from "../../support/seeds";
import { FIRM } from "./example";

// They straddle a power of two among the days' serial numbers, and a year end.
const DAYS = Array.from({ length: 14 }, (_, at) => addDays("2025-12-20", at * 5));
const CLIENTS = ["Ash", "Birch", undefined];
const CODES = ["1000", "2300", "2310", "6000"];
const SIGNS = { 1000: 1, 2300: -1, 2310: -1, 6000: 1 };
const START = booksAfter([...FIRM, account("2310", "Retainers", "liability", { parent: "2300" })]);

const lineOf = ({ code, amount, client }) => ({
  account: code,
  [amount > 0 ? "debit" : "credit"]: String(Math.abs(amount)),
  dimensions: client && { Client: client },
});

function someLines(dice) {
  const amounts = Array.from({ length: dice.between(1, 2) }, () => dice.between(1, 40));
  const total = amounts.reduce((sum, amount) => sum + amount);
  return [...amounts, -total].map((amount) => ({
    code: dice.pick(CODES),
    amount,
    client: dice.pick(CLIENTS),
  }));
}

/** Each gives a command, and the world as it would be after it. */
const MOVES = [
  function post(world, dice) {
    const [date, lines] = [dice.pick(DAYS), someLines(dice)];
    const hold = dice.maybe(30, dice.pick(world.holds.filter((each) => !each.until && each.date <= date)));
    const holds = world.holds.map((each) => (each === hold ? { ...each, until: date } : each));
    const command = { do: "post", date, lines: lines.map(lineOf), hold: hold?.id };
    return [command, { ...world, holds, entries: [...world.entries, { date, lines }] }];
  },
  function hold(world, dice) {
    const made = { id: dice.name("H"), date: dice.pick(DAYS), lines: someLines(dice) };
    return [
      { do: "hold", ...made, lines: made.lines.map(lineOf) },
      { ...world, holds: [...world.holds, made] },
    ];
  },
  function release(world, dice) {
    const date = dice.pick(DAYS);
    const hold = dice.pick(world.holds.filter((each) => !each.until && each.date <= date));
    const holds = world.holds.map((each) => (each === hold ? { ...each, until: date } : each));
    return (
      hold && [
        { do: "releaseHold", id: hold.id, date },
        { ...world, holds },
      ]
    );
  },
  function reverse(world, dice) {
    const original = dice.pick(world.entries.filter(({ isPaired }) => !isPaired));
    if (!original) return undefined;
    const lines = original.lines.map((line) => ({ ...line, amount: -line.amount }));
    const reversal = { date: dice.pick(DAYS), lines, isPaired: true };
    const entries = [
      ...world.entries.map((each) => (each === original ? { ...each, isPaired: true } : each)),
      reversal,
    ];
    return [
      { do: "reverse", entry: world.entries.indexOf(original) + 1, date: reversal.date },
      { ...world, entries },
    ];
  },
  function retag(world, dice) {
    const original = dice.pick(world.entries.filter(({ isPaired }) => !isPaired));
    if (!original) return undefined;
    const [index, client] = [dice.below(original.lines.length), dice.pick(CLIENTS)];
    const lines = original.lines.with(index, { ...original.lines[index], client });
    const at = world.entries.indexOf(original);
    return [
      { do: "retag", entry: at + 1, line: index + 1, dimensions: { Client: client ?? null } },
      { ...world, entries: world.entries.with(at, { ...original, lines }) },
    ];
  },
  function rename(world, dice) {
    // The commands go on using the first names, which still work.
    const value = { do: "updateDimensionValue", dimension: "Client", value: "Ash", name: dice.name("Ash") };
    return [
      dice.chance(50) ? value : { do: "updateDimension", dimension: "Client", name: dice.name("Client") },
      world,
    ];
  },
  function moveAccount(world) {
    const isUnder = !world.isUnder;
    return [
      { do: "updateAccount", code: "2310", parent: isUnder ? "2300" : null },
      { ...world, isUnder },
    ];
  },
];

function setLimit(world, dice) {
  const bounds = { floor: dice.maybe(70, -dice.below(40)), ceiling: dice.maybe(50, dice.below(80)) };
  const limit = { code: dice.pick(CODES), per: dice.maybe(50, "Client"), ...bounds };
  const [floor, ceiling] = [bounds.floor?.toString(), bounds.ceiling?.toString()];
  const limits = [...world.limits.filter(({ code }) => code !== limit.code), limit];
  return [
    { do: "setLimit", account: limit.code, per: limit.per, floor, ceiling },
    { ...world, limits },
  ];
}

/** How far past each bound each value is on each day, or zero. */
function excessesOf({ limits, entries, holds, isUnder }) {
  return limits.flatMap(({ code, per, floor = -Infinity, ceiling = Infinity }) =>
    CLIENTS.flatMap((client) => {
      const counts = (line) =>
        (line.code === code || (isUnder && code === "2300" && line.code === "2310")) &&
        (!per || line.client === client);
      const amountOf = ({ lines }) =>
        lines.filter(counts).reduce((sum, line) => sum + SIGNS[code] * line.amount, 0);
      return DAYS.flatMap((day) => {
        const balance = entries
          .filter(({ date }) => date <= day)
          .reduce((sum, each) => sum + amountOf(each), 0);
        const open = holds.filter(({ date, until = "9999" }) => date <= day && day < until).map(amountOf);
        const lowest = open.reduce((sum, amount) => sum + Math.min(amount, 0), balance);
        const highest = open.reduce((sum, amount) => sum + Math.max(amount, 0), balance);
        return [Math.max(floor - lowest, 0), Math.max(highest - ceiling, 0)];
      });
    }),
  );
}

test.each(seedsOf(6))("no accepted command passes a limit, and no refusal is needless (seed %i)", (seed) => {
  const dice = new Dice(seed);
  let [books, world] = [START, { limits: [], entries: [], holds: [], isUnder: true }];
  const outcomes = new Set();
  for (let step = 0; step < 100; step++) {
    const move = dice.chance(step < 3 ? 100 : 6) ? setLimit : dice.pick([MOVES[0], MOVES[0], ...MOVES]);
    const [command, next] = move(world, dice) ?? [];
    if (!command) continue;
    const before = excessesOf(world);
    const passes = move !== setLimit && excessesOf(next).some((excess, at) => excess > before[at]);
    const decision = decideWithoutCautions(books, JSON.parse(JSON.stringify(command)), STAMP);
    const codes = new Set(decision.refusals?.map(({ code }) => code));
    expect([...codes], JSON.stringify(command)).toEqual(passes ? ["limit"] : []);
    outcomes.add(passes);
    if (decision.ok) [books, world] = [decision.books, next];
  }
  expect(outcomes.size).toBe(2);
});
