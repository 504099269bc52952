import { expect, test } from "vitest";
import { editionFor, linesOf, TAX_FORMS } from "../../src/subjects/tax-lines/forms";
import { accountsOn, fits } from "../../src/subjects/tax-lines/mapping";
import { suggestLine } from "../../src/subjects/tax-lines/suggest";
import { starterChart } from "../../src/starters/charts";
import { booksAfter, STARTED } from "../support/books";

test.each([
  [
    "1065",
    "partnership",
    {
      6010: "21",
      6100: "13",
      7020: "14",
      7500: "10",
      4910: "5",
      5020: "2",
      1590: "9b",
      2700: undefined,
      4920: undefined,
    },
  ],
  [
    "1120-S",
    "corporation",
    { 6010: "16", 6100: "11", 7040: "7", 7010: "8", 3110: "22", 3120: "23", 9000: undefined },
  ],
  [
    "Schedule C",
    "soleProprietor",
    { 6010: "8", 6100: "20b", 6170: "9", 6080: "24b", 6120: "27b", 8010: "16b" },
  ],
])("suggests lines of %s for the starter chart", (id, kind, expected) => {
  const edition = editionFor(
    TAX_FORMS.find((form) => form.id === id),
    2025,
  );
  const { chart } = booksAfter([STARTED[0], ...starterChart(kind)]);
  const suggested = accountsOn(chart, edition).map((one) => [one, suggestLine(chart, edition, one)]);
  expect(
    Object.fromEntries(suggested.map(([{ code }, placed]) => [code, placed?.line.number])),
  ).toMatchObject(expected);
  expect(suggested.filter(([one, placed]) => placed && !fits(one, placed))).toEqual([]);
  const labels = linesOf(edition).map(({ line }) => line.label);
  expect(new Set(labels).size).toBe(labels.length);
});
