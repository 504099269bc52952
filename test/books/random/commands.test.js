import { describe, expect, test } from "vitest";
import { decide } from "../../../src/books/decide";
import { originName } from "../../../src/books/entries/origins";
import { netDebitOf } from "../../../src/books/ledger/queries";
import { rollover } from "../../../src/subjects/rollover/subject";
import { NO_BOOKS } from "../../../src/subjects/registry";
import { auditWorkbook } from "../../../src/journal/audit";
import { replay } from "../../../src/journal/replay";
import { finish } from "../../../src/values/progress";
import { STAMP, workbookOf } from "../../support/books";
import { seedsOf } from "../../support/seeds";
import { FOR_FORMAT_1, COMMAND_NAMES, randomRun, SUBJECTS, WITH_A_KEY } from "./run";

// Any seeds will do, but from this one few books are needed to reach every command.
const SEEDS = seedsOf(4, 8);
const MOST_FURTHER_SEEDS = 10;
const STEPS = 200;

/** Remembers an object's text, since a command leaves most of the books as they were. */
function remembering(write) {
  const texts = new WeakMap();
  return function remembered(value) {
    if (typeof value !== "object" || value === null) return write(value);
    if (!texts.has(value)) texts.set(value, write(value, remembered));
    return texts.get(value);
  };
}

/** The books as text, in which a field that is undefined is the same as one that is left out. */
function freshTextOf(value, textOfPart = freshTextOf) {
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  if (value === NO_BOOKS.rulebook || value === NO_BOOKS.subjects) return "rules";
  if (Symbol.iterator in value) return `[${Array.from(value, (item) => textOfPart(item))}]`;
  let fields = "";
  for (const name of Object.keys(value).sort()) {
    // The trail's earlier books were each compared in their turn, and keep memos that are removed later.
    if (value[name] !== undefined && !value[name]?.rulebook) fields += `${name}:${textOfPart(value[name])},`;
  }
  return `{${fields}}`;
}

/** Each step compares this with the fresh text, which shows any object that was changed in place. */
const textOf = remembering(freshTextOf);

/** Everything about an entry but its memos, which a redaction may remove, and its tags, which may be changed. */
const figuresOfEntry = remembering((entry) =>
  JSON.stringify(entry, (name, value) => {
    if (["memo", "dimensions", "split"].includes(name)) return undefined;
    return typeof value === "bigint" ? String(value) : value;
  }),
);
const figuresOf = (entries) => entries.map(figuresOfEntry).join();

/** Adds up the entries one by one, without the index. */
function balancesByHand(books, through = "9999-12-31") {
  const balances = Object.fromEntries([...books.chart.keys()].map((code) => [code, 0n]));
  for (const { date, lines } of books.entries) {
    for (const { account, debit, credit } of date <= through ? lines : [])
      balances[account] += debit - credit;
  }
  return balances;
}

function expectTrialBalance(books, through) {
  const indexed = Object.fromEntries(
    [...books.chart.keys()].map((code) => [code, netDebitOf(books, code, { to: through })]),
  );
  expect(indexed).toEqual(balancesByHand(books, through));
  expect(Object.values(indexed).reduce((total, balance) => total + balance)).toBe(0n);
}

function expectClosedUnchanged(before, after) {
  const { closedThrough } = before.periods;
  if (!closedThrough) return;
  expect(after.periods.closedThrough >= closedThrough).toBe(true);
  const closed = (books) => books.entries.filter(({ date }) => date <= closedThrough);
  expect(figuresOf(closed(after))).toBe(figuresOf(closed(before)));
  const types = (books) =>
    closed(books).flatMap(({ lines }) => lines.map((line) => books.chart.get(line.account).type));
  expect(types(after).equals(types(before))).toBe(true);
}

const placed = (rows) => rows.map((row) => ({ row, at: row.seq + 1 }));

describe("random commands", () => {
  const accepted = new Set();
  const origins = new Set();

  function expectLawsKept(seed) {
    let replayed;
    let state;
    let journal;
    for (const { command, result, before, after } of randomRun(seed, STEPS)) {
      const { books } = after.tip;
      replayed ??= finish(replay(placed(before.rows))).books;
      expect(freshTextOf(before.tip.books), "a decision changed the books that it was given").toBe(
        state ?? textOf(replayed),
      );
      state = textOf(books);
      journal = after;
      if (!result.ok) {
        expect(result.rows).toBeUndefined();
        expect(result.refusals[0].message).toMatch(/\.$/);
        continue;
      }
      if (result.rows.length > 0) accepted.add(command.do);
      expectTrialBalance(books, undefined);
      expectTrialBalance(books, command.date);
      expectClosedUnchanged(before.tip.books, books);
      expect(result.rows.map(({ seq }) => seq)).toEqual(
        result.rows.map((_, index) => before.rows.length + index + 1),
      );
      expect(figuresOf(books.entries.take(before.tip.books.entries.size))).toBe(
        figuresOf(before.tip.books.entries),
      );
      for (const subject of SUBJECTS) subject.check?.(books);

      const step = finish(replay(placed(result.rows), { start: replayed }));
      expect(step.fault, JSON.stringify(command)).toBeUndefined();
      replayed = step.books;
      expect(textOf(replayed), JSON.stringify(command)).toBe(state);
      if (command.key && result.rows.length > 0) expect(decide(replayed, command, STAMP).records).toEqual([]);
    }
    for (const origin of journal.tip.books.origins.keys()) origins.add(originName(origin));
    const audit = finish(auditWorkbook(workbookOf(journal, seed % 2 ? 1900 : 1904)));
    expect(audit.problems).toBeUndefined();
    expect(audit.tip.checkpoint).toEqual(journal.tip.checkpoint);
    expect(textOf(audit.tip.books)).toBe(state);
  }

  test.each(SEEDS)("keep the books' laws at every step (seed %i)", expectLawsKept);

  test("post no entry whose origin is declared by nobody", () => {
    expect([...origins]).toEqual(expect.arrayContaining(["document:", "payroll"]));
    expect([...origins].filter((name) => !NO_BOOKS.rulebook.origins.has(name))).toEqual([]);
  });

  test("reach every command", () => {
    // These end a workbook or start one, so test/tasks/rollover/ gives them to random books.
    const rollingOver = rollover.rules.map(({ name }) => name);
    expect(new Set([...COMMAND_NAMES, ...rollingOver, ...FOR_FORMAT_1, ...WITH_A_KEY])).toEqual(
      new Set(NO_BOOKS.rulebook.rules.keys()),
    );
    // A new maker changes what every seed draws, so a rare command may need a few more.
    const unreached = () => COMMAND_NAMES.filter((name) => name !== "create" && !accepted.has(name));
    for (let more = 1; more <= MOST_FURTHER_SEEDS && unreached().length > 0; more++) {
      expectLawsKept(SEEDS.at(-1) + more);
    }
    expect(unreached()).toEqual([]);
  });
});
