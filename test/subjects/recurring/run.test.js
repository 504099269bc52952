import { describe, expect, test } from "vitest";
import { recurringDue } from "../../../src/subjects/recurring/due";
import { account, booksAfter, faultsOf, messageOf, sentenceOf } from "../../support/books";
import { after, CHART, dates, FEB, INTEREST, JAN, linesOf, lock, MAR, postedIn, RENT, run } from "./example";

describe("a run", () => {
  const PHONE = { ...RENT, id: "phone", memo: "Phone", start: "2026-01-15" };

  test.each([
    ["month", "2026-01-31", ["2026-01-31", "2026-02-28", "2026-03-31", "2026-04-30"]],
    ["month", "2026-02-28", ["2026-02-28", "2026-03-28", "2026-04-28"]],
    ["monthEnd", "2026-02-28", ["2026-02-28", "2026-03-31", "2026-04-30"]],
    ["week", "2026-04-10", ["2026-04-10", "2026-04-17", "2026-04-24"]],
    ["twoWeeks", "2026-04-02", ["2026-04-02", "2026-04-16", "2026-04-30"]],
    ["quarter", "2026-01-15", ["2026-01-15", "2026-04-15"]],
    ["quarterEnd", "2025-09-15", ["2025-09-30", "2025-12-31", "2026-03-31"]],
    ["year", "2024-02-29", ["2024-02-29", "2025-02-28", "2026-02-28"]],
  ])("every %s from %s posts each date once", (every, start, expected) => {
    expect(dates(after({ ...RENT, every, start }, run("2026-04-30"), run("2026-04-30")))).toEqual(expected);
  });

  test("records nothing when nothing is due", () => {
    const books = after(RENT, run(JAN));
    expect(booksAfter([run("2026-02-27")], books)).toBe(books);
  });

  test("stops at the end of the calendar", () => {
    expect(dates(after({ ...RENT, start: "9999-12-15" }, run("9999-12-31")))).toEqual(["9999-12-15"]);
  });

  test("posts all that is due in order of date, or one recurring entry alone", () => {
    const books = after(RENT, PHONE);
    expect(sentenceOf(books, run(FEB))).toBe("Ran 4 recurring entries through February 28, 2026");
    expect(dates(booksAfter([run(FEB)], books))).toEqual(["2026-01-15", JAN, "2026-02-15", FEB]);
    expect(sentenceOf(books, run(JAN, "rent"))).toBe("Ran 1 recurring entry through January 31, 2026");
    expect(dates(booksAfter([run(JAN, "rent"), run(FEB)], books))).toEqual([
      JAN,
      "2026-01-15",
      "2026-02-15",
      FEB,
    ]);
  });

  test("posts the entry as it was given", () => {
    const given = { ref: "Lease 7", adjusting: true, party: "Landlord" };
    const books = after(
      { do: "addParty", name: "Landlord", roles: ["vendor"] },
      { ...RENT, ...given },
      run(JAN),
    );
    expect(books.entries.last()).toMatchObject({
      ...given,
      memo: "Rent",
      origin: "recurring:rent",
      lines: [
        { account: "6000", debit: 100_00n },
        { account: "2500", credit: 100_00n },
      ],
    });
  });

  test("names a recurring entry that can no longer post", () => {
    const books = after(
      account("1200", "Accounts receivable", "asset"),
      { ...RENT, lines: [linesOf("5")[0], { account: "1200", credit: "5" }] },
      { do: "addParty", name: "Customer", roles: ["customer"] },
      {
        do: "invoice",
        id: "1",
        party: "Customer",
        date: JAN,
        terms: "Net 30",
        lines: [{ account: "4000", amount: "3" }],
      },
    );
    expect(faultsOf(books, run(JAN))).toEqual(["control-account at recurring"]);
    expect(messageOf(books, run(JAN))).toMatch(/rent can't be posted.*1200 Accounts receivable/);
  });
});

describe("a date that was locked before it was posted", () => {
  test("goes to the first open day, but a spent accrual is passed over", () => {
    const books = after(RENT, INTEREST, lock(JAN));
    expect(sentenceOf(books, run(FEB))).toBe(
      "Ran 3 recurring entries through February 28, 2026, passing over 1 accrual in locked or closed months",
    );
    expect(postedIn(booksAfter([run(FEB), run(FEB)], books))).toEqual([
      ["2026-02-01", "Rent (due January 31, 2026)"],
      [FEB, "Rent"],
      [FEB, "Interest"],
      ["2026-03-01", "Reversal of the accrual in entry 3", 3],
    ]);
  });

  test("is accrued while some of its month is open", () => {
    const books = after({ ...INTEREST, start: "2026-01-10" }, lock("2026-01-30"), run("2026-01-10"));
    expect(dates(books)).toEqual([JAN, "2026-02-01"]);
  });

  test("is still given by a memo of the greatest length", () => {
    const books = after({ ...RENT, memo: "x".repeat(1_000) }, lock(JAN), run(JAN));
    expect(books.entries.last().memo).toBe(`${"x".repeat(976)}… (due January 31, 2026)`);
  });
});

describe("what is due", () => {
  test("counts neither accruals' reversals nor those that will be passed over", () => {
    expect(recurringDue(after(RENT, INTEREST, lock(JAN)), MAR)).toEqual({
      count: 5,
      amount: 500_00n,
      command: run(MAR),
    });
    expect(recurringDue(CHART, MAR)).toEqual({ count: 0, amount: 0n, command: run(MAR) });
  });
});

describe("more than 1,000 dates", () => {
  // The 1,001st month from January 1950 is May 2033.
  const LONG = after({ ...RENT, start: "1950-01-01" });

  test("are refused, with the day that one run can reach", () => {
    expect(faultsOf(LONG, run("2033-05-01"))).toEqual(["too-many-entries at through"]);
    expect(messageOf(LONG, run("9999-12-31"))).toMatch(/at most 1,000.*Run through April 30, 2033 first/);
  });

  test("are due a run at a time", () => {
    expect(recurringDue(LONG, "9999-12-31")).toEqual({
      count: 1_000,
      amount: 100_000_00n,
      command: run("2033-04-30"),
    });
  });

  describe("of as many recurring entries", () => {
    const rent = LONG.recurring.get("rent");
    const copies = Array.from({ length: 1_000 }, (_, at) => [`${at}`, { ...rent, id: `${at}`, start: JAN }]);
    const withFirstOn = (start) => ({
      ...LONG,
      recurring: LONG.recurring.merge([["rent", { ...rent, start }], ...copies]),
    });

    test("are run one at a time when they fall on one day", () => {
      expect(messageOf(withFirstOn(JAN), run(JAN))).toContain("Run them one at a time");
      expect(recurringDue(withFirstOn(JAN), JAN)).toMatchObject({ count: 1_001, command: run(JAN) });
    });

    test("are run through the day before when that has any", () => {
      expect(messageOf(withFirstOn("2026-01-30"), run(JAN))).toContain("Run through January 30, 2026 first");
      expect(recurringDue(withFirstOn("2026-01-30"), JAN)).toMatchObject({
        count: 1,
        command: run("2026-01-30"),
      });
    });
  });
});
