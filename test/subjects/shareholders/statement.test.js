import { describe, expect, test } from "vitest";
import { runReport } from "../../../src/reports/catalog";
import { sectionsOf } from "../../../src/tasks/package/sections";
import { retired, rollForward } from "../../../src/tasks/rollover/roll-forward";
import { finish } from "../../../src/values/progress";
import { account, booksAfter, entry, journalAfter, steadyClerk } from "../../support/books";
import { CORPORATION, figuresOf, rowsOf, UNCLASSIFIED, YEAR_END } from "../../support/corporation";

const books = booksAfter(CORPORATION);
const close = { do: "close", through: YEAR_END };
const NEXT_YEAR = { to: "2026-12-31" };
const equityOf = (some, request) => figuresOf(some, "shareholders-equity", request);
const nextYearAfter = (...commands) => equityOf(booksAfter(commands, books), NEXT_YEAR);

const FIRST_YEAR = {
  beginning: 0,
  contributions: 500,
  netIncome: 513,
  distributions: 80,
  other: 0,
  ending: 933,
};
const QUIET = { beginning: 933, contributions: 0, netIncome: 0, distributions: 0, other: 0, ending: 933 };

describe("the statement of shareholders' equity", () => {
  test("is the same before and after a close", () => {
    const rows = [
      "Balance at December 31, 2024 | 0 | 0 | 0",
      "Contributions | 500 | 0 | 500",
      "Net income (loss) | 0 | 513 | 513",
      "Distributions | 0 | -80 | -80",
      "Balance at December 31, 2025 | 500 | 433 | 933",
    ];
    for (const each of [books, booksAfter([close], books)]) {
      expect(rowsOf(each, "shareholders-equity")).toEqual(rows);
      expect([equityOf(each), equityOf(each, NEXT_YEAR)]).toEqual([FIRST_YEAR, QUIET]);
    }
  });

  test("begins rolled-forward books with what was brought forward", () => {
    const journal = journalAfter([...CORPORATION, close, entry("2026-03-01", "3200", "1000", "33")]);
    const rolled = finish(rollForward(finish(retired(journal, steadyClerk())), steadyClerk())).tip.books;
    expect(equityOf(rolled, NEXT_YEAR)).toEqual({ ...QUIET, distributions: 33, ending: 900 });
  });

  test("counts opening balances in the beginning", () => {
    const opening = entry("2026-02-01", "1000", "3000", "67", { opening: true });
    expect(nextYearAfter(opening)).toEqual({ ...QUIET, beginning: 1000, ending: 1000 });
  });

  test("takes a reversal from its original's line", () => {
    const reverse = (number) => ({ do: "reverse", entry: number, date: "2026-01-10" });
    expect(nextYearAfter(reverse(1), reverse(12))).toEqual({
      ...QUIET,
      contributions: -500,
      distributions: -80,
      ending: 513,
    });
  });

  test("shows a buyback and a direct charge to retained earnings as other changes", () => {
    const changed = booksAfter(
      [
        close,
        account("3300", "Treasury stock", "equity", { section: "capital" }),
        entry("2026-02-01", "3300", "1000", "100"),
        entry("2026-02-01", "3999", "2100", "3"),
      ],
      books,
    );
    expect(equityOf(changed, NEXT_YEAR)).toEqual({ ...QUIET, other: -103, ending: 830 });
    expect(rowsOf(changed, "shareholders-equity", NEXT_YEAR)).toContain(
      "Other changes in Treasury stock | -100 | 0 | -100",
    );
  });

  test("takes a debit to capital for no distribution, once those have a section of their own", () => {
    expect(nextYearAfter(entry("2026-02-01", "3000", "1000", "25"))).toEqual({
      ...QUIET,
      other: -25,
      ending: 908,
    });
  });

  test("takes a move within equity for no contribution or distribution", () => {
    const moved = booksAfter([entry("2026-02-01", "3000", "3200", "80")], books);
    expect(equityOf(moved, NEXT_YEAR)).toEqual(QUIET);
    expect(rowsOf(moved, "shareholders-equity", NEXT_YEAR)).toContain(
      "Transfers within equity | -80 | 80 | 0",
    );
  });

  test("takes what is paid out of an account with no section for a distribution", () => {
    expect(equityOf(booksAfter(UNCLASSIFIED))).toEqual(FIRST_YEAR);
  });

  test("follows a filter", () => {
    const lines = [
      { account: "1000", debit: "9" },
      { account: "3000", credit: "9", dimensions: { Fund: "Roof" } },
    ];
    const tagged = booksAfter(
      [
        { do: "addDimension", name: "Fund", values: ["Roof"] },
        { do: "post", date: YEAR_END, memo: "Gift", lines },
        close,
      ],
      books,
    );
    expect(equityOf(tagged, { where: "Fund=Roof" })).toMatchObject({
      contributions: 9,
      netIncome: 0,
      ending: 9,
    });
    expect(rowsOf(tagged, "balance-sheet", { where: "Fund=Roof" }).at(-1)).toMatch(
      /two sides differ by 9.00/,
    );
  });
});

describe("the package", () => {
  const tabsOf = (some) => sectionsOf(some, YEAR_END)[0][1].map(({ tab }) => tab);

  test("has it for a corporation, and the members' statement for a partnership", () => {
    const members = [{ name: "Ann", capital: "3000", share: "1" }];
    expect(tabsOf(books).at(-1)).toBe("Shareholders equity");
    expect(tabsOf(booksAfter([{ do: "setMembers", members }], books)).slice(3)).toEqual(["Members equity"]);
  });

  test("doesn't call a proprietor a shareholder", () => {
    const own = booksAfter([{ do: "renameAccount", code: "3000", name: "Owner's capital" }], books);
    expect(tabsOf(own).at(-1)).toBe("Changes in equity");
    expect(runReport(own, { name: "shareholders-equity" }).title).toBe("Statement of Changes in Equity");
  });
});
