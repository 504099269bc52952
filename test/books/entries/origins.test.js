import { expect, test } from "vitest";
import { allowancesOf } from "../../../src/books/entries/origins";
import { NO_BOOKS, SUBJECTS } from "../../../src/subjects/registry";

const allowed = (origin) => allowancesOf(NO_BOOKS, { number: 1, origin });

const FREE = { whyAccountsAreFixed: null, whyPartyIsFixed: null, isScheduled: false };

test("an entry that was typed can be changed in every way, and is questioned", () => {
  expect(allowed(undefined)).toEqual({ ...FREE, wantsReceipt: true, mayHideAnAsset: true });
});

test.each(["elsewhere", "depreciation", "payroll:1", "payouts", ":", "constructor"])(
  "an entry that was carried with the origin “%s” belongs to no subject",
  (origin) => {
    expect(allowed(origin)).toEqual({ ...FREE, wantsReceipt: false, mayHideAnAsset: false });
  },
);

test("an id may hold a colon of its own", () => {
  expect(allowed("depreciation:van:2").isScheduled).toBe(true);
  expect(allowed("disposal:depreciation:van").isScheduled).toBe(false);
});

test("an entry of a document that isn't in the books keeps its accounts, but may take another party", () => {
  expect(allowed("document:7")).toMatchObject({
    whyAccountsAreFixed: expect.stringContaining("an invoice"),
    whyPartyIsFixed: null,
  });
});

test("no two subjects declare the same origin", () => {
  const names = SUBJECTS.flatMap(({ origins = {} }) => Object.keys(origins));
  expect(names).toEqual([...new Set(names)]);
});
