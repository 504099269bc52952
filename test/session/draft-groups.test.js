import { describe, expect, test } from "vitest";
import { groupRows } from "../../src/session/drafts/group";
import { readRows } from "../../src/session/drafts/read";
import { DRAFT_FIELDS } from "../../src/sheets/drafts-sheet";

const GRID = {
  firstRow: 0,
  others: [],
  columns: Object.fromEntries(DRAFT_FIELDS.map((field, column) => [field, column])),
};

/** Lines are a memo, a debit or less a credit, and any other cells. Gives each entry's count of rows, with "?" if asked about. */
function grouped(...lines) {
  return groupRows(rowsOf(lines), 2)
    .map(({ rows, doubt }) => `${rows.length}${doubt ? "?" : ""}`)
    .join(" ");
}

function rowsOf(lines) {
  const cells = lines.map(([memo, amount, others]) => {
    const side = { [amount > 0 ? "debit" : "credit"]: Math.abs(amount) };
    const values = amount ? { date: "2026-02-01", memo, account: "1000", ...side, ...others } : {};
    return DRAFT_FIELDS.map((field) => values[field] ?? "");
  });
  return readRows(cells, GRID, 1900, 2);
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

describe.each([{ party: "Bob" }, { method: "card" }, { kind: "Adjusting" }])("%o", (some) => {
  const undated = { date: "" };

  test("on only some of the joined lines is asked about", () => {
    expect(grouped(["Labor", 5, some], ["Rent", 20], ["Check", -5, some], ["Wire", -20])).toBe("4?");
    expect(grouped(["Labor", 5, some], ["Rent", 20], ["Check", -25])).toBe("3?");
  });

  test("on a later line of a plain entry is asked about", () => {
    expect(grouped(["Bills", 20], ["", 5, { ...some, ...undated }], ["", -25, undated])).toBe("3?");
  });

  test("is plain on every line, on a first line that heads the rest, and on one of two", () => {
    expect(grouped(["Labor", 5, some], ["Parts", 20, some], ["Check", -25, some])).toBe("3");
    expect(grouped(["Bills", 20, some], ["", 5, undated], ["", -25, undated])).toBe("3");
    expect(grouped(["Labor", 5], ["Check", -5, some])).toBe("2");
  });
});

test.each([{ date: "Feb 1, 2026" }, { date: 46054 }, { memo: "b " }, { ref: " R1" }, { ref: "r1" }])(
  "a line that spells its entry's cell as %o is grouped as if it didn't",
  (spelling) => {
    const ref = { ref: "R1" };
    expect(grouped(["A", 10], ["A", -9], ["B", 9, ref], ["B", -10, { ...ref, ...spelling }])).toBe("2 2");
  },
);

test.each([
  ["never balance", () => 5, () => ""],
  ["balance only across their Refs", (index, count) => (index < count / 2 ? 5 : -5), (index) => index + 1],
])("twice as many rows that %s take about twice the work", (_, amountOf, refOf) => {
  function cellsRead(count) {
    let reads = 0;
    const lines = Array.from({ length: count }, (_, at) => [
      `Line ${at}`,
      amountOf(at, count),
      { ref: refOf(at) },
    ]);
    const counter = { get: (row, name) => (reads++, row[name]) };
    groupRows(
      rowsOf(lines).map((row) => new Proxy(row, counter)),
      2,
    );
    return reads;
  }
  expect(cellsRead(400) / cellsRead(200)).toBeLessThan(2.2);
});
