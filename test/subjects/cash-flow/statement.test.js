import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { requireFooting } from "../../../src/reports/checks";
import { dayOf } from "../../../src/values/day";
import { booksAfter } from "../../support/books";
import { compound, PARTNERSHIP, reportOn } from "../../support/members";

const chart = booksAfter(PARTNERSHIP);
const statement = (commands, from, to) => reportOn(booksAfter(commands, chart), "cash-flow", from, to);
const sections = ({ figures }) => [figures.operating, figures.investing, figures.financing, figures.noncash];

describe("the statement of cash flows", () => {
  test("reconciles net income, and shows investing and financing gross", () => {
    const { lines, figures } = statement([
      compound("2026-01-02", { 1000: 5000, 2500: -5000 }),
      compound("2026-01-03", { 1500: 3000, 1000: -3000 }),
      compound("2026-02-01", { 1200: 900, 4000: -900 }),
      compound("2026-02-02", { 6000: 250, 2000: -250 }),
      compound("2026-03-31", { 6100: 300, 1590: -300 }),
      compound("2026-04-01", { 1000: 1000, 1590: 100, 1500: -1000, 4900: -100 }),
      compound("2026-05-01", { 2500: 400, 6000: 20, 1000: -420 }),
      { do: "close", through: "2026-12-31" },
    ]);
    expect(lines).toEqual({
      "Net income (loss)": 430,
      Depreciation: 300,
      "Gain on disposal": -100,
      "(Increase) decrease in Receivables": -900,
      "Increase (decrease) in Payables": 250,
      "Proceeds and collections: Equipment": 1000,
      "Purchases and advances: Equipment": -3000,
      "Borrowings: Loan": 5000,
      "Repayments: Loan": -400,
      "Cash at the beginning of the period": 0,
    });
    expect(figures).toMatchObject({
      operating: -20,
      investing: -2000,
      financing: 4600,
      noncash: 0,
      cashEnding: 2580,
    });
  });

  test.each([
    ["a prepaid handed over", { 1400: 600, 3000: -600 }, [0, 0, 0, 600]],
    ["a prepaid that a lender paid for", { 1400: 600, 2500: -600 }, [-600, 0, 600, 0]],
    ["income that a member kept", { 3100: 80, 4000: -80 }, [80, 0, -80, 0]],
    ["a receivable that a lender collected", { 2500: 80, 1200: -80 }, [80, 0, -80, 0]],
    ["a sale on credit", { 1200: 700, 1590: 400, 1500: -1000, 4900: -100 }, [0, 0, 0, 700]],
    ["scrapping", { 1590: 900, 4900: 100, 1500: -1000 }, [0, 0, 0, 0]],
    ["a distribution in kind", { 3100: 700, 1590: 300, 1500: -1000 }, [0, 0, 0, 700]],
    ["rent and depreciation in one entry", { 6000: 100, 6100: 50, 1000: -100, 1590: -50 }, [-100, 0, 0, 0]],
    ["draws moved to capital", { 3000: 90, 3100: -90 }, [0, 0, 0, 0]],
  ])("sorts %s", (_, amounts, expected) => {
    expect(sections(statement([compound("2026-03-01", amounts)]))).toEqual(expected);
  });

  test("keeps a seller's credit out of the change in payables", () => {
    const { lines } = statement([compound("2026-03-01", { 1500: 700, 2000: -700 })]);
    expect(lines["Increase (decrease) in Payables"]).toBeUndefined();
    expect(lines["Equipment, against Payables (entry 1, March 1, 2026)"]).toBe(700);
  });

  test("subtracts a later period's reversal from its original's line", () => {
    const commands = [
      compound("2026-01-10", { 1500: 1000, 1000: -300, 2000: -700 }),
      { do: "reverse", entry: 1, date: "2026-02-10" },
    ];
    const february = statement(commands, "2026-02-01");
    expect(sections(february)).toEqual([0, 300, 0, -700]);
    expect(february.lines["Purchases and advances: Equipment"]).toBe(300);
  });

  test("takes no opening entry for a flow, even inside the period", () => {
    const opening = { 1000: 800, 1200: 150, 1500: 500, 6000: 50, 2500: -300, 3000: -1000, 4000: -200 };
    const report = statement([
      compound("2026-07-01", opening, { opening: true }),
      compound("2026-08-01", { 1000: 150, 1200: -150 }),
    ]);
    expect(sections(report)).toEqual([150, 0, 0, 0]);
    expect(report.figures).toMatchObject({
      netIncome: 150,
      cashBeginning: 800,
      netChange: 150,
      cashEnding: 950,
    });
  });

  test("is refused without a cash account, and when it doesn't foot", () => {
    expect(() => statement([{ do: "updateAccount", code: "1000", flow: null }])).toThrow(/marked as cash/);
    expect(() => requireFooting(chart, "The ending cash", 100n, 101n)).toThrow(
      /1\.00, where the ledger gives 1\.01/,
    );
  });

  test("law 10: foots over any entries, and two periods add up to the whole", () => {
    const codes = fc.shuffledSubarray([...chart.chart.keys()].sort(), { minLength: 2, maxLength: 5 });
    const amounts = fc.array(fc.integer({ min: -9, max: 9 }).filter(Boolean), { minLength: 4, maxLength: 4 });
    const month = fc.integer({ min: 1, max: 12 });
    const entries = fc.array(fc.tuple(codes, amounts, month, fc.option(month, { freq: 2 }), fc.nat(9)), {
      maxLength: 8,
    });
    const commandsOf = ([[last, ...others], sizes, at, reversedAt, luck], index) => {
      const lines = Object.fromEntries(others.map((code, place) => [code, sizes[place]]));
      const rest = -Object.values(lines).reduce((total, size) => total + size);
      const key = `e${index}`;
      const post = compound(dayOf(2026, at, 1), rest ? { ...lines, [last]: rest } : lines, {
        key,
        opening: luck === 5,
      });
      return reversedAt ? [post, { do: "reverse", entry: key, date: dayOf(2026, reversedAt, 2) }] : [post];
    };
    const check = (all) => {
      const books = booksAfter(all.flatMap(commandsOf), chart);
      const [year, first, second] = [[], ["2026-01-01", "2026-06-30"], ["2026-07-01"]].map((days) =>
        reportOn(books, "cash-flow", ...days),
      );
      const { operating, investing, financing, cashBeginning } = year.figures;
      expect(cashBeginning + operating + investing + financing).toBe(
        reportOn(books, "trial-balance").figures["account.1000"],
      );
      expect(sections(first).map((amount, at) => amount + sections(second)[at])).toEqual(sections(year));
    };
    fc.assert(fc.property(entries, check), { seed: 14, numRuns: 150 });
  });
});
