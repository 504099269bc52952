import { expect, test } from "vitest";
import { withoutMonth } from "../../../taskpane/recurring/without-month";

test.each([
  ["October rent", "Rent"],
  ["Rent for Oct. 2026", "Rent"],
  ["Rent - november, unit 4", "Rent, unit 4"],
  ["Power (Sept)", "Power"],
  ["Oct 1, 2026: rent", "Rent"],
  ["October", ""],
  ["wages of April Novak", "wages of April Novak"],
  ["Octopus Energy", "Octopus Energy"],
])("the memo %j of an October entry recurs as %j", (memo, recurring) => {
  expect(withoutMonth(memo, "2026-10-01")).toBe(recurring);
});
