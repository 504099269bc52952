import { describe, expect, test } from "vitest";
import { idOf, linesOn } from "../../../src/subjects/bank/rules/lookup";
import { bookedLines, numberOf } from "../../../src/subjects/bank/booked-lines";
import { bankAccounts } from "../../../src/subjects/reconciliations/accounts";
import { account, booksAfter, entry } from "../../support/books";
import { BOOKS, keyOf, match, remember } from "./example";

describe("the accounts that have a bank", () => {
  const codesAfter = (...commands) => bankAccounts(booksAfter(commands, BOOKS)).map(({ code }) => code);
  const loanFile = remember({ account: "2500", endsIn: "77" });

  test("are cash and cards in the chart's order, without headers", () => {
    const header = account("1100", "Banks", "asset", { flow: "cash", header: true });
    const savings = account("1010", "Savings", "asset", { flow: "cash" });
    expect(codesAfter(header, savings)).toEqual(["1000", "1010", "2100"]);
  });

  test.each([
    ["a bank file", loanFile],
    ["a reconciliation", { do: "reconcile", account: "2500", date: "2026-01-31", balance: "0", cleared: [] }],
  ])("include a loan that has had %s", (_, command) => {
    expect(codesAfter(command)).toEqual(["1000", "2100", "2500"]);
  });

  test("leave out one that has since become equity", () => {
    expect(codesAfter(loanFile, { do: "updateAccount", code: "2500", type: "equity" })).toEqual([
      "1000",
      "2100",
    ]);
  });
});

test("an entry's lines on an account are numbered from 1", () => {
  expect(linesOn(BOOKS.entries.last(), "1000").map(idOf)).toEqual(["4.1", "4.2"]);
  expect(linesOn(BOOKS.entries.last(), "4000").map(numberOf)).toEqual([{ entry: 4, line: 3 }]);
});

describe("the bank's lines that the books hold", () => {
  const heldAfter = (...commands) => bookedLines(booksAfter(commands, BOOKS), BOOKS.chart.get("1000"));
  const placesOf = (held) => held.map(({ postings }) => postings.map(idOf));
  const fee = entry("2026-01-11", "6000", "1000", "2.75", { key: keyOf(-275) });
  const reverse = (number) => ({ do: "reverse", entry: number, date: "2026-01-20" });

  test("have what the bank said of them", () => {
    expect(heldAfter(fee)).toMatchObject([
      { key: keyOf(-275), date: "2026-01-11", amount: -275n, payee: "c0ffee", entry: { number: 5 } },
    ]);
  });

  test("are those posted and those matched, in the order of their entries", () => {
    const held = heldAfter(fee, match([keyOf(3000), 4, 2], [keyOf(50000), 1, 1]));
    expect(placesOf(held)).toEqual([["1.1"], ["4.2"], ["5.2"]]);
  });

  test("leave out another account's lines, other keys, and a key that posted nothing", () => {
    const cardPayment = entry("2026-01-11", "2100", "1000", "9", { key: keyOf(900, 1, 6) });
    const rent = entry("2026-01-11", "6000", "1000", "9", { key: "rent" });
    expect(heldAfter(cardPayment, rent, remember({ endsIn: "1", key: keyOf(100) }))).toEqual([]);
  });

  test("lose one whose entry is reversed, until that reversal is undone", () => {
    expect(heldAfter(fee, match([keyOf(50000), 1, 1]), reverse(5), reverse(1))).toEqual([]);
    expect(placesOf(heldAfter(fee, reverse(5), reverse(6)))).toEqual([["5.2"]]);
  });
});
