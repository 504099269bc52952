import { describe, expect, test } from "vitest";
import { whyUnmovable } from "../../../src/subjects/reclassification/rules/commands";
import { account, booksAfter, faultsOf, messageOf } from "../../support/books";
import { BOOKS, CLOSE, LOCK, move, moveLine, reverse } from "./example";

const DAY = "2026-02-01";
const MOVED = moveLine(1, 1, "6100");

function expectRefusal(earlier, command, fault, message) {
  const books = booksAfter(earlier, BOOKS);
  expect(faultsOf(books, command)).toEqual([fault]);
  expect(messageOf(books, command)).toMatch(message);
}

describe("a move is refused", () => {
  test.each([
    ["no lines", [], move([], "6100"), "bad-field at lines", /are missing\. Choose at least one/],
    [
      "an entry that isn't there",
      [],
      moveLine(9, 2, "6100"),
      "unknown-entry at lines",
      /no line 2 in entry 9\. Look/,
    ],
    ["line 0", [], moveLine(1, 0, "6100"), "unknown-entry at lines", /no line 0 in entry 1/],
    [
      "a header",
      [account("7000", "Overhead", "expense", { header: true })],
      moveLine(1, 1, "7000"),
      "header-account at to",
      /7000 Overhead/,
    ],
    [
      "a move's cancelling line",
      [MOVED],
      moveLine(4, 2, "6200"),
      "not-movable at lines",
      /^Entry 4 only cancels another line/,
    ],
    [
      "a closing entry",
      [CLOSE],
      moveLine(4, 1, "6100", DAY),
      "irreversible at lines",
      /^Entry 4 closed a period/,
    ],
    [
      "a closed expense",
      [CLOSE],
      moveLine(1, 1, "1010"),
      "period-closed at lines",
      /^Entry 1 is in a closed period.*Leave it out/,
    ],
    [
      "a closed line into expenses",
      [CLOSE],
      moveLine(1, 2, "6100", DAY),
      "period-closed at lines",
      /are final/,
    ],
    [
      "an expense of the day of the close",
      [{ ...CLOSE, through: "2026-01-10" }],
      moveLine(1, 1, "6100", DAY),
      "period-closed at lines",
      /are final/,
    ],
    [
      "a locked line",
      [LOCK],
      move(
        [
          [2, 1],
          [1, 1],
        ],
        "6100",
      ),
      "period-locked at date",
      /^Entry 1, of January 10, 2026, .* Give an open date/,
    ],
    [
      "two closed lines, naming the first",
      [CLOSE],
      move(
        [
          [1, 1],
          [1, 2],
        ],
        "6100",
      ),
      "period-closed at lines",
      /^Entry 1/,
    ],
  ])("for %s", (_, ...given) => expectRefusal(...given));

  const asset = {
    do: "addAsset",
    id: "van",
    name: "Van",
    cost: "1200",
    salvage: "0",
    months: 12,
    inService: DAY,
    costAccount: "1500",
    accumulatedAccount: "1590",
    expenseAccount: "6000",
  };
  const schedule = {
    do: "addSchedule",
    id: "lease",
    kind: "prepaid",
    total: "1200",
    start: DAY,
    months: 12,
    by: "month",
    balanceAccount: "1010",
    plAccount: "6000",
  };

  test.each([
    [
      "depreciation",
      [
        account("1500", "Van", "asset"),
        account("1590", "Depreciated", "asset"),
        asset,
        { do: "depreciate", month: "2026-02" },
      ],
      /an asset.* Change the account there/,
    ],
    [
      "a schedule",
      [schedule, { do: "runSchedules", through: "2026-02-28" }],
      /a schedule\. Cancel the schedule/,
    ],
    [
      "a payroll run",
      [{ do: "runPayroll", date: DAY, paidFrom: "1000", employees: [{ gross: "5", account: "6000" }] }],
      /a payroll run.* Reverse it/,
    ],
    ["a payout", [{ do: "recordPayout", date: DAY, depositTo: "1000", net: "5" }], /a payout\. Reverse it/],
  ])("for a line of %s", (_, earlier, message) => {
    expectRefusal(earlier, moveLine(4, 1, "6200"), "not-movable at lines", message);
  });
});

test("before an account is chosen, only a closed period's revenue and expenses are held back", () => {
  const books = booksAfter([CLOSE], BOOKS);
  const entry = books.entries.first();
  const reasons = entry.lines.map((line, index) => whyUnmovable(books, { entry, line, index })?.code);
  expect(reasons).toEqual(["period-closed", undefined]);
});

describe("a reversal is refused", () => {
  test.each([
    [
      "an entry with a moved line",
      [MOVED],
      1,
      "reclassified",
      /of entry 1 was reclassified .* Reverse entry 4 first/,
    ],
    [
      "an entry whose line moved twice",
      [MOVED, moveLine(4, 1, "6200")],
      1,
      "reclassified",
      /Reverse entry 5 first/,
    ],
    [
      "a move's reversal",
      [MOVED, reverse(4, "2026-01-10")],
      5,
      "irreversible",
      /^Entry 5 took back .* use Reclassify/,
    ],
  ])("for %s", (_, earlier, number, code, message) => {
    expectRefusal(earlier, reverse(number), `${code} at entry`, message);
  });

  test("for a move on another day, while its own is open", () => {
    expectRefusal([MOVED], reverse(4), "bad-date at date", /^Entry 4 .* own date, January 10, 2026/);
    expect(faultsOf(booksAfter([MOVED, LOCK], BOOKS), reverse(4))).toEqual([]);
  });

  test("but not for an ordinary reversal", () => {
    expect(faultsOf(booksAfter([reverse(1)], BOOKS), reverse(4))).toEqual([]);
  });
});
