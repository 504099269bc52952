import { describe, expect, test } from "vitest";
import { booksAfter, codesOf, entry } from "../../support/books";
import { compound, PARTNERSHIP, reportOn, setMembers } from "../../support/members";

const halves = booksAfter([...PARTNERSHIP, setMembers(["1", "1"])]);
const after = (...commands) => booksAfter(commands, halves);
const sale = entry("2026-08-01", "1000", "4000", "1000");
const OPENING = compound("2026-07-01", { 1000: 900, 3100: 100, 3000: -600, 3001: -400 }, { opening: true });

describe("the statement of members' equity", () => {
  test("rolls each member forward, the same before and after the close", () => {
    const open = after(
      entry("2025-05-01", "1000", "4000", "50"),
      compound("2026-01-05", { 1000: 300, 1500: 200, 3000: -500 }),
      entry("2026-03-01", "3100", "1000", "70"),
      entry("2026-04-01", "3000", "3001", "40"),
      sale,
    );
    const { figures } = reportOn(open, "members-equity");
    expect(figures).toMatchObject({
      "A.beginning": 25,
      "A.contributions": 500,
      "A.netIncome": 500,
      "A.distributions": 70,
      "A.transfers": -40,
      "A.ending": 915,
      "B.contributions": 0,
      "B.ending": 565,
      equity: 1480,
    });
    const closed = booksAfter([{ do: "close", through: "2026-12-31", into: "members" }], open);
    expect(reportOn(closed, "members-equity").figures).toEqual(figures);
  });

  test("takes an opening entry for no contribution, and a reversal for no distribution", () => {
    const books = after(
      entry("2025-12-01", "1000", "3001", "5"),
      { do: "reverse", entry: 1, date: "2026-01-09" },
      OPENING,
    );
    expect(reportOn(books, "members-equity").figures).toMatchObject({
      "A.beginning": 500,
      "A.contributions": 0,
      "A.distributions": 0,
      "B.beginning": 405,
      "B.contributions": -5,
      "B.distributions": 0,
    });
  });

  test("shows retained earnings apart, and needs members", () => {
    const books = after(sale, { do: "close", through: "2026-12-31" });
    expect(reportOn(books, "members-equity").figures).toMatchObject({
      "A.ending": 0,
      unallocated: 1000,
      equity: 1000,
    });
    expect(reportOn(books, "k1").text).toContain("1,000.00 of net income was closed into retained earnings");
    expect(() => reportOn(booksAfter(PARTNERSHIP), "members-equity")).toThrow(/have no members/);
  });
});

describe("the K-1 worksheet", () => {
  const inKind = compound("2026-02-01", { 1000: 100, 1200: 50, 1500: 750, 3000: -600, 3001: -300 });
  const asset = {
    do: "addAsset",
    id: "lathe",
    name: "Lathe",
    cost: "750",
    salvage: "0",
    months: 60,
    inService: "2026-02-01",
    costAccount: "1500",
    accumulatedAccount: "1590",
    expenseAccount: "6100",
    acquiredBy: 1,
    basis: { rule: "carryover", adjustedBasis: "650", fairValue: "750" },
  };

  test("counts property at the members' basis, and leaves an unknown basis open", () => {
    expect(reportOn(after(inKind), "k1").text).toContain("Open: no tax basis for entry 1");
    const { figures, text } = reportOn(after(inKind, asset), "k1");
    expect(text).not.toContain("Open: no tax basis");
    expect(figures).toMatchObject({
      "A.book.contributedCash": 100,
      "A.book.contributedProperty": 500,
      "A.tax.contributedProperty": 433.33,
      "B.tax.contributedProperty": 216.67,
      "B.tax.ending": 266.67,
    });
    const reversed = after(inKind, asset, { do: "reverse", entry: 1, date: "2027-01-05" });
    expect(reportOn(reversed, "k1", "2027-01-01", "2027-12-31").figures).toMatchObject({
      "A.tax.beginning": 533.33,
      "A.tax.ending": 0,
      "B.tax.ending": 0,
    });
  });

  test("keeps guaranteed payments apart from capital", () => {
    expect(reportOn(after(sale, entry("2026-09-01", "7500", "1000", "200")), "k1").figures).toMatchObject({
      "A.guaranteedPayments": 200,
      "A.book.distributions": 0,
      "A.book.ending": 400,
      "B.guaranteedPayments": "open",
      status: "complete",
    });
  });

  test("goes by the party on a shared account, and says what names nobody", () => {
    const members = setMembers(["1", "1"]).members.map((member) => ({
      ...member,
      guaranteedPayments: "7500",
    }));
    const books = after(
      { do: "setMembers", members },
      { do: "addParty", name: "B", roles: ["member"] },
      entry("2026-09-01", "7500", "1000", "200", { party: "B" }),
      entry("2026-09-02", "7500", "1000", "30"),
    );
    const { figures, text } = reportOn(books, "k1");
    expect(figures).toMatchObject({
      "A.guaranteedPayments": 0,
      "B.guaranteedPayments": 200,
      status: "incomplete",
    });
    expect(text).toContain("30.00 of guaranteed payments isn't assigned");
  });

  describe("of books that start in mid-year", () => {
    const amounts = (member, more) => ({ do: "setMemberYearToDate", member, ...more });
    const first = amounts("A", {
      contributedCash: "250",
      distributions: "100",
      netIncome: "60",
      guaranteedPayments: "45",
    });

    test("is incomplete until every member has year-to-date amounts", () => {
      const { title, text } = reportOn(after(OPENING, first), "k1");
      expect(title).toBe("K-1 Worksheet (Incomplete)");
      expect(text).toContain("enter the year-to-date amounts for B.");
      expect(reportOn(after(OPENING), "k1", "2026-07-01").figures.status).toBe("complete");
      expect(reportOn(after({ ...OPENING, date: "2026-01-01" }), "k1").figures.status).toBe("complete");
      expect(codesOf(halves, amounts("Nobody"))).toEqual(["unknown-member"]);
    });

    test("then covers the whole year, and only that", () => {
      const books = after(OPENING, sale, first, amounts("B"));
      expect(reportOn(books, "k1").figures).toMatchObject({
        "A.book.beginning": 290,
        "A.book.contributedCash": 250,
        "A.book.netIncome": 560,
        "A.book.distributions": 100,
        "A.book.ending": 1000,
        "A.guaranteedPayments": 45,
        status: "complete",
      });
      expect(reportOn(books, "k1", "2026-04-01").figures.status).toBe("incomplete");
      expect(reportOn(books, "k1", "2027-01-01", "2027-12-31").figures["A.book.contributedCash"]).toBe(0);
    });

    test("says when the year's income would count twice", () => {
      const opening = compound("2026-07-01", { 1000: 120, 4000: -120 }, { opening: true });
      expect(reportOn(after(opening, first, amounts("B")), "k1").text).toContain("counts twice");
    });
  });
});
