import { expect, test } from "vitest";
import { roleAccount } from "../../../src/books/chart/roles";
import { booksAfter, faultsOf } from "../../support/books";
import { DIMENSIONS, lastTagged, NORTH, SOUTH, splitting, tagsPostedBy } from "../../support/tags";
import { RUN, STAFFED } from "./example";

const BOOKS = booksAfter(DIMENSIONS, STAFFED);
const [WAGES, TAX, FEDERAL, MEDICARE] = ["salaries", "payrollTax", "federalWithholding", "medicare"].map(
  (role) => roleAccount(BOOKS, role),
);
const employees = [
  { gross: "2000", federal: "200", employerMedicare: "30", dimensions: NORTH },
  { gross: "1000", federal: "100", dimensions: SOUTH },
  { gross: "1000", federal: "100", dimensions: { location: "north" } },
];
const TAGGED = { ...RUN, employees };
const remittance = (more) => ({
  do: "remitPayroll",
  date: "2026-02-15",
  paidFrom: "1000",
  federal: "100",
  ...more,
});

test("wages, taxes, what is owed and what is paid all follow each employee's tags", () => {
  expect(tagsPostedBy(BOOKS, { ...TAGGED, remitted: true })).toEqual([
    [
      `${WAGES} 3000 North`,
      `${WAGES} 1000 South`,
      `${TAX} 30 North`,
      `${FEDERAL} -300 North`,
      `${FEDERAL} -100 South`,
      `${MEDICARE} -30 North`,
      "1000 -2700 North",
      "1000 -900 South",
    ],
    [
      `${FEDERAL} 300 North`,
      `${FEDERAL} 100 South`,
      `${MEDICARE} 30 North`,
      "1000 -330 North",
      "1000 -100 South",
    ],
  ]);
});

test("a later payment is split by what is still owed, unless it has tags of its own", () => {
  const books = booksAfter([TAGGED], BOOKS);
  expect(lastTagged(books, remittance())).toEqual([
    `${FEDERAL} 75 North`,
    `${FEDERAL} 25 South`,
    "1000 -75 North",
    "1000 -25 South",
  ]);
  const southern = remittance({ dimensions: SOUTH });
  expect(lastTagged(books, southern)).toEqual([`${FEDERAL} 100 South`, "1000 -100 South"]);
  expect(lastTagged(books, southern, remittance())).toEqual([`${FEDERAL} 100 North`, "1000 -100 North"]);
});

test("a liability that was split after it was posted is paid by its parts", () => {
  const plain = { ...RUN, employees: [{ gross: "1000", federal: "100" }] };
  expect(lastTagged(BOOKS, plain, splitting(1, 2, "1", "4"), remittance()).slice(0, 2)).toEqual([
    `${FEDERAL} 20 North`,
    `${FEDERAL} 80 South`,
  ]);
});

test("an unknown value is refused at its employee, or at the payment", () => {
  const dimensions = { Location: "East" };
  expect(faultsOf(BOOKS, { ...RUN, employees: [{ gross: "1", dimensions }] })).toEqual([
    "unknown-dimension at employees.0.dimensions",
  ]);
  expect(faultsOf(booksAfter([TAGGED], BOOKS), remittance({ dimensions }))).toEqual([
    "unknown-dimension at dimensions",
  ]);
});
