import { describe, expect, test } from "vitest";
import { account, booksAfter, entry, faultsOf, messageOf, STARTED } from "../../support/books";

const membersWith = (capital) => ({ do: "setMembers", members: [{ name: "Ash", capital, share: "1" }] });
const RETAINED = "3900";
const CHART = [...STARTED, account(RETAINED, "Retained earnings", "equity")];
const sale = (year, amount) => entry(`${year}-03-02`, "1000", "4000", amount);
const given = (day, amount) => entry(day, RETAINED, "3000", amount);
const intoMembers = (through) => ({ do: "close", through, into: "members" });
const booksWith = (...commands) =>
  booksAfter([...CHART, membersWith("3000"), sale(2025, "650"), ...commands]);
const REFUSED = ["earnings-given at into"];

describe("a close into members", () => {
  test("is refused when their capital has the profit, and the message names the last such day", () => {
    const books = booksWith(given("2026-12-31", "100"), given("2025-12-31", "650"), sale(2026, "100"));
    expect(faultsOf(books, intoMembers("2025-12-31"))).toEqual(REFUSED);
    expect(messageOf(books, intoMembers("2025-12-31"))).toMatch(/650\.00 through December 31, 2025/);
    expect(messageOf(books, intoMembers("2026-12-31"))).toMatch(/750\.00 through December 31, 2026/);
  });

  test("is refused in a year after a close", () => {
    const closed = [given("2025-12-31", "650"), { do: "close", through: "2025-12-31" }, sale(2026, "100")];
    expect(faultsOf(booksWith(...closed), intoMembers("2026-12-31"))).toEqual([]);
    const again = booksWith(...closed, given("2026-12-31", "100"));
    expect(faultsOf(again, intoMembers("2026-12-31"))).toEqual(REFUSED);
  });

  test.each([
    ["another amount was given", [given("2025-12-31", "600")]],
    ["it was given after the period", [given("2026-01-05", "650")]],
    ["it went to someone else", [entry("2025-12-31", RETAINED, "2500", "650")]],
    ["it came from elsewhere", [entry("2025-12-31", "1000", "3000", "650")]],
    ["nothing was earned or given", [given("2025-01-05", "5"), entry("2025-01-05", "3000", RETAINED, "5")]],
  ])("goes ahead when %s", (_, commands) => {
    expect(faultsOf(booksWith(...commands), intoMembers("2025-12-31"))).toEqual([]);
  });
});
