import { describe, expect, test } from "vitest";
import { readFilter } from "../../src/books/dimensions/filter";
import { Refused } from "../../src/books/refusal";
import { REPORTS, runReport } from "../../src/reports/catalog";
import { isAmount } from "../../src/reports/report";
import { ASKED_OF } from "../books/random/run";
import { booksAfter } from "../support/books";
import { sampleJournal } from "../support/sample";

const PERIOD = { from: "2025-07-01", to: "2025-12-31" };
const DEPARTMENTS = ["Department=Design and build", "Department=Plant shop", "Department="];
const books = booksAfter(
  [{ do: "addDimension", name: "Fund", values: ["Unused"] }],
  sampleJournal().tip.books,
);

/** The reports whose amounts aren't the sum of those for each value, and why. */
const NOT_ADDITIVE = {
  "trial-balance": [
    /^(debits|credits)$/,
    "An account may be a debit for one value and a credit for another.",
  ],
  "members-equity": [/\.(beginning|netIncome|ending)$/, "Each value's earnings are shared out to the cent."],
  projects: [/\.unrecovered$/, "It is never below zero."],
};

function run({ name }, where) {
  const [of] = ASKED_OF[name]?.(books, PERIOD.from) ?? [];
  return runReport(books, { name, ...PERIOD, of, where });
}

const amountsOf = ({ rows }) => rows.flatMap(({ cells }) => cells.filter(isAmount));
const moneyFigures = ({ figures }) => [...figures].filter(([, figure]) => typeof figure === "bigint");

test.each(REPORTS.filter(({ takesFilter }) => !takesFilter))(
  "$name says why it takes no filter",
  (report) => {
    expect(report.whyUnfiltered).toMatch(/\.$/);
    expect(() => run(report, "Fund=")).toThrow(report.whyUnfiltered);
  },
);

// The report of limits takes only a filter by the dimension that a limit is kept for, as its own tests show.
describe.each(REPORTS.filter(({ name, takesFilter }) => takesFilter && name !== "limits"))(
  "$name",
  (report) => {
    const whole = run(report);

    test("shows no amount under a filter that passes nothing, and says so in its title", () => {
      const none = run(report, "fund = unused");
      expect(none.title).toMatch(/ – Fund: Unused$/);
      expect(none.request.where).toBe("Fund=Unused");
      expect(amountsOf(none).filter(({ amount }) => amount !== 0n)).toEqual([]);
      expect(moneyFigures(none).filter(([, figure]) => figure !== 0n)).toEqual([]);
    });

    test("is the whole under a filter that passes everything, which each trace carries", () => {
      const all = run(report, "Fund=");
      const isSomething = ([, figure]) => figure !== 0n;
      expect(moneyFigures(all).filter(isSomething)).toEqual(moneyFigures(whole).filter(isSomething));
      const [condition] = readFilter(books, "Fund=");
      expect(amountsOf(all).filter(({ trace }) => trace && !trace.filter?.includes(condition))).toEqual([]);
    });

    test("adds up over a dimension's values", () => {
      const parts = DEPARTMENTS.map((where) => run(report, where).figures);
      const expected = moneyFigures(whole).filter(([key]) => !NOT_ADDITIVE[report.name]?.[0].test(key));
      const totalOf = (key) => parts.reduce((total, figures) => total + (figures.get(key) ?? 0n), 0n);
      expect(expected.map(([key]) => [key, totalOf(key)])).toEqual(expected);
    });

    test("answers for a project and for a party, or says why not", () => {
      for (const [where, words] of [
        ["Project=Courtyard", "Project: Courtyard"],
        ["Party=Mock Nursery", "Party: Mock Nursery"],
      ]) {
        try {
          expect(run(report, where).title).toContain(words);
        } catch (error) {
          if (!(error instanceof Refused)) throw error;
          expect(error.message).toMatch(/Leave (Project|Party) out of the filter\.$/);
        }
      }
    });
  },
);
