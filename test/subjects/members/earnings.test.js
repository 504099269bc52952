import { describe, expect, test } from "vitest";
import { capitalOn } from "../../../src/subjects/members/capital";
import { unclosedPortions } from "../../../src/subjects/members/queries";
import { holdersOf } from "../../../src/subjects/members/rules/model";
import { entry } from "../../support/books";
import { A, after, agree, B, C, close, sale } from "./example";

const JULY = "2026-07-01";
const withShares = (...shares) => shares.map((share, at) => ({ ...[A, B, C][at], share }));

function capitalsOn(books, day) {
  const capitalOf = capitalOn(books, day);
  return Object.fromEntries(holdersOf(books.members).map((holder) => [holder.name, capitalOf(holder)]));
}

describe("when the shares go from halves to 3 to 1 on July 1", () => {
  const year = [
    sale("2026-03-01", "100"),
    agree(withShares("3", "1"), JULY),
    sale(JULY, "400"),
    sale("2027-01-05", "40"),
  ];
  const closings = [
    ["no close", []],
    ["a close of the year", [close("2026-12-31")]],
    ["a close on the eve of the change", [close("2026-06-30")]],
    ["closes before and on the day of the change", [close("2026-03-31"), close(JULY)]],
  ];

  test.each(closings)("each day's capital is the same with %s", (_, closes) => {
    const books = after(...year, ...closes);
    expect(
      ["2026-02-28", "2026-06-30", JULY, "2026-12-31", "2027-01-31"].map((day) => capitalsOn(books, day)),
    ).toEqual([
      { A: 0n, B: 0n },
      { A: 50_00n, B: 50_00n },
      { A: 350_00n, B: 150_00n },
      { A: 350_00n, B: 150_00n },
      { A: 380_00n, B: 160_00n },
    ]);
  });

  test("earnings closed into retained earnings are no member's, even before that close", () => {
    const books = after(...year, close("2026-03-31"), close("2026-12-31", "retainedEarnings"));
    expect(unclosedPortions(books, "2026-08-01")).toEqual([]);
    expect(capitalsOn(books, "2026-03-15")).toEqual({ A: 50_00n, B: 50_00n });
    expect(capitalsOn(books, "2027-01-31")).toEqual({ A: 80_00n, B: 60_00n });
  });
});

test("in the middle of a closed period, only what was earned since the close before is unclosed", () => {
  const books = after(
    sale("2026-01-10", "100"),
    close("2026-01-31"),
    sale("2026-02-10", "10"),
    close("2026-02-28"),
  );
  expect(unclosedPortions(books, "2026-02-15")).toEqual([
    { account: "3000", amount: 5_00n },
    { account: "3001", amount: 5_00n },
  ]);
});

describe("after January's odd cent went to A, February's", () => {
  const january = [sale("2026-01-10", "0.01"), close("2026-01-31")];
  const february = sale("2026-02-10", "0.01");

  test.each([
    ["goes to B", [], { A: 1n, B: 1n }],
    ["goes to B though the list is turned round", [agree([B, A])], { A: 1n, B: 1n }],
    ["goes to B though a change is dated ahead", [agree(withShares("9", "1"), JULY)], { A: 1n, B: 1n }],
    [
      "goes to B though a close into retained earnings came between",
      [sale("2026-02-02", "0.01"), close("2026-02-05", "retainedEarnings")],
      { A: 1n, B: 1n },
    ],
    [
      "goes to A when a member joins, even with no share",
      [agree(withShares("1", "1", "0"))],
      { A: 2n, B: 0n, C: 0n },
    ],
    ["goes to A when another takes B's place", [agree([A, C])], { A: 2n, B: 0n, C: 0n }],
  ])("%s", (_, between, capitals) => {
    expect(capitalsOn(after(...january, ...between, february), "2026-02-28")).toEqual(capitals);
  });

  test("goes to A when a member with no share leaves", () => {
    const books = after(agree(withShares("1", "1", "0")), ...january, agree([A, B]), february);
    expect(capitalsOn(books, "2026-02-28")).toEqual({ A: 2n, B: 0n, C: 0n });
  });

  test("goes to B on any day before its close, whatever later closes did", () => {
    const books = after(
      ...january,
      february,
      close("2026-02-28"),
      sale("2026-03-10", "0.01"),
      close("2026-03-31"),
    );
    expect(["2026-01-15", "2026-02-15", "2026-03-15"].map((day) => capitalsOn(books, day))).toEqual([
      { A: 1n, B: 0n },
      { A: 1n, B: 1n },
      { A: 2n, B: 1n },
    ]);
  });
});

test("a change dated ahead doesn't restart the running total at an earlier close", () => {
  const books = after(
    agree(withShares("9", "1"), JULY),
    sale("2026-01-10", "0.01"),
    close("2026-01-31"),
    sale("2026-02-10", "0.01"),
  );
  expect(capitalsOn(books, "2026-02-28")).toEqual({ A: 1n, B: 1n });
});

test("a loss splits as the equal profit does", () => {
  expect(capitalsOn(after(entry("2026-01-10", "6000", "1000", "100.01")), "2026-01-31")).toEqual({
    A: -50_01n,
    B: -50_00n,
  });
});

test("a close moves its period's draws to the member's latest capital account, and says what they are", () => {
  const draw = (date, amount) => entry(date, "3100", "1000", amount);
  const books = after(
    draw("2026-03-01", "30"),
    draw("2027-01-01", "5"),
    agree([{ ...A, capital: "3002" }, B], JULY),
    close("2026-12-31"),
  );
  expect(books.entries.last().lines).toEqual([
    { account: "3100", debit: 0n, credit: 30_00n, memo: "Distributions" },
    { account: "3002", debit: 30_00n, credit: 0n, memo: "Distributions" },
  ]);
});

test("after a change in mid-period, the running total counts only what was earned under the new shares", () => {
  const year = [sale("2026-03-01", "0.01"), agree([A, B, C], JULY), sale(JULY, "0.01"), close("2026-12-31")];
  expect(capitalsOn(after(...year, sale("2027-01-10", "0.01")), "2027-01-31")).toEqual({
    A: 2n,
    B: 1n,
    C: 0n,
  });
});
