import { describe, expect, test } from "vitest";
import { cellAt } from "../../../src/subjects/checklist/rules/cell";
import { tasksDue, tickOf } from "../../../src/subjects/checklist/rules/tasks";
import { booksAfter, faultsOf, messageOf, sentenceOf } from "../../support/books";
import { after, BASE, FEB, item, tick } from "./example";

const tie = (more) => item({ tieOut: { account: "1000", sheet: "Cash", cell: "$b$2", ...more } });
const taskOf = (books) => tasksDue(books, FEB)[0];
const tickIn = (books) => tickOf(books, taskOf(books), FEB);
const tickAt = (workpaper) => tick(FEB, { workpaper });

describe("a tie-out", () => {
  test("is exact and in the ledger's sign, unless it says otherwise", () => {
    expect(taskOf(after(tie())).tieOut).toEqual({
      account: "1000",
      sheet: "Cash",
      cell: "B2",
      tolerance: 0n,
      oppositeSign: false,
    });
    expect(taskOf(after(tie({ tolerance: "0.5", oppositeSign: true }))).tieOut).toMatchObject({
      tolerance: 50n,
      oppositeSign: true,
    });
  });

  test("needs an account in the chart and a tolerance of zero or more", () => {
    expect(faultsOf(BASE, tie({ account: "7777", tolerance: "-1" }))).toEqual([
      "amount-not-positive at tieOut.tolerance",
      "unknown-account at tieOut.account",
    ]);
  });

  test.each([
    ["A1", 0, 0],
    ["D12", 11, 3],
    ["XFD1048576", 1_048_575, 16_383],
  ])("finds the cell %s", (address, row, column) => {
    expect(cellAt(address)).toEqual({ row, column, rows: 1, columns: 1 });
  });

  test.each(["B2:C3", "XFE1", "A0", "A1048577", "12"])("%s is no cell to tie to", (cell) => {
    expect(faultsOf(BASE, tie({ cell }))).toEqual(["bad-field at tieOut.cell"]);
    expect(messageOf(BASE, tie({ cell }))).toContain("like D12");
  });
});

describe("ticking a tie-out", () => {
  const TIED = after(tie({ tolerance: "0.50" }));
  const TICKED = booksAfter([tickAt("9000.50")], TIED);

  test("records the workpaper's figure", () => {
    expect(tickIn(TICKED).tied).toEqual({ tieOut: taskOf(TIED).tieOut, workpaper: 9_000_50n });
  });

  test("is refused outside the tolerance", () => {
    expect(faultsOf(TIED, tickAt("9000.51"))).toEqual(["does-not-tie at workpaper"]);
    expect(messageOf(TIED, tickAt("9000.51"))).toMatch(
      /ledger has 9,000\.00.*workpaper 9,000\.51.*differ by 0\.51/,
    );
  });

  test("needs a figure, to the cent", () => {
    expect(faultsOf(TIED, tick(FEB))).toEqual(["bad-field at workpaper"]);
    expect(messageOf(TIED, tick(FEB))).toContain("cell B2 of Cash");
    expect(faultsOf(TIED, tickAt("9000.001"))).toEqual(["amount-too-fine at workpaper"]);
  });

  test("is the only tick that takes a figure", () => {
    expect(faultsOf(after(item()), tickAt("9000"))).toEqual(["bad-field at workpaper"]);
    expect(messageOf(after(item()), tickAt("9000"))).toContain("isn't a tie-out");
  });

  test("is recorded again only with another figure", () => {
    expect(booksAfter([tickAt("9000.5")], TICKED)).toBe(TICKED);
    expect(sentenceOf(TICKED, tickAt("9000"))).toBe("Ticked “Count stock” for February 2026");
  });

  test("still counts when the cell has moved", () => {
    expect(tickIn(booksAfter([tie({ cell: "C9" })], TICKED))).toBe(tickIn(TICKED));
  });

  test.each([
    ["another account", tie({ account: "6000" })],
    ["the other sign", tie({ oppositeSign: true })],
    ["nothing", item()],
  ])("no longer counts once the item ties %s", (_, change) => {
    expect(tickIn(booksAfter([change], TICKED))).toBeUndefined();
  });

  test("is still to do for an item that was ticked before it tied anything", () => {
    expect(tickIn(after(item(), tick(FEB), tie()))).toBeUndefined();
  });
});
