import { describe, expect, test } from "vitest";
import { hasPlainFlow } from "../../../src/books/chart/model";
import { ensureRole } from "../../../src/books/chart/roles";
import {
  cashFlowOf,
  givenSectionOf,
  hasSections,
  sectionOf,
  typeOfSection,
} from "../../../src/books/chart/sections";
import {
  account,
  booksAfter,
  entry,
  faultsOf,
  journalAfter,
  messageOf,
  sentenceOf,
  STARTED,
} from "../../support/books";
import { after, books, update } from "./example";

const sectionIn = ({ chart }, code) => sectionOf(chart, chart.get(code));

const SECTIONS = [
  ["currentAsset", "asset", "Current assets", "operating"],
  ["fixedAsset", "asset", "Fixed assets", "investing"],
  ["otherAsset", "asset", "Other assets", "investing"],
  ["currentLiability", "liability", "Current liabilities", "operating"],
  ["longTermLiability", "liability", "Long-term liabilities", "financing"],
  ["capital", "equity", "Capital", "operating"],
  ["distributions", "equity", "Distributions", "operating"],
  ["retainedEarnings", "equity", "Retained earnings", "operating"],
  ["sales", "revenue", "Sales", "operating"],
  ["otherIncome", "revenue", "Other income", "operating"],
  ["operatingExpense", "expense", "Operating expenses", "operating"],
  ["costOfSales", "expense", "Cost of sales", "operating"],
  ["otherExpense", "expense", "Other expenses", "operating"],
  ["incomeTax", "expense", "Income tax", "operating"],
];

describe("an account's section", () => {
  test("is the first of its type until one is given", () => {
    expect(hasSections(books.chart)).toBe(false);
    expect(["1000", "2500", "3000", "4000", "6110"].map((code) => sectionIn(books, code))).toEqual([
      "currentAsset",
      "currentLiability",
      "capital",
      "sales",
      "operatingExpense",
    ]);
    expect(givenSectionOf(books.chart, books.chart.get("6110"))).toBeUndefined();
  });

  test("is its nearest parent's, unless it has its own", () => {
    const nested = after(
      update("6100", { section: "costOfSales" }),
      account("6111", "Baggage", "expense", { parent: "6110" }),
      account("6120", "Fines", "expense", { parent: "6100", section: "otherExpense" }),
    );
    expect(hasSections(nested.chart)).toBe(true);
    expect(["6111", "6120"].map((code) => sectionIn(nested, code))).toEqual(["costOfSales", "otherExpense"]);
  });

  test("stays through other changes, and null clears it", () => {
    const set = after(update("6100", { section: "costOfSales" }), update("6100", { taxLine: "Travel" }));
    expect(sectionIn(set, "6110")).toBe("costOfSales");
    expect(sentenceOf(set, update("6100", { section: null }))).toBe(
      "Changed account 6100 Travel (section: none)",
    );
    expect(hasSections(booksAfter([update("6100", { section: null })], set).chart)).toBe(false);
  });

  test.each(SECTIONS)("%s is only for the type %s", (section, type, name, flow) => {
    const added = after(account("7", "New", type));
    expect(typeOfSection(section)).toBe(type);
    const change = update("7", { section });
    expect(sentenceOf(added, change)).toBe(`Changed account 7 New (section: ${name.toLowerCase()})`);
    const { chart } = booksAfter([change], added);
    expect(cashFlowOf(chart, chart.get("7"))).toBe(flow);

    const misfit = account("7", "New", type === "asset" ? "expense" : "asset", { section });
    expect(faultsOf(books, misfit)).toEqual(["account-type at section"]);
    expect(messageOf(books, misfit)).toContain(`“${name}” is no section for`);
  });

  test("is given to retained earnings that a close adds, only in books that have sections", () => {
    const closed = after(entry("2026-01-05", "1000", "4000", "1"), { do: "close", through: "2026-12-31" });
    expect(hasSections(closed.chart)).toBe(false);
    const added = (role) =>
      ensureRole(after(update("900", { section: "otherAsset" })), role)[0].command.section;
    expect(["retainedEarnings", "payables"].map(added)).toEqual(["retainedEarnings", undefined]);
  });

  test("goes with the type, unless one of the new type is given", () => {
    const set = after(update("6000", { section: "costOfSales" }));
    expect(messageOf(set, update("6000", { type: "revenue", section: "costOfSales" }))).toBe(
      "“Cost of sales” is no section for a revenue account. Choose Sales or Other income, or leave it without one.",
    );
    const retyped = (section) => booksAfter([update("6000", { type: "revenue", section })], set);
    expect([undefined, null, "otherIncome"].map((each) => sectionIn(retyped(each), "6000"))).toEqual([
      "sales",
      "sales",
      "otherIncome",
    ]);
  });

  test("of a subaccount gives way to its parent's when both change type", () => {
    const retyped = after(
      update("6110", { section: "otherExpense" }),
      update("6100", { type: "asset", section: "otherAsset", withSubaccounts: true }),
    );
    expect(retyped.chart.get("6110").section).toBeUndefined();
    expect(sectionIn(retyped, "6110")).toBe("otherAsset");
  });
});

describe("the flow “operating”", () => {
  const deferred = account("2900", "Deferred tax", "liability", {
    section: "longTermLiability",
    flow: "operating",
  });

  test("keeps an account out of its section's flow, and is otherwise as none", () => {
    const { chart } = after(deferred);
    expect(cashFlowOf(chart, chart.get("2900"))).toBe("operating");
    expect(["2900", "900", "2500", "1000"].map((code) => hasPlainFlow(chart.get(code)))).toEqual([
      true,
      true,
      false,
      false,
    ]);
  });

  test("is named among the choices", () => {
    expect(messageOf(books, update("900", { flow: "other" }))).toBe(
      'Flow must be "cash" or "investing" or "financing" or "operating".',
    );
  });

  test.each([{ flow: "operating" }, { section: "sales" }])(
    "like a section, is not of format 1: %o",
    (change) => {
      expect(() => journalAfter([...STARTED, update("4000", change)], 1)).toThrow(/updateAccount/);
      expect(journalAfter([...STARTED, update("4000", change)], 2).tip.books.chart.get("4000")).toMatchObject(
        change,
      );
    },
  );
});
