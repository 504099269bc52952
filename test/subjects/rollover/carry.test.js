import { describe, expect, test } from "vitest";
import { netDebitOf } from "../../../src/books/ledger/queries";
import { isCarrying } from "../../../src/books/rollover/model";
import { booksAfter, entry, faultsOf, messageOf, sentenceOf } from "../../support/books";
import {
  BEGIN,
  CARRIED,
  carryClose,
  carryEntry,
  CREATED,
  FINISH,
  FIRST,
  UNDER_WAY,
  YEAR_END,
} from "../../books/rollover/example";

const after = (...commands) => booksAfter(commands, UNDER_WAY);
const CLOSED = after(carryClose(YEAR_END));

describe("rolling forward", () => {
  test.each([
    ["Rolled forward from another workbook, after its close through December 31, 2025", CREATED, BEGIN],
    ["Carried an entry from the earlier workbook", UNDER_WAY, carryEntry()],
    ["Carried the close through December 31, 2025", UNDER_WAY, carryClose(YEAR_END)],
    ["Finished rolling forward. Later records were made in this workbook", CLOSED, FINISH],
  ])("records “%s”", (sentence, books, command) => {
    expect(sentenceOf(books, command)).toBe(sentence);
  });

  test("is under way from its beginning to its finish, and leaves where the books came from", () => {
    expect([FIRST, UNDER_WAY, CARRIED].map(({ rollover }) => isCarrying(rollover))).toEqual([
      false,
      true,
      false,
    ]);
    expect(CARRIED.rollover.carried).toEqual({
      from: "12-abc",
      through: YEAR_END,
      format: 2,
      isUnderWay: false,
    });
  });

  test("begins once, in books with no accounts", () => {
    expect(faultsOf(FIRST, BEGIN)).toEqual(["not-carrying"]);
    expect(faultsOf(booksAfter([BEGIN], CREATED), BEGIN)).toEqual(["not-carrying"]);
  });

  test("finishes only once the year end's close is carried", () => {
    expect(faultsOf(UNDER_WAY, FINISH)).toEqual(["not-carrying"]);
    expect(faultsOf(after(carryClose("2025-12-30")), FINISH)).toEqual(["not-carrying"]);
  });

  test.each([carryEntry(), carryClose("2026-12-31"), FINISH])("is the only time for $do", (command) => {
    expect([faultsOf(FIRST, command), faultsOf(CARRIED, command)]).toEqual([
      ["not-carrying"],
      ["not-carrying"],
    ]);
    expect(messageOf(FIRST, command)).toContain("only for a workbook that is being rolled forward");
  });
});

describe("a carried entry", () => {
  const reverse = (number) => ({ do: "reverse", entry: number, date: "2026-01-05" });

  test("posts on its own date, with its origin", () => {
    expect(CARRIED.entries.toArray()).toMatchObject([
      { date: YEAR_END, origin: "brought-forward", opening: true },
    ]);
    expect(["1000", "3000"].map((code) => netDebitOf(CARRIED, code))).toEqual([900_00n, -900_00n]);
  });

  test("needs amounts that can be read, and accounts in the chart", () => {
    const lines = [
      { account: "1000", debit: "ten" },
      { account: "7777", credit: "10" },
    ];
    expect(faultsOf(UNDER_WAY, carryEntry({ lines }))).toEqual([
      "bad-field at lines.0.debit",
      "unknown-account at lines",
    ]);
  });

  test("can't be reversed if it brought the balances forward", () => {
    expect(faultsOf(CARRIED, reverse(1))).toEqual(["irreversible at entry"]);
    expect(messageOf(CARRIED, reverse(1))).toMatch(/Entry 1 brought the balances forward.*correcting entry/);
  });

  test("can be reversed otherwise", () => {
    expect(faultsOf(after(carryEntry({ origin: "recurring:rent" })), reverse(1))).toEqual([]);
  });
});

describe("a carried close", () => {
  const staked = (weight, given) => carryClose(YEAR_END, { stakes: [{ account: "3000", weight, given }] });

  test("shuts its days, and posts nothing", () => {
    expect(faultsOf(CLOSED, entry(YEAR_END, "6000", "1000", "5"))).toEqual(["period-closed at date"]);
    expect([CLOSED.entries.size, CLOSED.members.closes.size]).toEqual([0, 0]);
  });

  test.each(["2024-12-31", YEAR_END])("through %s doesn't come after the last", (through) => {
    expect(faultsOf(CLOSED, carryClose(through))).toEqual(["not-carrying"]);
  });

  test("into members keeps their running totals", () => {
    expect(after(staked("25", "-1001")).members.closes.toArray()).toEqual([
      { through: YEAR_END, stakes: [{ account: "3000", weight: 25n, given: -1001n }] },
    ]);
  });

  test.each(["1.5", "x1", "1x", ""])("takes no running total of “%s”", (given) => {
    expect(faultsOf(UNDER_WAY, staked("1", given))).toEqual(["bad-field at stakes.0.given"]);
    expect(messageOf(UNDER_WAY, staked("1", given))).toContain("must be a whole number");
  });
});
