import { expect, test } from "vitest";
import { candidateNamed, isLikely, searchCandidates } from "../../../taskpane/kit/candidates";

const account = (value, name) => ({ value, name, label: `${value} ${name}` });
const party = (name) => ({ value: name, label: name });
const CANDIDATES = [
  account("1010", "Checking"),
  account("6100", "Rent"),
  account("6110", "Rental equipment"),
  account("4090", "Other"),
  account("6990", "Other"),
  account("7000", "1010"),
  party("Joanne Leeds"),
  party("Lee Annis"),
];

test.each([
  ["6100", "6100"],
  ["  RENT ", "6100"],
  ["6100   rent", "6100"],
  ["joanne leeds", "Joanne Leeds"],
  ["1010", "1010"],
  ["Ann Lee", undefined],
  ["Joanne", undefined],
  ["check", undefined],
  ["Other", undefined],
  ["", undefined],
])("“%s” names %s", (text, value) => {
  expect(candidateNamed(CANDIDATES, text)?.value).toBe(value);
});

test("a match inside words is listed last, and isn't suggested", () => {
  const found = searchCandidates(CANDIDATES, "Ann Lee");
  expect(found.map((each) => [each.value, isLikely(each, "Ann Lee")])).toEqual([
    ["Lee Annis", true],
    ["Joanne Leeds", false],
  ]);
});

test("a full name comes before the longer names that start with it", () => {
  const found = searchCandidates(CANDIDATES.toReversed(), "rent");
  expect(found.map(({ value }) => value)).toEqual(["6100", "6110"]);
});
