import { expect, test } from "vitest";
import { fiscalYearEnd } from "../../../src/books/company/model";
import { decide } from "../../../src/books/decide";
import { NO_BOOKS } from "../../../src/subjects/registry";
import { replay } from "../../../src/journal/replay";
import { checkLink, follows } from "../../../src/tasks/rollover/chain";
import { treatmentsOf } from "../../../src/tasks/rollover/declarations";
import { addDays } from "../../../src/values/day";
import { finish } from "../../../src/values/progress";
import { Dice } from "../../books/random/dice";
import { randomRun, SUBJECTS } from "../../books/random/run";
import { STAMP } from "../../support/books";
import { figuresOf, goOn, roll } from "./support";

const SEEDS = Array.from({ length: Number(process.env.WB_SEEDS ?? 12) }, (_, index) => index + 1);
const TREATMENTS = treatmentsOf(NO_BOOKS);
const MAKERS = Object.assign({}, ...SUBJECTS.map(({ commands }) => commands));

/** Those that name no entry, since entries have other numbers in the new workbook. */
const LATER_WORK = [
  "post",
  "invoice",
  "bill",
  "pay",
  "writeOff",
  "applyCredit",
  "depreciate",
  "dispose",
  "amendAsset",
  "runSchedules",
  "cancelSchedule",
  "runRecurring",
  "accrue",
  "runPayroll",
  "setMembers",
  "close",
];

const REPORTS = [
  "trial-balance",
  "balance-sheet",
  "profit-and-loss",
  "profit-and-loss-cash",
  "cash-flow",
  "receivables-aging",
  "payables-aging",
  "fixed-assets",
  "asset-roll-forward",
  "schedule-waterfall",
  "members-equity",
  "k1",
  "1099",
];

function namesWhatIsLeft({ corrects, acquiredBy, asset, schedule }, { assets, schedules }) {
  return (
    corrects || acquiredBy || (asset && !assets.byId.has(asset)) || (schedule && !schedules.has(schedule))
  );
}

/** Gives the same random commands to each of the Journals. The first decides which are acceptable. */
function work(journals, dice, steps, names) {
  let now = journals;
  for (let step = 0; step < steps; step++) {
    const [{ tip }] = now;
    const name = dice.pick(names);
    const command = JSON.parse(JSON.stringify({ do: name, ...MAKERS[name][1](tip.books, dice) }));
    if (now.length > 1 && namesWhatIsLeft(command, now[1].tip.books)) continue;
    if (decide(tip.books, command, STAMP).ok) now = now.map((journal) => goOn(journal, [command]));
  }
  return now;
}

/** Random work, a close at a year end, and more random work on both sides of it. */
function closedYear(start, dice) {
  const { company, periods, members } = start.tip.books;
  const through = fiscalYearEnd(company, addDays(periods.closedThrough ?? "2026-01-01", 1));
  const into = members.agreements.length > 0 ? "members" : undefined;
  const closed = goOn(start, [{ do: "close", through, into }]);
  const ordinary = Object.keys(MAKERS);
  return work([closed], dice, 120, ordinary)[0];
}

function expectSameFigures(old, rolled, through) {
  const from = addDays(through, 1);
  for (const to of [from, addDays(through, 75), addDays(through, 364)]) {
    for (const name of REPORTS) {
      const request = { name, from, to };
      expect(figuresOf(rolled.tip.books, request), `${name} to ${to}`).toEqual(
        figuresOf(old.tip.books, request),
      );
    }
  }
}

test("every command has a way to be carried", () => {
  expect([...TREATMENTS.keys()].sort()).toEqual([...NO_BOOKS.rulebook.rules.keys()].sort());
});

test.each(SEEDS)("random books go on as they would have, twice over (seed %i)", (seed) => {
  const dice = new Dice(seed + 1_000);
  let journal = [...randomRun(seed, 250)].at(-1).after;
  for (let generation = 0; generation < 2; generation++) {
    const before = closedYear(journal, dice);
    const { old, rolled } = roll(before);
    expect(finish(replay(rolled.rows.map((row) => ({ row, at: row.seq })))).fault).toBeUndefined();
    expect(follows(rolled, old)).toBe(true);
    expect(finish(checkLink(rolled, old))).toEqual([]);
    expectSameFigures(before, rolled, rolled.through);

    const [withoutRolling, later] = work([before, rolled], dice, 60, LATER_WORK);
    expectSameFigures(withoutRolling, later, rolled.through);
    journal = later;
  }
});
