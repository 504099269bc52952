import { describe, expect, test } from "vitest";
import { decide } from "../../../src/books/decide";
import { isOutdated } from "../../../src/subjects/pack/rules/commentary";
import { findPack } from "../../../src/subjects/pack/saved";
import { booksAfter, entry, faultsOf, messageOf, sentenceOf, STAMP } from "../../support/books";
import { commentary, covenant, EXAMPLE, pack, part } from "./example";

const BOOKS = booksAfter(EXAMPLE);
const after = (...commands) => booksAfter(commands, BOOKS);
const recordsOf = (books, command) => decide(books, command, STAMP).records;

describe("a saved pack", () => {
  const BANK = pack(
    "Bank",
    { report: "ratios" },
    { report: "profit-and-loss", span: "quarter", show: ["whole"] },
  );

  test("is saved, changed under its name in any case, and removed", () => {
    expect(sentenceOf(BOOKS, BANK)).toBe("Saved the pack Bank, of 2 reports");
    const books = after(BANK, pack("Owner", { report: "summary" }));
    expect(findPack(books)).toEqual({ name: "Bank", reports: BANK.reports });
    expect(recordsOf(books, BANK)).toEqual([]);

    const changed = booksAfter([pack("BANK", { report: "commentary" })], books);
    expect([...changed.packs.saved.values()].map(({ name, reports }) => [name, reports.length])).toEqual([
      ["BANK", 1],
      ["Owner", 1],
    ]);
    const removal = { do: "removePack", name: "bank" };
    expect(sentenceOf(books, removal)).toBe("Removed the pack Bank");
    expect(findPack(booksAfter([removal], books)).name).toBe("Owner");
    expect(faultsOf(BOOKS, removal)).toEqual(["unknown-pack at name"]);
  });

  test("the standard one needs no set-up, and a wrong name lists the others", () => {
    expect(findPack(BOOKS).name).toBe("Standard");
    expect(findPack(after(BANK), " standard ").reports[0].report).toBe("summary");
    expect(() => findPack(after(BANK), "Board")).toThrow("Choose one of: Bank, Standard.");
  });

  test.each([
    [{ report: "general-journal" }, "unknown-report at reports.0.report"],
    [{ report: "general-ledger" }, "unknown-report at reports.0.report"],
    [{ report: "pack-cover" }, "unknown-report at reports.0.report"],
    [{ report: "balance-sheet", span: "year" }, "bad-field at reports.0.span"],
    [{ report: "profit-and-loss", span: "week" }, "bad-field at reports.0.span"],
    [{ report: "profit-and-loss", of: "4000" }, "bad-field at reports.0.of"],
    [{ report: "commentary", where: "Project=" }, "bad-field at reports.0.where"],
    [{ report: "profit-and-loss", where: "Store=North" }, "unknown-dimension at reports.0.where"],
    [{ report: "profit-and-loss", show: ["bold"] }, "bad-field at reports.0.show"],
    [{ report: "profit-and-loss", show: Array(11).fill("whole") }, "bad-field at reports.0.show"],
  ])("refuses %o", (item, fault) => {
    expect(faultsOf(BOOKS, pack("Bank", item))).toEqual([fault]);
  });

  test("has from 1 to 30 reports", () => {
    const of = (count) => faultsOf(BOOKS, pack("Bank", ...Array(count).fill({ report: "ratios" })));
    expect([0, 1, 30, 31].map(of)).toEqual([["bad-field at reports"], [], [], ["bad-field at reports"]]);
  });
});

describe("a covenant", () => {
  const FLOOR = covenant("currentRatio", "atLeast", "1.250");

  test("is set, changed and removed", () => {
    expect(sentenceOf(BOOKS, FLOOR)).toBe("Set the covenant Test: at least 1.25, from January 1, 2026");
    const books = after(FLOOR);
    expect(recordsOf(books, FLOOR)).toEqual([]);
    const change = covenant("debtToEquity", "atMost", "3", { name: "TEST", until: "2026-01-01" });
    expect(sentenceOf(books, change)).toBe(
      "Set the covenant TEST: at most 3, from January 1, 2026 through January 1, 2026",
    );
    expect([...booksAfter([change], books).packs.covenants.values()]).toMatchObject([{ threshold: "3" }]);

    const removal = { do: "removeCovenant", name: "test" };
    expect(sentenceOf(books, removal)).toBe("Removed the covenant Test");
    expect(booksAfter([removal], books).packs.covenants.size).toBe(0);
    expect(faultsOf(BOOKS, removal)).toEqual(["unknown-covenant at name"]);
  });

  test("can't end before it starts, or be of an amount finer than a cent", () => {
    expect(faultsOf(BOOKS, { ...FLOOR, until: "2025-12-31" })).toEqual(["bad-period at until"]);
    expect(faultsOf(BOOKS, covenant("cash", "atLeast", "1.005"))).toEqual(["amount-too-fine at threshold"]);
    expect(faultsOf(BOOKS, covenant("quickRatio", "atLeast", "1.005"))).toEqual([]);
  });
});

test("the ratios' accounts must exist and be of the part's type", () => {
  expect(sentenceOf(BOOKS, part("loans", ["2400", "2500"]))).toBe("The ratios count as loans: 2400, 2500");
  expect(sentenceOf(BOOKS, part("inventory", []))).toBe("The ratios count as inventory: no account");
  expect(after(part("inventory", [])).packs.parts.get("inventory")).toEqual({
    accounts: [],
    chart: BOOKS.chart,
  });
  expect(faultsOf(BOOKS, part("interest", ["8000", "2500", "77"]))).toEqual([
    "account-type at accounts.1",
    "unknown-account at accounts.2",
  ]);
  expect(faultsOf(BOOKS, part("interest", Array(101).fill("8000")))).toEqual(["bad-field at accounts"]);
});

describe("a commentary", () => {
  const JUNE = commentary("2026-06", " =Sales\trose. ", "", "Costs fell.");
  const written = (books) => books.packs.commentaries.get("2026-06");
  const hasChangedAfter = (...commands) => {
    const books = after(JUNE, ...commands);
    return isOutdated(books, "2026-06", written(books));
  };

  test("is written, revised and removed, in a locked month too", () => {
    expect(sentenceOf(BOOKS, JUNE)).toBe("Wrote the commentary on Jun 2026, in 2 paragraphs");
    const books = after({ do: "lock", through: "2026-06-30" }, JUNE);
    expect(written(books)).toMatchObject({ paragraphs: ["=Sales rose.", "Costs fell."], stamp: STAMP });
    expect(written(booksAfter([commentary("2026-06", "Flat.")], books)).paragraphs).toEqual(["Flat."]);

    const removal = commentary("2026-06", " ");
    expect(sentenceOf(books, removal)).toBe("Removed the commentary on Jun 2026");
    expect(written(booksAfter([removal], books))).toBeUndefined();
    expect(recordsOf(BOOKS, removal)).toEqual([]);
  });

  test("is refused when it is of no month, or too long", () => {
    expect(messageOf(BOOKS, commentary("2026-13", "Text"))).toBe(
      "Month isn't a month. Write it like 2026-01.",
    );
    const full = "x".repeat(2_000);
    expect(faultsOf(BOOKS, commentary("2026-06", `${full}x`))).toEqual(["bad-field at paragraphs.0"]);
    expect(faultsOf(BOOKS, commentary("2026-06", ...Array(6).fill(full)))).toEqual([]);
    expect(faultsOf(BOOKS, commentary("2026-06", ...Array(6).fill(full), "x"))).toEqual([
      "bad-field at paragraphs",
    ]);
    expect(faultsOf(BOOKS, commentary("2026-06", ...Array(61).fill("x")))).toEqual([
      "bad-field at paragraphs",
    ]);
  });

  const moved = (from, to) => [entry(from, "4000", "1000", "1"), entry(to, "1000", "4000", "1")];

  test.each([
    ["a posting in the month", [entry("2026-06-30", "1000", "4000", "0.01")]],
    ["the first posting to an account", [entry("2026-06-30", "6000", "2400", "1")]],
    ["a posting in an earlier year", [entry("2025-06-30", "1000", "3000", "1")]],
    ["a sale moved from the month to the one before", moved("2026-06-01", "2026-05-31")],
    ["a sale moved to the year before", moved("2026-01-01", "2025-12-31")],
    ["an account brought to nothing", [entry("2026-01-05", "1500", "1700", "10000")]],
    ["another section", [{ do: "updateAccount", code: "5000", section: "operatingExpense" }]],
  ])("is outdated by %s, until it is given again", (_, commands) => {
    expect(hasChangedAfter(...commands)).toBe(true);
    expect(hasChangedAfter(...commands, JUNE)).toBe(false);
  });

  test("isn't outdated by a later month, a new name or a close", () => {
    const rename = { do: "renameAccount", code: "4000", name: "Turnover" };
    const close = { do: "close", through: "2026-06-30" };
    expect(hasChangedAfter(entry("2026-07-01", "1000", "4000", "1"), rename, close)).toBe(false);
  });

  test("can be recorded as outdated already", () => {
    expect(hasChangedAfter({ ...JUNE, outdated: true })).toBe(true);
  });
});
