import { describe, expect, test } from "vitest";
import { MOST_BUDGET_ROWS, readBudgetGrid } from "../../../src/interchange/budget/read";
import { toSerial } from "../../../src/values/day";
import { monthsFrom } from "../../../src/values/month";

const CONTEXT = {
  dateSystem: 1900,
  firstMonth: 1,
  digits: 2,
  dimensionNamed: (heading) => (/^class$/i.test(heading) ? "Class" : undefined),
};

const read = (rows, choices, context) =>
  readBudgetGrid({ name: "Sheet", rows }, { ...CONTEXT, ...context }, choices);
const headed = (headings, ...more) =>
  read(
    [
      ["Account", ...headings],
      ["Rent", 1, 2],
    ],
    ...more,
  );
const serials = (days, system = 1900) => days.map((day) => toSerial(day, system));
const rowsOf = (rows, choices) => read(rows, choices).grid.rows;
const TWO_MONTHS = ["Account", "Jan 2027", "Feb 2027", "Total"];

describe("month headings", () => {
  test.each([
    [["Jan 2027", "Feb 2027"]],
    [["JANUARY 2027", " february, 2027 "]],
    [["Jan-27", "Feb-27"]],
    [["Jan 27", "Feb '27"]],
    [["Jan-2027", "Feb-2027"]],
    [["01-2027", "2/2027"]],
    [["2027-01", "2027-02"]],
    [["2027 Jan", "Budget Feb. 2027"]],
    [["janv. 2027", "Februar 2027"]],
    [["2027-01-31", "2027-02-28"]],
    [["01/01/2027", "01/02/2027"]],
    [["1/1/2027", "2/1/2027"]],
    [["21-01-2027", "21-02-2027"]],
    [["Jan 31, 2027", "Feb 28, 2027"]],
    [["Jan 2027", "Feb"]],
    [serials(["2027-01-01", "2027-02-01"])],
    [serials(["2027-01-31", "2027-02-28"])],
  ])("may be %j", (headings) => {
    expect(headed(headings).grid.months).toEqual(["2027-01", "2027-02"]);
  });

  test("may be dates of a 1904 workbook, in any order", () => {
    const headings = serials(["2027-03-01", "2026-12-01"], 1904);
    expect(headed(headings, {}, { dateSystem: 1904 }).grid.months).toEqual(["2027-03", "2026-12"]);
  });

  test.each([[["Dec", "Jan"]], [serials(["2026-12-27", "2026-01-27"])]])(
    "are asked their year in %j",
    (headings) => {
      expect(headed(headings).question).toEqual({
        about: "year",
        text: "The budget starts in December of which year?",
      });
      expect(headed(headings, { year: 2027 }).grid.months).toEqual(["2027-12", "2028-01"]);
    },
  );

  test("count periods from the start of the fiscal year", () => {
    expect(headed(["Period 6", "P7"], { year: 2027 }, { firstMonth: 7 }).grid.months).toEqual([
      "2027-12",
      "2028-01",
    ]);
  });

  test("are found under titles that name months, and not in amounts that could be dates", () => {
    const rows = [["Example Co"], ["Printed", "11/3/2026"], [], TWO_MONTHS, ["Sales", 46388, 46419, 92807]];
    expect(rowsOf(rows)).toMatchObject([{ row: 4, label: "Sales", amounts: [46388_00n, 46419_00n] }]);
  });

  test("may be repeated further down, but a table of other months is refused", () => {
    const rows = [TWO_MONTHS, ["Sales", 1, 2], TWO_MONTHS, ["Rent", 3, 4]];
    expect(rowsOf(rows).map(({ label }) => label)).toEqual(["Sales", "Rent"]);
    expect(read(rows.with(2, ["", "Jan 2028", "Feb 2028"])).message).toContain(
      "Row 3 starts a table of other months",
    );
  });

  test.each([
    ["1,001.25", "2,002.26"],
    ["1200.5", "1200.6"],
    ["10.2000", "11.2000"],
  ])("aren't the amounts %s and %s", (...amounts) => {
    expect(read([["", ...amounts]]).message).toContain("No row of months");
  });

  test("must be there, and each only once", () => {
    expect(
      read([
        ["Date", "Memo"],
        ["x", 1],
      ]).message,
    ).toContain("No row of months was found");
    expect(headed(["Jan 2027", "Feb 2027", "January 2027"]).message).toContain(
      "Columns B and D are both for Jan 2027",
    );
    expect(headed(monthsFrom("2020-01", 121)).message).toContain("121 months");
    expect(read(Array(MOST_BUDGET_ROWS + 1).fill([])).message).toContain("more than 10,000 rows");
  });
});

describe("other columns", () => {
  test("of quarters, actuals and notes are named and passed over", () => {
    const { grid } = read([
      [
        "No.",
        "Name",
        "Type",
        "2026 Actual",
        "Feb 2027",
        "Mar 2027",
        "Q1 Total",
        "Apr 2027",
        "Annual",
        "Notes",
      ],
      [6000, "Rent", "Expense", 99, 1, 2, 3, 4, 7, "Lease"],
    ]);
    expect(grid.rows).toMatchObject([{ label: "6000 Rent", amounts: [100n, 200n, 400n], statedTotal: 700n }]);
    expect(grid.layout.unread).toEqual(["Type", "2026 Actual", "Q1 Total", "Notes"]);
  });

  test.each([
    [
      [
        ["", "Jan 2027", "", "Feb 2027", ""],
        ["", "Actual", "Budget", "Actual", "Budget"],
      ],
    ],
    [[["", "Jan 27", "Budget", "Feb 27", "Budget"]]],
    [[["", "Jan 2027 Actual", "Jan 2027 Budget", "Feb 2027 Actual", "Feb 2027 Budget"]]],
  ])("of actuals aren't taken for the budget under %j", (header) => {
    expect(rowsOf([...header, ["Rent", 9, 1, 9, 2]])).toMatchObject([{ amounts: [100n, 200n] }]);
  });

  test("are spread over their months when there are only quarters, or only the year", () => {
    const [quarterly] = rowsOf(
      [
        ["Account", "Q1", "2nd Quarter"],
        ["Rent", 1, 3],
      ],
      { year: 2027 },
    );
    expect(quarterly).toMatchObject({ amounts: [34n, 33n, 33n, 100n, 100n, 100n], isSpread: true });
    const [annual] = rowsOf(
      [
        ["Account", "2026 Actual", "2027 Budget"],
        ["Rent", 5, 1],
      ],
      { year: 2027 },
    );
    expect(annual.amounts).toEqual([9n, 9n, 9n, 9n, 8n, 8n, 8n, 8n, 8n, 8n, 8n, 8n]);
  });
});

describe("amounts", () => {
  test("are read as people type them, and a blank is no zero", () => {
    const rows = [
      TWO_MONTHS,
      ["A", "$1,234.50", "(2,000)"],
      ["B", "-", ""],
      ["C", { formula: "=0.1+0.2", value: 0.1 + 0.2 }],
    ];
    expect(rowsOf(rows).map(({ amounts }) => amounts)).toEqual([
      [1234_50n, -2000_00n],
      [0n, undefined],
      [30n, undefined],
    ]);
  });

  test("with fractions of a cent keep their row's total, and leave whole ones alone", () => {
    const [row] = rowsOf([
      ["", "Jan 2027", "Feb", "Mar", "Apr"],
      ["A", 100 / 3, 5, "33.3333", 100 / 3],
    ]);
    expect(row).toMatchObject({ amounts: [33_33n, 5_00n, 33_34n, 33_33n], isRounded: true });
  });

  test("in the Total column alone are spread", () => {
    expect(rowsOf([TWO_MONTHS, ["A", "", "", 0.05]])).toMatchObject([{ amounts: [3n, 2n], isSpread: true }]);
  });

  test("aren't spread from a sum of the months that Excel has yet to calculate again", () => {
    const [row] = rowsOf([TWO_MONTHS, ["A", "", "", { formula: "=SUM(B2:C2)", value: 7 }]]);
    expect(row.amounts).toEqual([undefined, undefined]);
  });

  test("are asked about when nothing settles the decimal mark", () => {
    const rows = [TWO_MONTHS, ["A", "1.500", "2.000"]];
    expect(read(rows).question.about).toBe("mark");
    expect(rowsOf(rows, { mark: "," })[0].amounts).toEqual([1500_00n, 2000_00n]);
  });

  test("that can't be read name their cell", () => {
    expect(rowsOf([TWO_MONTHS, ["A", 1, { formula: "=Z9", value: "#REF!" }]])[0].fault).toMatch(
      /^In C2, "#REF!"/,
    );
  });
});

test("a QuickBooks Desktop IIF file gives each budget its months from its start date", () => {
  const { grid } = read([
    ["!BUD", "ACCNT", "PERIOD", "AMOUNT", "AMOUNT", "STARTDATE", "CLASS"],
    ["BUD", "Utilities:Power", "MONTH", "10.00", "20.00", "12/1/26", "Retail"],
    ["BUD", "Rent", "MONTH", "30.00", "40.00", "1/1/27", ""],
  ]);
  expect(grid.months).toEqual(["2026-12", "2027-01", "2027-02"]);
  expect(grid.rows).toMatchObject([
    {
      row: 1,
      label: "Utilities:Power",
      tags: new Map([["Class", "Retail"]]),
      amounts: [10_00n, 20_00n, undefined],
    },
    { row: 2, label: "Rent", amounts: [undefined, 30_00n, 40_00n] },
  ]);
});
