import { describe, expect, test } from "vitest";
import { groupRows } from "../../src/session/drafts/group";
import { readRows } from "../../src/session/drafts/read";
import { DRAFT_FIELDS } from "../../src/sheets/drafts-sheet";

const GRID = {
  firstRow: 0,
  columns: Object.fromEntries(DRAFT_FIELDS.map((field, column) => [field, column])),
};

/** Lines are a memo, a debit or less a credit, and any other cells. Gives each entry's count of rows, with "?" if asked about. */
function grouped(...lines) {
  const cells = lines.map(([memo, amount, others]) => {
    const side = { [amount > 0 ? "debit" : "credit"]: Math.abs(amount) };
    const values = amount ? { date: "2026-02-01", memo, account: "1000", ...side, ...others } : {};
    return DRAFT_FIELDS.map((field) => values[field] ?? "");
  });
  return groupRows(readRows(cells, GRID, 1900, 2), 2)
    .map(({ rows, isDoubtful }) => `${rows.length}${isDoubtful ? "?" : ""}`)
    .join(" ");
}

describe("lines with the date and a memo on each", () => {
  test("are one entry until they balance", () => {
    expect(grouped(["Rent", 9], ["Water", 1], ["Check", -10], ["Bank", -4], ["Phone", 4])).toBe("3 2");
  });

  test("may share some of their memos, or lack one", () => {
    expect(grouped(["Wages", 10], ["Wages", -8], ["Tax withheld", -2])).toBe("3");
    expect(grouped(["Rent", 9], ["", 1], ["Check", -10])).toBe("3");
  });

  test("are parted where a memo ends one entry and begins the next", () => {
    expect(grouped(["Rent", 9], ["Bank", -9], ["Bank", -4], ["Phone", 4])).toBe("2 2");
  });

  test("may have the Ref on any one line", () => {
    const paid = (ref) => [
      ["Rent", 9],
      ["Check", -9, { ref }],
    ];
    expect(grouped(...paid(101), ...paid(102))).toBe("2 2");
  });

  test("stay together when they don't balance, apart from a good entry after them", () => {
    expect(grouped(["Rent", 9], ["Check", -8], ["Fee", 3], ["Fee", -3])).toBe("2 2");
  });

  test("are asked about if they could be two entries whose errors cancel", () => {
    expect(grouped(["Rent", 10], ["Check", -9], ["Phone", 9], ["Card", -10])).toBe("4?");
    expect(grouped(["Gross", 10], ["Tax", 1], ["Tax", -1], ["Net", -10])).toBe("4?");
  });
});

test.each([
  [
    "two entries with a memo each, out by opposite amounts",
    [
      ["A", 10],
      ["A", -9],
      ["B", 9],
      ["B", -10],
    ],
    "2 2",
  ],
  [
    "lines of two dates",
    [
      ["A", 5],
      ["B", -5, { date: "2026-02-02" }],
    ],
    "1 1",
  ],
  [
    "lines with two Refs",
    [
      ["A", 5, { ref: 1 }],
      ["B", -5, { ref: 2 }],
    ],
    "1 1",
  ],
  [
    "lines with two Keys",
    [
      ["A", 5, { key: "a" }],
      ["B", -5, { key: "b" }],
    ],
    "1 1",
  ],
  ["lines with an empty row between", [["A", 5], [], ["B", -5]], "1 1"],
  [
    "an entry dated on its first line only, and the line after it",
    [
      ["A", 5],
      ["", -4, { date: "" }],
      ["B", -1],
    ],
    "2 1",
  ],
  [
    "good entries between two stray lines",
    [
      ["Stray", 5],
      ...["A", "B", "C"].flatMap((memo) => [
        [memo, 1],
        [memo, -1],
      ]),
      ["Stray", -5],
    ],
    "1 2 2 2 1",
  ],
])("%s are never joined", (_, lines, expected) => {
  expect(grouped(...lines)).toBe(expected);
});
