import { describe, expect, test } from "vitest";
import { captionOf, linesOf, TAX_FORMS, taxLineText } from "../../../src/subjects/tax-lines/forms";
import { accountsOn, formInUse, holdingOf, mappingOf } from "../../../src/subjects/tax-lines/mapping";
import { chartOf, editionOf, formOf } from "./example";

const TYPES = ["expense", "revenue", "equity", "liability", "asset"];

/** Of the last of the accounts: its line's caption, or its problem. */
function placeOf(id, ...accounts) {
  const chart = chartOf(...accounts);
  const account = chart.get(String(accounts.length));
  const { placed, problem, ...rest } = mappingOf(chart, formOf(id), editionOf(id), account);
  expect(rest).toEqual({ account });
  return placed ? captionOf(placed) : problem;
}

describe("an account's tax line", () => {
  test.each([
    ["1065", "1065: Rent", "expense", "13 Rent"],
    ["1065", "rent", "expense", "13 Rent"],
    ["1065", "Form 1065, line 13", "expense", "13 Rent"],
    ["1065", "16a", "expense", "16a Depreciation"],
    ["1065", "5", "revenue", "5 Net farm profit"],
    ["1065", "K-5", "revenue", "K-5 Interest income"],
    ["1065", "Sch. K line 5", "revenue", "K-5 Interest income"],
    ["1065", "Schedule L, line 9b", "asset", "L-9b Accumulated depreciation"],
    ["1065", "L-17", "asset", "L-17 Other current liabilities"],
    ["1120-S", "13", "expense", "13 Interest"],
    ["Schedule C", "Line 8", "expense", "8 Advertising"],
    ["Schedule C", "Schedule C: Other expenses", "expense", "27b Other expenses"],
  ])("on %s, typed as “%s” for an account of type %s, is %s", (id, taxLine, type, caption) => {
    expect(placeOf(id, { taxLine, type })).toBe(caption);
  });

  test.each([
    ["1065", "1120-S: Depreciation"],
    ["1065", "99"],
    ["1065", "About 13"],
    ["1065", "13 or 14"],
    ["1065", "1065"],
    ["Schedule C", "27a"],
  ])("on %s can't be “%s”", (id, taxLine) => {
    expect(placeOf(id, { taxLine })).toBe(`“${taxLine}” doesn't name one line of ${formOf(id).title}`);
  });

  test.each([
    ["Cash", "expense"],
    ["Rent", "liability"],
  ])("can't be %s for an account of type %s", (taxLine, type) => {
    expect(placeOf("1065", { taxLine, type })).toBe(`“${taxLine}” isn't a line for ${type} accounts`);
  });

  test("is its own, or else that of the nearest account above it", () => {
    const above = [{ taxLine: "Rent" }, { parent: "1", taxLine: "Interest" }, { parent: "2" }];
    expect(placeOf("1065", ...above, { parent: "3" })).toBe("15 Interest");
    expect(placeOf("1065", ...above, { parent: "3", taxLine: "Bad debts" })).toBe("12 Bad debts");
  });

  test("may be missing, which is no problem", () => expect(placeOf("1065", {})).toBeUndefined());

  test("is recorded by its form and label", () => {
    expect(TAX_FORMS.map((form) => taxLineText(form, linesOf(form.editions[0])[0]))).toEqual([
      "1065: Gross receipts or sales",
      "1120-S: Gross receipts or sales",
      "Schedule C: Gross receipts or sales",
    ]);
  });

  test.each(TAX_FORMS.map(({ id }) => id))("reads back as recorded for every line of %s", (id) => {
    const lines = linesOf(editionOf(id));
    const readBack = (placed) =>
      placeOf(id, {
        taxLine: taxLineText(formOf(id), placed),
        type: placed.part.holds === "earnings" ? "expense" : "asset",
      });
    expect(lines.map(readBack)).toEqual(lines.map(captionOf));
  });
});

describe("the accounts on a form", () => {
  const chart = chartOf(...TYPES.map((type) => ({ type })));
  const typesOn = (id) => accountsOn(chart, editionOf(id)).map(({ type }) => type);

  test("are earnings, assets or claims", () => {
    expect(TYPES.map((type) => holdingOf({ type }))).toEqual([
      "earnings",
      "earnings",
      "claims",
      "claims",
      "assets",
    ]);
  });

  test("are in the chart's order, without the balance sheet on Schedule C", () => {
    expect(typesOn("1065")).toEqual(["asset", "liability", "equity", "revenue", "expense"]);
    expect(typesOn("Schedule C")).toEqual(["revenue", "expense"]);
  });
});

test.each([
  [[undefined, "13"], undefined],
  [[undefined, "13", "14", "1120-S: Rents"], "1120-S"],
  [["1065: Rent", "Schedule C: Meals", "Sch C 8"], "Schedule C"],
  [["1065: Rent", "1065: Cash", "Sch C 8"], "1065"],
])("the form in use among %j is %s", (taxLines, id) => {
  expect(formInUse(chartOf(...taxLines.map((taxLine) => ({ taxLine }))))?.id).toBe(id);
});
