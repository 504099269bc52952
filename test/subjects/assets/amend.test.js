import { describe, expect, test } from "vitest";
import { booksAfter, entry, faultsOf, messageOf, sentenceOf } from "../../support/books";
import {
  ADDED,
  amend,
  CHART,
  lock,
  MARCH,
  postedBy,
  PRESS,
  pressIn,
  remove,
  retire,
  reverse,
  run,
  sale,
  SOLD,
  ties,
  undo,
} from "./example";

const TRUE_UP = "Depreciation of Press, trued up to its amended schedule";
const CONTRIBUTED = { rule: "carryover", adjustedBasis: "700", fairValue: "1100" };
const PRIOR = { amount: "390", through: "2026-03-31" };

describe("an amendment's record", () => {
  const DETAILED = booksAfter([{ ...PRESS, basis: CONTRIBUTED, depreciated: PRIOR }], CHART);

  test.each([
    [{ name: "Big press" }, "name: Big press"],
    [{ cost: "1500" }, "cost: 1,500.00"],
    [{ salvage: "50" }, "salvage value: 50.00"],
    [{ months: 1 }, "life: 1 month"],
    [{ inService: "2026-02-01" }, "in service: February 1, 2026"],
    [
      { depreciated: { amount: "200", through: "2026-02-28" } },
      "already depreciated: 200.00 through February 28, 2026",
    ],
    [{ depreciated: null }, "already depreciated: nothing"],
    [{ costAccount: "1600", acquiredBy: null }, "cost account: 1600; acquired by entry: none"],
    [{ accumulatedAccount: "1610" }, "accumulated depreciation account: 1610"],
    [{ expenseAccount: "6000" }, "expense account: 6000"],
    [{ basis: { ...CONTRIBUTED, rule: "personalUse" } }, "tax basis: contributed from personal use"],
    [
      { basis: { rule: "purchase", fairValue: "900" } },
      "tax basis: purchased; member's adjusted basis: none; fair value: 900.00",
    ],
    [{ basis: null }, "tax basis: none; member's adjusted basis: none; fair value: none"],
  ])("of %j names that change alone", (changes, words) => {
    expect(sentenceOf(DETAILED, amend(changes))).toBe(`Amended the asset Press (${words})`);
  });

  test("ends with the reason", () => {
    expect(
      sentenceOf(ADDED, amend({ basis: { rule: "carryover", adjustedBasis: "700" }, reason: "Per the CPA" })),
    ).toBe("Amended the asset Press (tax basis: contributed; member's adjusted basis: 700.00): Per the CPA");
  });

  test("isn't made when nothing changes", () => {
    expect(sentenceOf(MARCH, amend({ months: 12, cost: "1200.00", acquiredBy: 1 }))).toBeUndefined();
  });
});

describe("the true-up", () => {
  test.each([
    ["2026-03-31", 300_00n],
    ["2026-04-29", 300_00n],
    ["2026-04-30", 500_00n],
  ])("for a halved life on %s goes to the last month end reached", (date, amount) => {
    expect(postedBy(MARCH, amend({ months: 6, date }))).toEqual([
      [date, TRUE_UP, ["6200", amount], ["1510", -amount]],
    ]);
  });

  test("isn't posted while nothing has been charged, or when the schedule stays", () => {
    expect(postedBy(ADDED, amend({ months: 6, date: "2026-04-30" }))).toEqual([]);
    expect(postedBy(MARCH, amend({ name: "Big press", date: "2026-04-30" }))).toEqual([]);
  });

  test("follows a change of schedule that comes with other changes", () => {
    expect(postedBy(MARCH, amend({ months: 6, expenseAccount: "6000", date: "2026-04-01" }))).toEqual([
      ["2026-04-01", TRUE_UP, ["6000", 300_00n], ["1510", -300_00n]],
    ]);
  });

  test.each([
    [undefined, "bad-field at date", /Enter the date to post it on/],
    ["2025-12-31", "bad-date at date", /Press was acquired on January 1, 2026.*or a later one/],
    ["2026-03-30", "later-posting at date", /Entry 4, dated March 31, 2026.*make the date that day/],
  ])("can't be dated %s", (date, fault, message) => {
    expect(faultsOf(MARCH, amend({ months: 6, date }))).toEqual([fault]);
    expect(messageOf(MARCH, amend({ months: 6, date }))).toMatch(message);
  });
});

describe("a change of cost", () => {
  /** Entry 2 adds 120.00 of freight, and entry 3 is a rebate of 60.00. */
  const LATER = booksAfter(
    [entry("2026-02-10", "1500", "1000", "120"), entry("2026-03-10", "1000", "1500", "60")],
    ADDED,
  );

  test("is posted against the offset account, from the day of purchase on", () => {
    expect(postedBy(ADDED, amend({ cost: "1000", offsetAccount: "6000", date: "2026-01-01" }))).toEqual([
      ["2026-01-01", "Cost of Press, amended", ["6000", 200_00n], ["1500", -200_00n]],
    ]);
  });

  test("follows the ledger up and down", () => {
    const changes = [amend({ cost: "1320", costChangedBy: 2 }), amend({ cost: "1260", costChangedBy: 3 })];
    expect(postedBy(LATER, ...changes)).toEqual([]);
    expect(ties(booksAfter(changes, LATER), "2026-02-09", "2026-02-10", "2026-03-10")).toBe(true);
  });

  test.each([
    [{ cost: "0" }, "amount-not-positive at cost", /above zero/],
    [{ salvage: "-1" }, "amount-not-positive at salvage", /negative/],
    [{ salvage: "1201" }, "salvage-above-cost at salvage", /1,200\.00/],
    [{ months: 6, offsetAccount: "6000" }, "bad-field at offsetAccount", /Enter the new cost/],
    [{ months: 6, costChangedBy: 2 }, "bad-field at costChangedBy", /Enter the new cost/],
    [{ cost: "1320", offsetAccount: "6000", costChangedBy: 2 }, "bad-field at offsetAccount", /not both/],
    [{ cost: "1320", offsetAccount: "1500" }, "bad-field at offsetAccount", /asset's own accounts/],
    [{ cost: "1320", offsetAccount: "1510" }, "bad-field at offsetAccount", /asset's own accounts/],
    [{ cost: "1320", offsetAccount: "9999" }, "unknown-account at offsetAccount", /9999/],
    [{ cost: "1320", offsetAccount: "6000", date: undefined }, "bad-field at date", /Enter the date/],
    [{ cost: "1320", costChangedBy: 3 }, "wrong-entry at costChangedBy", /Entry 3 has no debit/],
    [{ cost: "1140", costChangedBy: 2 }, "wrong-entry at costChangedBy", /Entry 2 has no credit/],
  ])("refuses %j", (changes, fault, message) => {
    const command = amend({ date: "2026-03-31", ...changes });
    expect(faultsOf(LATER, command)).toEqual([fault]);
    expect(messageOf(LATER, command)).toMatch(message);
  });

  test("on the register alone must leave something for the purchase", () => {
    const books = booksAfter([amend({ cost: "1320", costChangedBy: 2 })], LATER);
    expect(faultsOf(books, amend({ cost: "120.01" }))).toEqual([]);
    expect(faultsOf(books, amend({ cost: "120" }))).toEqual(["amount-not-positive at cost"]);
    expect(messageOf(books, amend({ cost: "120" }))).toMatch(/come to 120\.00\. Enter more/);
  });
});

describe("an asset's links to the ledger", () => {
  test.each([
    [{ expenseAccount: "4000" }, "account-type at expenseAccount"],
    [{ costAccount: "1600" }, "wrong-entry at acquiredBy"],
    [{ acquiredBy: 9 }, "unknown-entry at acquiredBy"],
  ])("are checked as when it was added: %j", (changes, fault) => {
    expect(faultsOf(ADDED, amend(changes))).toEqual([fault]);
  });

  test("an entry that doesn't exist is refused for an asset that had no purchase", () => {
    const books = booksAfter([amend({ acquiredBy: null })], ADDED);
    expect(faultsOf(books, amend({ acquiredBy: 9 }))).toEqual(["unknown-entry at acquiredBy"]);
    expect(sentenceOf(books, amend({ acquiredBy: 1 }))).toBe(
      "Amended the asset Press (acquired by entry: 1)",
    );
  });

  test("the two balance sheet accounts can be swapped while nothing is posted", () => {
    const swap = amend({ costAccount: "1510", accumulatedAccount: "1500", acquiredBy: null });
    expect(faultsOf(ADDED, swap)).toEqual([]);
  });

  test("a purchase that was reversed doesn't stand in the way of other changes", () => {
    expect(faultsOf(booksAfter([reverse(1, "2026-01-01")], ADDED), amend({ months: 6 }))).toEqual([]);
  });

  test.each([
    ["a run", [run(1)]],
    ["a change of cost", [amend({ cost: "1300", offsetAccount: "1000", date: "2026-01-01" })]],
    ["a run and its true-up", [run(1), amend({ months: 6, date: "2026-01-31" })]],
  ])("the balance sheet accounts are fixed by %s", (_, commands) => {
    const books = booksAfter(commands, ADDED);
    expect(faultsOf(books, amend({ costAccount: "1600" }))).toEqual(["account-in-use at costAccount"]);
    expect(messageOf(books, amend({ accumulatedAccount: "1610" }))).toMatch(
      /Press are already posted to 1510\. Remove/,
    );
  });
});

describe("an asset that was disposed of", () => {
  test("keeps its figures until the disposal is undone", () => {
    const longer = amend({ months: 24, date: "2026-04-15" });
    expect(faultsOf(SOLD, longer)).toEqual(["already-disposed at asset"]);
    expect(messageOf(SOLD, longer)).toMatch(/April 15, 2026\. Undo the disposal before amending/);
    expect(faultsOf(booksAfter([undo()], SOLD), longer)).toEqual([]);
  });

  test("can be renamed after its accounts are retired", () => {
    const books = booksAfter([retire("1500"), retire("6200"), amend({ name: "Old press" })], SOLD);
    expect(pressIn(books).name).toBe("Old press");
  });

  test.each([
    ["6000", []],
    ["9999", ["unknown-account at expenseAccount"]],
    ["4000", ["account-type at expenseAccount"]],
  ])("has a new expense account checked: %s", (expenseAccount, faults) => {
    expect(faultsOf(SOLD, amend({ expenseAccount }))).toEqual(faults);
  });

  test("can't have been acquired after it went", () => {
    const purchases = ["2026-04-15", "2026-04-16"].map((date) => entry(date, "1500", "1000", "1200"));
    const books = booksAfter(purchases, SOLD);
    expect(faultsOf(books, amend({ acquiredBy: 7 }))).toEqual([]);
    expect(faultsOf(books, amend({ acquiredBy: 8 }))).toEqual(["bad-date at acquiredBy"]);
    expect(messageOf(books, amend({ acquiredBy: 8 }))).toMatch(
      /April 15, 2026.*April 16, 2026\. Choose an earlier entry/,
    );
  });
});

describe("removing an asset", () => {
  test("takes back its depreciation on the date", () => {
    expect(sentenceOf(MARCH, remove("2026-04-01"))).toBe(
      "Removed Press from the asset register: Entered twice",
    );
    expect(postedBy(MARCH, remove("2026-04-01"))).toEqual([
      [
        "2026-04-01",
        "Depreciation of Press, taken back on its removal from the register",
        ["1510", 300_00n],
        ["6200", -300_00n],
      ],
    ]);
  });

  test("needs an open date only when there is something to take back", () => {
    expect(postedBy(ADDED, remove())).toEqual([]);
    expect(faultsOf(MARCH, remove())).toEqual(["bad-field at date"]);
    expect(faultsOf(booksAfter([lock("2026-04-30")], MARCH), remove("2026-04-01"))).toEqual([
      "period-locked at date",
    ]);
  });

  test("waits for its disposal to be undone", () => {
    expect(faultsOf(SOLD, remove("2026-05-01"))).toEqual(["already-disposed at asset"]);
    expect(messageOf(SOLD, remove("2026-05-01"))).toContain("Undo the disposal before removing it");
  });

  test.each([
    amend({ months: 6 }),
    remove(),
    sale("2026-04-15", "900"),
    { ...sale("2026-04-15", "900"), do: "correctDisposal" },
    undo(),
    { ...run(1), asset: "press" },
    { do: "retagAsset", asset: "press", tag: "A" },
  ])("makes it as unknown to $do as one never added", (command) => {
    const books = booksAfter([remove()], ADDED);
    expect(faultsOf(books, command)).toEqual(["unknown-asset at asset"]);
    expect(faultsOf(CHART, command)).toEqual(["unknown-asset at asset"]);
    expect(messageOf(books, command)).toMatch(/“press”.*Choose one from the register/);
  });
});
