import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { decide } from "../../../src/books/decide";
import { findMarked } from "../../../src/books/field-marks";
import { LATEST_FORMAT } from "../../../src/books/formats";
import { REPORTS } from "../../../src/reports/catalog";
import { restatementsOf } from "../../../src/reports/restatements/find";
import { NO_BOOKS } from "../../../src/subjects/registry";
import { rollover } from "../../../src/subjects/rollover/subject";
import { checkLink, follows } from "../../../src/tasks/rollover/chain";
import { treatmentsOf } from "../../../src/tasks/rollover/declarations";
import { addDays } from "../../../src/values/day";
import { finish } from "../../../src/values/progress";
import { fieldsOf, usesOf } from "../../books/random/coverage";
import { ASKED_OF, DRAW, FOR_FORMAT_1, WITH_A_KEY } from "../../books/random/run";
import { STAMP } from "../../support/books";
import { seedsOf } from "../../support/seeds";
import { RandomBooks } from "./random-books";
import { figuresOf, goOn, roll } from "./support";

// Any seeds will do, but from this one few books are needed to try every command.
const SEEDS = seedsOf(1, 30);
const MOST_FURTHER_SEEDS = 20;
const RULES = [...NO_BOOKS.rulebook.rules.values()];

const LATER_WORK =
  `post invoice bill creditNote pay writeOff applyCredit depreciate dispose amendAsset runSchedules
  cancelSchedule runRecurring accrue runPayroll remitPayroll recordPayout setMembers close`.split(/\s+/);

/** The reports that can't be the same in both workbooks, and why. Every other one must be. */
const NOT_COMPARED = {
  entry: "Entries have new numbers.",
  "entry-testing": "It looks back into the earlier year.",
  locks: "A later change can't restate the earlier workbook's years. What was disclosed is compared apart.",
  "pack-cover": "It lists reports that look back into the earlier year.",
  "close-checklist": "Ticks and sign-offs stay behind.",
  "profit-and-loss-comparison": "Its prior period is the earlier workbook's.",
  "profit-and-loss-prior-year": "Its prior period is the earlier workbook's.",
  "trailing-twelve-months": "Its first months are the earlier workbook's.",
};

/** The figures that are about the days before the cut-over. */
const LEFT_OUT = {
  "working-trial-balance": /^prior\./,
  // Results are of twelve months, and so are the covenants on them.
  ratios: /Margin|Coverage|[eE]bitda|Days|^(covenant\.|met|not)/,
  // The count takes in accounts that only the prior year used.
  "tax-lines": /^unmapped$/,
  // An account's first statement in the new workbook clears the balance brought forward.
  reconciliation: /^(beginning|cleared(Additions|Deductions)|outstanding.*|postedSince|books|clearedEarly)$/,
};

function comparable(books, request) {
  const figures = figuresOf(books, request);
  if (typeof figures === "string") return figures;
  const kept = Object.entries(figures).filter(([key]) => !LEFT_OUT[request.name]?.test(key));
  // A register whose only assets were removed is empty in the new workbook, and has nothing to tie.
  const isEmptyRegister = request.name === "fixed-assets" && books.assets.byId.size === 0;
  return { ...(isEmptyRegister && { ties: "yes" }), ...Object.fromEntries(kept) };
}

const answered = new Set();

function expectSameReports(old, rolled, through, days) {
  const from = addDays(through, 1);
  for (const { name } of REPORTS.filter(({ name }) => !NOT_COMPARED[name])) {
    for (const of of ASKED_OF[name]?.(rolled, from) ?? [undefined]) {
      for (const to of days.map((count) => addDays(through, count))) {
        const request = { name, from, to, of };
        const figures = comparable(rolled, request);
        expect(figures, JSON.stringify(request)).toEqual(comparable(old, request));
        if (typeof figures !== "string") answered.add(name);
      }
    }
  }
  for (const name of ["entry-testing", "close-checklist"]) {
    expect(figuresOf(rolled, { name, from, to: addDays(from, 9) }), name).toBeTypeOf("object");
  }
}

/** A program that sends a command again must never post its entries of the open year twice. */
function expectKeysKept(keyed, old, rolled, through) {
  for (const command of keyed) {
    const entry = old.entries.get((old.keys.get(command.key)?.entry ?? Infinity) - 1);
    if (!entry || entry.date <= through) continue;
    expect(rolled.keys.has(command.key), JSON.stringify(command)).toBe(true);
    expect(decide(rolled, command, STAMP).records ?? [], JSON.stringify(command)).toEqual([]);
  }
}

/** Entries have other numbers in the new workbook, and what was over and done with isn't there. */
function suitsBoth(command, { rulebook, assets, schedules, documents }) {
  const { asset, schedule, document, credit } = command;
  return (
    findMarked(rulebook.rules.get(command.do).schema, command, "namesEntry").length === 0 &&
    (!asset || assets.byId.has(asset)) &&
    (!schedule || schedules.has(schedule)) &&
    [document, credit].every((id) => !id || documents.byId.has(id))
  );
}

/** Gives more work to the books that weren't rolled forward, and the same to those that were. */
function afterTheSameWork(random, rolled) {
  const makers = DRAW.filter(([name]) => LATER_WORK.includes(name));
  let journal = rolled;
  for (let step = 0; step < 30; step++) {
    const command = random.commandFrom(random.dice.pick(makers));
    if (!command || !suitsBoth(command, journal.tip.books)) continue;
    random.give(command);
    journal = goOn(journal, [command]);
  }
  return journal;
}

test("every command has a way to be carried", () => {
  expect([...treatmentsOf(NO_BOOKS).keys()].sort()).toEqual(RULES.map(({ name }) => name).sort());
});

test("every field that takes a whole number either names an entry by its type, or is known not to", () => {
  const unmarked = RULES.flatMap(({ schema }) => fieldsOf(schema))
    .filter(([, own]) => [2, 2026].some((number) => v.is(own, number)) && !v.getMetadata(own).namesEntry)
    .map(([path]) => path);
  const counts = `to format keys.count restored lost months dueDay percent drafts year entries import receipt
    matches.line groups.lines.line cleared cleared.line lines.line line version`;
  expect(new Set(unmarked)).toEqual(new Set(counts.split(/\s+/)));
});

const used = new Set();

function expectToGoOnAfterRollingForward(random) {
  const { old, rolled } = roll(random.journal);
  const { through } = rolled;
  expect(rolled.tip.books.format).toBe(LATEST_FORMAT);
  expect(follows(rolled, old)).toBe(true);
  // This replays the whole of the new Journal.
  expect(finish(checkLink(rolled, old)).problems).toEqual([]);
  expectSameReports(random.books, rolled.tip.books, through, [1, 75]);
  const [was, is] = [old, rolled].map(({ tip: { books } }) => [
    books.periods.history.map((event) => [event.action, event.through]).toArray(),
    finish(restatementsOf(books)).map(({ memo, ...carried }) => carried),
  ]);
  expect(is).toEqual(was);
  expectKeysKept(random.keyed, random.books, rolled.tip.books, through);

  const later = afterTheSameWork(random, rolled);
  expectSameReports(random.books, later.tip.books, through, [364]);
  random.journal = later;
}

/** The ways to use a command, and the reports to compare, that no books have had so far. */
function stillUntried() {
  // The roll-forward's own commands are written for the user.
  const elsewhere = [...rollover.rules.map(({ name }) => name), ...FOR_FORMAT_1, ...WITH_A_KEY];
  const given = RULES.filter(({ name }) => !elsewhere.includes(name));
  return [
    ...given.flatMap(usesOf).filter((use) => !used.has(use)),
    ...REPORTS.map(({ name }) => name).filter((name) => !answered.has(name) && !NOT_COMPARED[name]),
  ];
}

describe("random books", () => {
  test.each(SEEDS)("go on as they would have, rolled forward twice over (seed %i)", (seed) => {
    const random = new RandomBooks(seed, used);
    for (let generation = 0; generation < 2; generation++) {
      random.workThroughAYearEnd();
      expectToGoOnAfterRollingForward(random);
    }
  });

  test("and more of them, until every command, field, kind of key and report has had its turn", () => {
    const next = SEEDS.at(-1) + 1;
    for (let seed = next; seed < next + MOST_FURTHER_SEEDS && stillUntried().length > 0; seed++) {
      try {
        const random = new RandomBooks(seed, used);
        random.workUpToAYearEnd();
        expectToGoOnAfterRollingForward(random);
      } catch (error) {
        throw new Error(`With seed ${seed}: ${error.message}`, { cause: error });
      }
    }
    expect(stillUntried()).toEqual([]);
  });
});
