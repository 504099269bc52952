import { describe, expect, test } from "vitest";
import { recurringDue } from "../../../src/subjects/recurring/due";
import { account, booksAfter, faultsOf, messageOf, sentenceOf } from "../../support/books";
import { after, CHART, dates, ENTRY, FEB, INTEREST, JAN, linesOf, lock, MAR, RENT, run } from "./example";

const RENTED = after(RENT);
const UNBALANCED = [linesOf("1")[0], linesOf("2")[1]];
const STOP = { do: "stopRecurring", recurring: "rent" };
const skip = (through) => ({ do: "skipRecurring", recurring: "rent", through });
const change = (more) => ({ do: "changeRecurring", recurring: "rent", ...ENTRY, ...more });

describe("adding a recurring entry", () => {
  test.each([
    ["week", "week from January 15"],
    ["twoWeeks", "two weeks from January 15"],
    ["month", "month from January 15"],
    ["monthEnd", "month end from January 31"],
    ["quarter", "quarter from January 15"],
    ["quarterEnd", "quarter end from January 31"],
    ["year", "year from January 15"],
  ])("every %s is recorded with its first date", (every, words) => {
    expect(sentenceOf(CHART, { ...RENT, every, start: "2026-01-15" })).toBe(
      `Added the recurring entry rent, every ${words}, 2026`,
    );
  });

  test("says when it is an accrual", () => {
    expect(sentenceOf(CHART, INTEREST)).toBe(
      "Added the recurring accrual interest, every month from January 31, 2026",
    );
  });

  test("needs an id of its own", () => {
    expect(faultsOf(RENTED, RENT)).toEqual(["duplicate at id"]);
    expect(messageOf(RENTED, RENT)).toContain("already a recurring entry “rent”");
  });

  test("may end on its first date, and no sooner", () => {
    expect(dates(after({ ...RENT, until: JAN }, run(MAR)))).toEqual([JAN]);
    expect(faultsOf(CHART, { ...RENT, until: "2026-01-30" })).toEqual(["bad-date at until"]);
    expect(messageOf(CHART, { ...RENT, until: "2026-01-30" })).toContain(
      "before its first date, January 31, 2026",
    );
  });

  test("needs its first date to be open", () => {
    expect(faultsOf(after(lock(JAN)), RENT)).toEqual(["period-locked at start"]);
  });

  test("needs a memo", () => {
    expect(messageOf(CHART, { ...RENT, memo: "  " })).toContain("Say what the entry is for");
  });

  test.each([
    ["unbalanced at lines", { lines: UNBALANCED }],
    ["amount-too-fine at lines.0.debit", { lines: [linesOf("1.001")[0], linesOf("1")[1]] }],
    ["unknown-party at party", { party: "Nobody" }],
    [
      "unknown-project at lines.0.project",
      { lines: [{ ...linesOf("1")[0], project: "x" }, linesOf("1")[1]] },
    ],
  ])("is refused as %s when its entry couldn't post, as is a change to it", (fault, more) => {
    expect(faultsOf(CHART, { ...RENT, ...more })).toEqual([fault]);
    expect(faultsOf(RENTED, change(more))).toEqual([fault]);
  });
});

describe("a recurring entry", () => {
  test("can be skipped, changed, ended and stopped", () => {
    const books = after(RENT, run(JAN), skip(FEB), change({ lines: linesOf("120"), until: "2026-04-30" }));
    expect(recurringDue(books, "2026-12-31")).toMatchObject({ count: 2, amount: 240_00n });
    expect(recurringDue(booksAfter([STOP], books), "2026-12-31").count).toBe(0);
  });

  test.each([
    ["Changed the recurring entry rent", change()],
    ["Skipped the recurring entry rent through February 28, 2026", skip(FEB)],
    ["Stopped the recurring entry rent", STOP],
  ])("is named by its id in “%s”", (sentence, command) => {
    expect(sentenceOf(RENTED, command)).toBe(sentence);
  });

  test.each([change(), skip(FEB), STOP, run(FEB, "rent")])("must be there for $do", (command) => {
    expect(faultsOf(CHART, command)).toEqual(["unknown-recurring at recurring"]);
    expect(messageOf(CHART, command)).toContain("no recurring entry “rent”");
  });

  test("has nothing to skip before its next date", () => {
    expect(booksAfter([skip("2026-01-30")], RENTED)).toBe(RENTED);
  });

  test("can be changed after its first dates are locked, but not to end before them", () => {
    expect(faultsOf(after(RENT, run(JAN), lock(JAN)), change())).toEqual([]);
    expect(faultsOf(RENTED, change({ until: "2026-01-30" }))).toEqual(["bad-date at until"]);
  });

  test("can't be changed when no open day is left", () => {
    expect(faultsOf(after(RENT, lock("9999-12-31")), change())).toEqual(["bad-date at recurring"]);
  });

  test("stays stopped", () => {
    const stopped = after(RENT, STOP);
    expect(booksAfter([STOP], stopped)).toBe(stopped);
    expect(faultsOf(stopped, change())).toEqual(["stopped at recurring"]);
    expect(messageOf(stopped, change())).toMatch(/rent was stopped.*Add a new/);
  });
});

describe("an account that a recurring entry posts to", () => {
  const deactivate = (code) => ({ do: "updateAccount", code, active: false });

  test("must stay active", () => {
    expect(faultsOf(RENTED, deactivate("6000"))).toEqual(["account-in-use"]);
    expect(messageOf(RENTED, deactivate("6000"))).toMatch(/rent posts to 6000 Rent.*Change or stop/);
  });

  test("can change in other ways, and holds no other account back", () => {
    const books = after(RENT, account("6900", "Premises", "expense"));
    expect(faultsOf(books, { do: "updateAccount", code: "6000", parent: "6900" })).toEqual([]);
    expect(faultsOf(books, deactivate("4000"))).toEqual([]);
  });

  test("is free once the entry is stopped or has ended", () => {
    expect(faultsOf(after(RENT, STOP), deactivate("6000"))).toEqual([]);
    expect(faultsOf(after({ ...RENT, until: JAN }, run(JAN)), deactivate("6000"))).toEqual([]);
  });
});
