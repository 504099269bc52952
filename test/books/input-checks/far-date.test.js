import { describe, expect, test } from "vitest";
import { NO_BOOKS } from "../../../src/subjects/registry";
import { preview } from "../../../src/subjects/preview";
import { account, booksAfter, cautionsOf, entry, STARTED } from "../../support/books";

const TODAY = "2026-06-30";
const empty = booksAfter([
  ...STARTED,
  account("1400", "Prepaid", "asset"),
  { do: "addParty", name: "Ada", roles: ["customer"] },
]);
const sale = (date, more) => entry(date, "1000", "4000", "10", { memo: `Sale of ${date}`, ...more });
const january = booksAfter([sale("2026-01-10")], empty);

/** The places of the commands that are called far. */
function farIn(books, commands, today = TODAY) {
  const { refusals, cautions } = preview(books, commands, today || undefined);
  expect(refusals).toEqual([]);
  return cautions.filter(({ code }) => code === "far-date").map(({ command }) => command);
}
const farDays = (books, days, today) =>
  farIn(
    books,
    days.map((day) => sale(day)),
    today,
  ).map((at) => days[at]);
const isFar = (books, command, today) => farIn(books, [command], today).length > 0;
const messageOn = (books, command) =>
  cautionsOf(books, command).find(({ code }) => code === "far-date").message;

describe("an entry's date", () => {
  test("is far when no entry is within six months of its month", () => {
    const days = ["2025-06-30", "2025-07-01", "2026-01-31", "2026-07-31", "2026-08-01", "2062-01-10"];
    expect(days.map((day) => isFar(january, sale(day)))).toEqual([true, false, false, false, true, true]);
    expect(cautionsOf(january, sale("2062-01-10"))).toEqual([
      {
        code: "far-date",
        field: "date",
        message:
          "The date, January 10, 2062, is more than six months from the other entries. The amounts would count in that period's figures. Check the year.",
      },
    ]);
  });

  test("needs only one entry near it", () => {
    const books = booksAfter([sale("2025-07-10"), sale("2025-01-10")], january);
    expect(isFar(books, { do: "lock", through: "2026-03-31" })).toBe(false);
  });

  test("may be the end of a fiscal year that has an entry, or open one", () => {
    const adjust = { do: "close", through: "2026-12-31" };
    expect(isFar(january, adjust)).toBe(false);
    expect(isFar(booksAfter([sale("2025-12-31")], empty), adjust)).toBe(true);
    const december = booksAfter([sale("2025-12-20")], empty);
    expect(isFar(december, sale("2024-12-30", { opening: true }))).toBe(false);
    expect(isFar(december, sale("2024-11-30", { opening: true }))).toBe(true);
    expect(isFar(december, sale("2024-12-30"))).toBe(true);
  });

  test("is judged against today when there is nothing else to go by", () => {
    const days = ["2016-05-31", "2016-06-01", "2026-08-14", "2026-08-15"];
    expect(days.map((day) => isFar(empty, sale(day)))).toEqual([true, false, false, true]);
    expect(messageOn(empty, sale("2062-01-10"))).toContain("is more than a year ahead.");
    expect(messageOn(empty, sale("2006-01-10"))).toContain("is more than ten years ago.");
    expect(isFar(empty, sale("2062-01-10"), "")).toBe(false);
    expect(isFar(empty, { do: "lock", through: "2026-01-31" })).toBe(false);
    expect(isFar(empty, { do: "lock", through: "2026-01-31" }, "")).toBe(false);
  });
});

describe("in a batch", () => {
  test.each(["2062-02-03", "2025-02-03"])("of empty books, %s is found wherever it stands", (stray) => {
    for (const at of [0, 1, 2]) {
      const days = ["2026-01-05", "2026-02-10"].toSpliced(at, 0, stray);
      expect(farDays(empty, days)).toEqual([stray]);
      expect(farDays(empty, days, "")).toEqual([stray]);
    }
  });

  test("strays don't vouch for each other, however many they are", () => {
    const strays = ["2062-01-05", "2062-02-06", "2062-03-07"];
    expect(farDays(empty, [...strays, "2026-01-05"])).toEqual(strays);
    expect(farDays(january, [...strays, "2062-03-01"])).toHaveLength(4);
  });

  test("the bulk is trusted, and of two as large, the one nearer today", () => {
    expect(farDays(empty, ["2026-03-01", "2025-03-01", "2025-03-02"])).toEqual(["2026-03-01"]);
    expect(farDays(empty, ["2026-03-01", "2025-03-01"])).toEqual(["2025-03-01"]);
    expect(farDays(empty, ["2026-03-01", "2027-03-01"])).toEqual(["2027-03-01"]);
    expect(farDays(empty, ["2062-03-01", "2026-03-01"], "")).toEqual(["2062-03-01"]);
    expect(farDays(empty, ["2027-06-01", "2027-07-01"])).toHaveLength(2);
  });

  test("months that lead on from the books, or are kept for a while, are no strays", () => {
    expect(farDays(january, ["2027-01-31", "2026-07-31"], "2027-06-30")).toEqual([]);
    expect(farDays(january, ["2027-02-01", "2026-07-31"], "2027-06-30")).toEqual(["2027-02-01"]);
    const quarter = (year) => ["01", "02", "03"].map((month) => `${year}-${month}-15`);
    expect(farDays(empty, [...quarter(2009), ...quarter(2026), "2026-04-01"])).toEqual([]);
  });

  test("old books may be brought in, but not books of years to come", () => {
    expect(farDays(empty, ["2009-01-05", "2009-01-06"])).toEqual([]);
    expect(farDays(empty, ["2062-01-05", "2062-01-06"])).toHaveLength(2);
  });

  test.each(["2062", "2006"])("a mistyped year, %s, that was reversed doesn't vouch for the next", (year) => {
    const slipped = booksAfter([sale(`${year}-01-01`)], january);
    const reversal = { do: "reverse", entry: 2, date: `${year}-01-01` };
    expect(isFar(slipped, reversal)).toBe(false);
    expect(isFar(booksAfter([reversal], slipped), sale(`${year}-01-20`))).toBe(true);
  });

  test("a refused command is no neighbor", () => {
    const { cautions } = preview(january, [entry("2026-07-01", "1000", "9", "1"), sale("2026-11-01")], TODAY);
    expect(cautions).toMatchObject([{ code: "far-date", command: 1 }]);
  });

  test("that starts the books, a close doesn't vouch for itself", () => {
    const commands = [...STARTED, sale("2025-03-01"), { do: "close", through: "2026-03-31" }];
    expect(farIn(NO_BOOKS, commands)).toEqual([commands.length - 1]);
  });
});

describe("other commands' dates", () => {
  const schedule = {
    do: "addSchedule",
    id: "s",
    kind: "prepaid",
    total: "600",
    months: 60,
    by: "month",
    balanceAccount: "1400",
    plAccount: "6000",
  };
  const invoice = {
    do: "invoice",
    id: "1",
    party: "Ada",
    date: "2026-01-15",
    lines: [{ account: "4000", amount: "5" }],
  };

  test.each([
    [{ do: "lock", through: "2062-01-31" }, "Every day through it would be locked."],
    [{ do: "close", through: "2062-12-31" }, "Every day through it would be closed for good."],
    [
      { do: "reconcile", account: "1000", date: "2062-01-31", balance: "10", cleared: [1] },
      "It would be recorded as of that day.",
    ],
    [{ do: "reverse", entry: 1, date: "2062-01-31" }, "The amounts would count"],
    [
      { ...invoice, due: "2062-02-15" },
      "The due date, February 15, 2062, is more than two years ahead. Whatever depends on it",
    ],
    [
      { ...schedule, start: "2016-01-01" },
      "The start date, January 1, 2016, is years before the first entry.",
    ],
  ])("%j", (command, words) => {
    expect(messageOn(january, command)).toContain(words);
  });

  test.each([
    [{ do: "decide1099", party: "Ada", decision: "NEC" }, "from", "The effective date"],
    [
      { do: "recordW9", party: "Ada", classification: "individual", tinType: "SSN", last4: "1234" },
      "received",
      "The date received",
    ],
  ])("%j may be of long ago, but not far ahead", (command, field, label) => {
    expect(isFar(january, { ...command, [field]: "2001-01-01" })).toBe(false);
    expect(messageOn(january, { ...command, [field]: "2062-01-01" })).toContain(`${label}, January 1, 2062`);
  });

  test("a start may be two years either way", () => {
    const starts = ["2023-12-01", "2024-01-01", "2028-06-01", "2028-07-01"];
    expect(starts.map((start) => isFar(january, { ...schedule, start }))).toEqual([true, false, false, true]);
    expect(isFar(january, { ...schedule, start: "2028-02-01" }, "")).toBe(true);
    expect(isFar(empty, { ...schedule, start: "2028-02-01" }, "")).toBe(false);
  });

  test("an old asset is no slip, but a mistyped month of depreciation is", () => {
    const asset = {
      do: "addAsset",
      id: "a",
      name: "Van",
      cost: "900",
      salvage: "0",
      months: 600,
      costAccount: "1510",
      accumulatedAccount: "1590",
      expenseAccount: "6000",
    };
    const chart = booksAfter([account("1510", "Vans", "asset"), account("1590", "Wear", "asset")], january);
    expect(isFar(chart, { ...asset, inService: "2001-01-01" })).toBe(false);
    expect(messageOn(chart, { ...asset, inService: "2062-01-01" })).toContain(
      "The in-service date, January 1, 2062",
    );
    const books = booksAfter([{ ...asset, inService: "2026-01-01" }], chart);
    expect(cautionsOf(books, { do: "depreciate", month: "2062-02" })).toMatchObject([
      { field: "month", message: expect.stringContaining("February 28, 2062") },
    ]);
  });

  test("a run may catch up to today, but doesn't vouch for days to come", () => {
    const books = booksAfter([{ ...schedule, start: "2026-01-01" }], january);
    const run = (through) => ({ do: "runSchedules", through });
    expect(isFar(books, run("2027-10-31"), "2027-09-16")).toBe(false);
    expect(isFar(books, run("2027-10-31"), "2027-09-15")).toBe(true);
    expect(isFar(books, run("2027-10-31"), "")).toBe(true);
  });

  test("taking a far lock back asks nothing", () => {
    const locked = booksAfter([{ do: "lock", through: "2062-01-31" }], january);
    expect(cautionsOf(locked, { do: "unlock", through: "2040-01-31", reason: "Mistyped" })).toEqual([]);
  });
});
