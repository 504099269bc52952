import { describe, expect, test } from "vitest";
import { payeeOf, startWithinYear } from "../../../src/subjects/form1099/rules/lookup";
import { decisionOn } from "../../../src/subjects/form1099/decisions";
import { thresholdOf } from "../../../src/subjects/form1099/thresholds";
import { findParty } from "../../../src/subjects/parties/rules/lookup";
import { booksAfter, faultsOf, messageOf, sentenceOf } from "../../support/books";
import { after, BOOKS, decision, MASON, opening, paidEarlier, recordW9, W9 } from "./example";

const mason = findParty(BOOKS, "Mason");
const withdrawW9 = { do: "withdrawW9", ...MASON };

test.each([decision("2026-01-01", "NEC"), recordW9(), withdrawW9, paidEarlier()])(
  "a party that isn't in the directory is refused in %j",
  (command) => {
    expect(faultsOf(BOOKS, { ...command, party: "Nobody" })).toEqual(["unknown-party at party"]);
  },
);

describe("a decision", () => {
  test.each([
    ["NEC", "go on Form 1099-NEC"],
    ["MISC", "go on Form 1099-MISC"],
    ["notReportable", "go on no Form 1099"],
    ["undetermined", "await a decision on Form 1099"],
  ])("of %s is recorded in words", (decided, words) => {
    expect(sentenceOf(BOOKS, decision("2026-07-01", decided))).toBe(
      `From July 1, 2026, payments to Mason ${words}`,
    );
  });

  test("holds from its day until the next, in whichever order they were made", () => {
    const books = after(decision("2026-09-01", "notReportable"), decision("2026-07-01", "MISC"));
    const days = ["2026-06-30", "2026-07-01", "2026-08-31", "2026-09-01"];
    expect(days.map((day) => decisionOn(books, mason, day))).toEqual([
      "NEC",
      "MISC",
      "MISC",
      "notReportable",
    ]);
  });

  test("replaces one from the same day", () => {
    const books = after(decision("2026-07-01", "MISC"), {
      ...decision("2026-07-01", "notReportable"),
      reason: "Incorporated",
    });
    expect(payeeOf(books, mason).decisions).toEqual([
      { from: "2026-07-01", decision: "notReportable", reason: "Incorporated" },
    ]);
  });
});

describe("a Form W-9", () => {
  test("is recorded with its day, beside the payee's decisions", () => {
    expect(sentenceOf(BOOKS, recordW9())).toBe("Recorded the Form W-9 of Mason, received February 3, 2026");
    expect(
      payeeOf(after(decision("2026-07-01", "MISC"), recordW9({ legalName: "M. Stone" })), mason),
    ).toEqual({
      decisions: [{ from: "2026-07-01", decision: "MISC" }],
      w9: { ...W9, legalName: "M. Stone" },
    });
  });

  test.each(["cCorporation", "sCorporation", "partnership", "trust", "other"])(
    "may be that of a %s",
    (classification) => {
      const w9 = { classification, tinType: "EIN" };
      expect(payeeOf(after(recordW9(w9)), mason).w9).toMatchObject(w9);
    },
  );

  test("never holds the whole number", () => {
    expect(faultsOf(BOOKS, recordW9({ last4: "123456789", legalName: "Stone 123456789" }))).toEqual([
      "bad-field at legalName",
      "bad-field at last4",
    ]);
  });

  test("can be withdrawn, which records nothing when there is none", () => {
    expect(sentenceOf(after(recordW9()), withdrawW9)).toBe("Withdrew the Form W-9 of Mason");
    expect(payeeOf(after(recordW9(), withdrawW9), mason).w9).toBeUndefined();
    expect(after(withdrawW9)).toBe(BOOKS);
  });
});

describe("a threshold", () => {
  const record = (year, amount = "2200") => ({ do: "set1099Threshold", year, amount });

  test.each([
    [2020, 600_00n, /§6041\(a\)$/],
    [2026, 2_000_00n, /Pub\. L\. 119-21/],
    [2027, 2_100_00n, /Rev\. Proc\. 2026-35.*third party/],
  ])("of %i names its source", (year, amount, source) => {
    expect(thresholdOf(BOOKS, year)).toEqual({ amount, source: expect.stringMatching(source) });
  });

  test("that is recorded replaces the built-in one, for its year only", () => {
    expect(sentenceOf(BOOKS, record(2027))).toBe("Recorded the Form 1099 threshold for 2027: 2,200.00");
    const books = after(record(2027));
    expect(thresholdOf(books, 2027)).toEqual({
      amount: 2_200_00n,
      source: expect.stringContaining("recorded"),
    });
    expect(thresholdOf(books, 2028)).toBeUndefined();
  });

  test.each([28, 1899, 2028.5, 10000])("can't be for the year %d", (year) => {
    expect(faultsOf(BOOKS, record(year))).toEqual(["bad-field at year"]);
    expect(messageOf(BOOKS, record(year))).toContain("a year, such as 2028");
  });

  test("must be above zero", () => {
    expect(faultsOf(BOOKS, record(2028, "0"))).toEqual(["amount-not-positive at amount"]);
  });
});

describe("what a payee was paid before the books began", () => {
  const midYear = after(opening("2026-06-30"));

  test.each([
    ["2026-01-01", undefined],
    ["2026-01-02", "2026-01-02"],
    ["2026-02-01", "2026-02-01"],
  ])("matters when opening balances of %s are after New Year's Day", (day, start) => {
    expect(startWithinYear(after(opening(day)))).toBe(start);
  });

  test.each([
    [undefined, "0.00"],
    ["45.5", "45.50"],
  ])("is recorded with the card amount %s", (card, words) => {
    expect(sentenceOf(midYear, paidEarlier({ card }))).toBe(
      `Recorded that Mason was paid 1,300.00, and ${words} by card, in the year before these books began`,
    );
  });

  test("can't be negative", () => {
    expect(faultsOf(midYear, paidEarlier({ paid: "-1", card: "-1" }))).toEqual([
      "amount-not-positive at paid",
      "amount-not-positive at card",
    ]);
  });

  test("needs opening balances, unless the books are being rolled forward", () => {
    expect(messageOf(BOOKS, paidEarlier())).toMatch(/no opening balances.*Post the opening balances first/);
    const carrying = booksAfter([
      { do: "create", name: "Example Co", currency: "USD" },
      { do: "beginCarry", from: "Earlier workbook", through: "2026-12-31" },
      { do: "addParty", name: "Mason", roles: [] },
    ]);
    expect(faultsOf(carrying, paidEarlier())).toEqual([]);
  });
});
