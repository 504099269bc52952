import { expect, test } from "vitest";
import { netDebitOf } from "../../src/books/ledger/queries";
import { autoMatch } from "../../src/interchange/bank/matching/clearing";
import { sum } from "../../src/kernel/balance";
import { categoriseWaiting } from "../../src/session/bank/categorise-waiting";
import { inflowOf } from "../../src/subjects/bank/rules/lookup";
import { addDays } from "../../src/values/day";
import { finish } from "../../src/values/progress";
import { Dice } from "../books/random/dice";
import { statementOf } from "../interchange/bank/matching/example";
import { entry } from "../support/books";
import { seedsOf } from "../support/seeds";
import { withBooks } from "./bank-example";

const dayOf = (count) => addDays("2026-01-01", count);

/** Each gives what was posted by hand, the banks' lines as [account, days late, description, sign], and the truth. */
const EVENTS = [
  (date, amount, number) => ({
    byHand: entry(date, "6000", "1000", amount, { memo: "Attorney", ref: number }),
    lines: [["1000", 9, "CHECK", "-", number]],
    moves: ["6000", "1000"],
  }),
  (date, amount, number) => ({
    byHand: entry(date, "1000", "4000", amount, { memo: "Birch Dental", ref: number }),
    lines: [["1000", 2, "DEPOSIT BIRCH DENTAL", "", "1"]],
    moves: ["1000", "4000"],
  }),
  () => ({
    lines: [
      ["1000", 0, "CHASE CREDIT CRD AUTOPAY", "-"],
      ["2100", 1, "PAYMENT THANK YOU", ""],
    ],
    moves: ["2100", "1000"],
  }),
  () => ({ lines: [["1000", 0, "BEST BUY 0012", "-"]], moves: ["6100", "1000"] }),
  () => ({ lines: [["1000", 0, "ZELLE FROM ANN LEE", ""]], moves: ["1000", "4000"] }),
  () => ({ lines: [["2100", 0, "CHEVRON 0091", "-"]], moves: ["6100", "2100"] }),
  () => ({ lines: [["2100", 0, "CHEVRON 0091", ""]], moves: ["2100", "6100"] }),
];

/** So few amounts that most lines have the same as some stranger. */
function twoMonths(dice) {
  return Array.from({ length: 30 }, (_, index) => {
    const [day, amount] = [index * 2, dice.pick(["50", "333"])];
    const event = dice.pick(EVENTS)(dayOf(day), amount, String(1001 + index));
    const lines = event.lines.map(([code, late, description, sign, check]) => ({
      code,
      day: day + late,
      line: [dayOf(day + late).slice(5), description, sign + amount, { check }],
    }));
    return { ...event, lines, cents: BigInt(amount) * 100n };
  });
}

test.each(seedsOf(2))(
  "overlapping downloads, taken as proposed, give the true books (seed %i)",
  async (seed) => {
    const dice = new Dice(seed);
    const events = twoMonths(dice);
    const { session, books, bring, rule } = await withBooks(events.flatMap(({ byHand }) => byHand ?? []));
    const lines = events.flatMap((event) => event.lines);
    for (const [from, to] of [
      [0, 30],
      [20, 70],
    ]) {
      for (const code of dice.chance(50) ? ["1000", "2100"] : ["2100", "1000"]) {
        const file = lines.filter((each) => each.code === code && each.day >= from && each.day <= to);
        await bring(statementOf(...file.map(({ line }) => line)), { code });
      }
    }
    for (const [words, code] of Object.entries({ "best buy": "6100", chevron: "6100", "ann lee": "4000" }))
      await rule(words, code);
    await categoriseWaiting(session);
    expect((await session.drafts.post()).left).toBe(0);

    const truth = (code) =>
      sum(
        events.map(({ moves, cents }) => (moves[0] === code ? cents : 0n) - (moves[1] === code ? cents : 0n)),
      );
    for (const code of ["1000", "2100", "4000", "6000", "6100"])
      expect(netDebitOf(books(), code), code).toBe(truth(code));
    for (const code of ["1000", "2100"]) {
      const january = lines.filter((each) => each.code === code && each.day <= 30);
      const { items } = finish(autoMatch(books(), books().chart.get(code), "2026-01-31"));
      expect(sum(items.map(inflowOf)), code).toBe(sum(january.map(({ line }) => BigInt(line[2]) * 100n)));
    }
  },
);
