import { expect, test } from "vitest";
import { fiscalYearStart } from "../../../src/books/company/model";
import { decide } from "../../../src/books/decide";
import { frozenThrough } from "../../../src/books/periods/model";
import { Refused } from "../../../src/books/refusal";
import { REPORTS, runReport } from "../../../src/reports/catalog";
import { isAmount } from "../../../src/reports/report";
import { restatementsBetween } from "../../../src/reports/restatements/find";
import { addDays } from "../../../src/values/day";
import { groupsByKey } from "../../../src/values/lists";
import { finish } from "../../../src/values/progress";
import { STAMP } from "../../support/books";
import { seedsOf } from "../../support/seeds";
import { randomRun } from "./run";

const STEPS = 220;

/** These are about the work on a period, or list its entries, which no command can change. */
const NOT_OF_FIGURES = /^(locks|close-checklist|entry-testing|evidence|general-.*|adjusting-entries)$/;
/** These only repeat another report's figures for each month, which is slow. */
const BY_MONTH = /^(balance-sheet-by-month|trailing-twelve-months)$/;
/** A lock vouches for no plan, and their actuals are those of the profit and loss. */
const OF_BUDGETS = /^budget/;
/** These are worked out from the statements, under whose figures a change is disclosed. */
const OF_THE_PACK = /^(summary|ratios|commentary|pack-cover)$/;
const CHECKED = REPORTS.filter(
  ({ name, of }) =>
    !of?.isRequired && ![NOT_OF_FIGURES, BY_MONTH, OF_BUDGETS, OF_THE_PACK].some((names) => names.test(name)),
);

const STATEMENTS = ["balance-sheet", "profit-and-loss", "cash-flow", "members-equity"];

/** Every amount on a statement's lines. One that has no name goes by its label. */
function linesOf({ rows, columns }) {
  return rows
    .filter(({ role }) => role === "line")
    .flatMap(({ name, cells }) =>
      cells.flatMap((cell, column) =>
        isAmount(cell) ? [[`${name ?? cells[0]} ${columns[column].header}`, cell.amount]] : [],
      ),
    );
}

/** Undefined when the books give no such report. Of the waterfall, all but the balances is a forecast. */
function amountsOf(books, { name, dates }, { from, to }) {
  try {
    const report = runReport(books, { name, from: dates === "period" ? from : undefined, to });
    const figures = [...report.figures, ...(STATEMENTS.includes(name) ? linesOf(report) : [])];
    const counts = (key) => name !== "schedule-waterfall" || key.endsWith(".balance");
    return new Map(figures.filter(([key, value]) => typeof value === "bigint" && counts(key)));
  } catch (error) {
    if (error instanceof Refused) return undefined;
    throw error;
  }
}

/** Each figure that differs, as its key and its two amounts. A parent's total is its own figure until it is one. */
function changedIn(report, period, before, after) {
  const [was, now] = [amountsOf(before, report, period), amountsOf(after, report, period) ?? new Map()];
  const amount = (figures, key) => figures.get(key) ?? figures.get(key.replace(/^total\./, "account.")) ?? 0n;
  return [...new Set(was ? [...was.keys(), ...now.keys()] : [])]
    .map((key) => [key, amount(was, key), amount(now, key)])
    .filter(([, first, second]) => first !== second);
}

/** A party's figures and an account's lines go under its name, so a new name moves them from one key to another. */
function isOnlyRenamed(changed) {
  const sorted = (side) => String(changed.map((each) => each[side]).sort());
  return sorted(1) === sorted(2);
}

/** The books locked as far as the command allows, so that every command is tried against a lock. */
function lockedFor({ before, result }) {
  const { books } = before.tip;
  const [first] = result.entries.map(({ date }) => date).sort();
  const through = first ? addDays(first, -1) : books.span?.last;
  return through && decide(books, { do: "lock", through }, STAMP).books;
}

const restating = new Set();

test.each(seedsOf(2))("a command is disclosed just when it changes a locked figure (seed %i)", (seed) => {
  for (const step of randomRun(seed, STEPS)) {
    const { command, result } = step;
    if (!result.ok || result.rows.length === 0 || ["close", "unlock"].includes(command.do)) continue;
    const before = lockedFor(step);
    const after = before && decide(before, command, STAMP).books;
    // Postings to days that an unlock has opened are disclosed together, which other tests cover.
    if (!after || before.trail.reopened) continue;

    const to = frozenThrough(before.periods);
    const year = { from: fiscalYearStart(before.company, to), to };
    const mayRename = ["updateParty", "setMembers", "renameAccount"].includes(command.do);
    const changed = CHECKED.flatMap((report) => {
      const own = changedIn(report, year, before, after);
      return mayRename && isOnlyRenamed(own) ? [] : own.map(([key]) => `${report.name} ${key}`);
    });
    const disclosed = finish(restatementsBetween(before, after));
    const about = JSON.stringify(command);
    if (disclosed.length === 0) expect(changed, about).toEqual([]);
    else restating.add(command.do);

    for (const period of disclosed.flatMap(({ periods }) => periods)) {
      for (const [title, figures] of groupsByKey(period.figures, ({ report }) => report)) {
        const report = REPORTS.find((each) => each.title === title);
        const real = changedIn(report, period, before, after).map(([, ...amounts]) => amounts);
        const stated = figures
          .filter((figure) => figure.before !== figure.after)
          .map((figure) => [figure.before, figure.after ?? 0n]);
        expect(real, `${about} in ${title}`).toEqual(expect.arrayContaining(stated));
      }
    }
  }
});

test("the random commands restate in many ways", () => {
  expect(restating.size).toBeGreaterThanOrEqual(6);
});
