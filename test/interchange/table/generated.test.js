import fc from "fast-check";
import Papa from "papaparse";
import { describe, expect, it } from "vitest";
import { toSerial } from "../../../src/values/day";
import { planOf, said } from "../importing";
import { cashbooks, isDebitNormal, journals, total, trialBalanceOf } from "./generated-books";
import { CASH_ACCOUNT, CASHBOOKS, JOURNALS, TRIAL_BALANCES } from "./generated-layouts";

const RUNS = Number(process.env.WB_TABLE_RUNS ?? 6);

const DATES = {
  iso: (year, month, day) => `${year}-${month}-${day}`,
  mdy: (year, month, day) => `${Number(month)}/${Number(day)}/${year}`,
  dmy: (year, month, day) => `${day}.${month}.${year}`,
};
const grouped = (cents) => (Math.abs(cents) / 100).toLocaleString("en-US", { minimumFractionDigits: 2 });
const AMOUNTS = {
  plain: (cents) => String(cents / 100),
  accounting: (cents) => (cents < 0 ? `($${grouped(cents)})` : `$${grouped(cents)}`),
  european: (cents) =>
    (cents < 0 ? "-" : "") + grouped(cents).replace(/[.,]/g, (mark) => (mark === "." ? "," : ".")),
};

const styles = fc.record({
  separator: fc.constantFrom(",", ";", "\t", "workbook"),
  dates: fc.constantFrom(...Object.keys(DATES)),
  amounts: fc.constantFrom(...Object.keys(AMOUNTS)),
  isUpperCase: fc.boolean(),
  hasTitle: fc.boolean(),
  emptyRow: fc.nat(),
});

/** The rows as a file in a style: the text of a CSV file, or a workbook's cells. */
function written(rows, { separator, dates, amounts, isUpperCase, hasTitle, emptyRow }) {
  const isWorkbook = separator === "workbook";
  const spell = (cell, row) => {
    if (cell.day) return isWorkbook ? toSerial(cell.day, 1900) : DATES[dates](...cell.day.split("-"));
    if (cell.cents !== undefined) return isWorkbook ? cell.cents / 100 : AMOUNTS[amounts](cell.cents);
    return isUpperCase && row === 0 ? cell.toUpperCase() : cell;
  };
  const spelled = rows.map((cells, row) => cells.map((cell) => spell(cell, row)));
  const spaced = spelled.toSpliced(2 + (emptyRow % rows.length), 0, []);
  const all = hasTitle ? [["Example Dental, LLC"], [], ...spaced] : spaced;
  return isWorkbook ? { Books: all } : Papa.unparse(all, { delimiter: separator });
}

/** The plan once each question that it asks has had its true answer. */
function answeredPlan(rows, style, answers = {}) {
  const truths = {
    dayOrder: style.dates,
    decimalMark: style.amounts === "european" ? "," : ".",
    debits: "positive",
    ...answers,
  };
  const file = written(rows, style);
  const choices = { cashAccount: CASH_ACCOUNT };
  for (;;) {
    const plan = planOf(file, choices);
    const asked = plan.questions.find(({ choice }) => truths[choice] && !choices[choice]);
    if (!asked) return plan;
    choices[asked.choice] = truths[asked.choice];
  }
}

function expectBalances(plan, entries) {
  expect([...said(plan, "problem"), ...plan.questions]).toEqual([]);
  const moved = [...plan.movements].filter(([, amount]) => amount !== 0n);
  const wanted = trialBalanceOf(entries).map(({ account, amount }) => [account.code, BigInt(amount)]);
  expect(Object.fromEntries(moved)).toEqual(Object.fromEntries(wanted));
}

function expectBalancesOrStop(plan, entries) {
  if (plan.commands) expectBalances(plan, entries);
  else expect(said(plan, "problem").length + plan.questions.length).toBeGreaterThan(0);
}

function holds(arbitraries, check) {
  fc.assert(fc.property(...arbitraries, check), { seed: 12, numRuns: RUNS });
}

const books = journals.filter((entries) => trialBalanceOf(entries).length > 1);

/** One column of balances shows how its signs are meant only when they are mostly on their normal sides. */
const soundBooks = books.filter((entries) => {
  const credits = trialBalanceOf(entries).filter(({ account }) => !isDebitNormal(account));
  return credits.length > 0 && credits.every(({ amount }) => amount < 0);
});

describe("a generated table gives the generator's balances", () => {
  it.each(Object.entries(JOURNALS))("as a journal with %s", (_, layout) => {
    holds([books, styles], (entries, style) => {
      const plan = answeredPlan(layout(entries), style);
      expectBalances(plan, entries);
      expect(plan.entries.map(({ date }) => date).sort()).toEqual(entries.map(({ date }) => date));
    });
  });

  it.each(Object.entries(TRIAL_BALANCES))("as a trial balance with %s", (_, layout) => {
    holds([soundBooks, styles], (entries, style) => {
      const plan = answeredPlan(layout(entries), style);
      expectBalances(plan, entries);
      expect(plan.entries).toMatchObject([{ date: "2026-12-31" }]);
    });
  });

  it.each(Object.entries(CASHBOOKS))("as a cashbook with %s", (_, [layout, outflows]) => {
    holds([cashbooks, styles], (entries, style) => {
      expectBalances(answeredPlan(layout(entries), style, { outflows }), entries);
    });
  });
});

it("a trial balance with balances on any side gives the generator's, or stops", () => {
  // Were its assets and expenses to come to nothing, it would balance however its signs were meant.
  const telling = books.filter((entries) => {
    const debitNormal = trialBalanceOf(entries).filter(({ account }) => isDebitNormal(account));
    return total(debitNormal.map(({ amount }) => amount)) !== 0;
  });
  for (const layout of Object.values(TRIAL_BALANCES)) {
    holds([telling, styles], (entries, style) =>
      expectBalancesOrStop(answeredPlan(layout(entries), style), entries),
    );
  }
});

describe("a generated table with one slip stops, or still gives those balances", () => {
  const SLIPS = [
    (rows, row, column) => rows.with(row, rows[row].with(column, { cents: rows[row][column].cents + 900 })),
    (rows, row, column) => rows.with(row, rows[row].with(column, "")),
    (rows, row) => rows.toSpliced(row, 1),
    (rows, row) => rows.toSpliced(row, 0, rows[row]),
  ];
  // A whole entry that is lost or repeated leaves no trace in a table without totals.
  const { "an account beside each amount": _, ...checkable } = { ...JOURNALS, ...TRIAL_BALANCES };

  it.each(Object.entries(checkable))("with %s", (_, layout) => {
    holds([soundBooks, styles, fc.constantFrom(...SLIPS), fc.nat()], (entries, style, slip, where) => {
      const rows = layout(entries);
      const cells = rows.flatMap((all, row) =>
        all.flatMap((cell, column) => (cell.cents ? [[row, column]] : [])),
      );
      const plan = answeredPlan(slip(rows, ...cells[where % cells.length]), style);
      expectBalancesOrStop(plan, entries);
    });
  });
});
