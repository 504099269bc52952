import { describe, expect, test } from "vitest";
import { captionOf, linesOf, TAX_FORMS } from "../../../src/subjects/tax-lines/forms";
import { editionOf, formOf } from "./example";

const EDITIONS = TAX_FORMS.flatMap(({ id, editions }) => editions.map(({ year }) => [id, year]));
const labelsOf = (edition) => linesOf(edition).map(({ line }) => line.label);

describe.each(EDITIONS)("%s for %i", (id, year) => {
  const edition = editionOf(id, year);

  test("gives each part a title, a total and lines", () => {
    for (const { title, total, lines } of edition.parts) {
      expect(title).toMatch(/^[A-Z]/);
      expect(total).toMatch(/^Total |, per books$/);
      expect(lines.length).toBeGreaterThan(1);
    }
  });

  test("gives each line a label of its own, which is the same in every year", () => {
    const labels = labelsOf(edition);
    expect(labels.filter((label) => !/^[A-Z]/.test(label))).toEqual([]);
    expect(new Set(labels.map((label) => label.toLowerCase())).size).toBe(labels.length);
    expect(labels.toSorted()).toEqual(labelsOf(formOf(id).editions[0]).toSorted());
  });

  test("numbers each schedule's lines in rising order", () => {
    const printed = linesOf(edition).filter(({ part }) => part.title !== "Not on Schedule C");
    expect(printed.filter(({ line }) => !/^[1-9]\d?[a-f]?$/.test(line.number))).toEqual([]);
    const places = printed.map(({ part, line }) =>
      [part.schedule, line.number.replace(/^\d(?!\d)/, "0$&")].join(""),
    );
    expect(places).toEqual([...new Set(places)].sort());
  });
});

describe.each([
  ["1065", "L-21 Partners' capital accounts"],
  ["1120-S", "L-24 Retained earnings"],
])("Form %s", (id, earningsCaption) => {
  test("has a first page, Schedule K, and both sides of Schedule L", () => {
    expect(editionOf(id).parts.map(({ schedule, holds }) => [schedule, holds])).toEqual([
      [undefined, "earnings"],
      ["K", "earnings"],
      ["L", "assets"],
      ["L", "claims"],
    ]);
  });

  test(`takes earnings not yet closed on ${earningsCaption}`, () => {
    const found = linesOf(editionOf(id)).filter(({ line }) => line.label === formOf(id).earningsLine);
    expect(found.map(captionOf)).toEqual([earningsCaption]);
  });
});

test("Schedule C has only earnings, with unnumbered lines for what it leaves out", () => {
  const { parts } = editionOf("Schedule C");
  expect(parts.map(({ holds }) => holds)).toEqual(["earnings", "earnings"]);
  expect(parts[1].lines.map((line) => captionOf({ part: parts[1], line }))).toEqual([
    "Income reported elsewhere",
    "Nondeductible expenses",
  ]);
});

test.each([
  ["1065", 2025, "1a Gross receipts or sales", "adds"],
  ["1065", 2025, "1b Returns and allowances", "subtracts"],
  ["1065", 2025, "10 Guaranteed payments to partners", "subtracts"],
  ["1065", 2025, "21 Other deductions", "subtracts"],
  ["1065", 2025, "K-5 Interest income", "adds"],
  ["1065", 2025, "K-18c Nondeductible expenses", "subtracts"],
  ["1065", 2025, "L-9b Accumulated depreciation", "subtracts"],
  ["1065", 2025, "L-15 Accounts payable", "adds"],
  ["1120-S", 2024, "7 Compensation of officers", "subtracts"],
  ["1120-S", 2024, "16 Advertising", "subtracts"],
  ["1120-S", 2024, "K-11 Section 179 deduction", "subtracts"],
  ["1120-S", 2024, "L-1 Cash", "adds"],
  ["1120-S", 2024, "L-26 Treasury stock", "subtracts"],
  ["Schedule C", 2025, "1 Gross receipts or sales", "adds"],
  ["Schedule C", 2025, "24b Meals", "subtracts"],
  ["Schedule C", 2025, "30 Business use of the home", "subtracts"],
  ["Schedule C", 2024, "27a Other expenses", "subtracts"],
  ["Schedule C", 2025, "27b Other expenses", "subtracts"],
])("%s for %i has line %s, which it %s", (id, year, caption, effect) => {
  const { line } = linesOf(editionOf(id, year)).find((placed) => captionOf(placed) === caption);
  expect(line.isSubtracted).toBe(effect === "subtracts");
});
