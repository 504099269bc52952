import { describe, expect, it } from "vitest";
import { booksAfter, STARTED } from "../../support/books";
import { balancesOf, imported, planOf, said } from "../../interchange/importing";
import { LAYOUTS, PLAIN } from "../../interchange/table/samples";

function fares(count, memo = "Bus") {
  const fare = `2026-03-02,${memo},Expenses:Travel,2.75\n2026-03-02,${memo},Assets:Bank,-2.75\n`;
  return `Date,Memo,Account,Amount\n${fare.repeat(count)}`;
}

describe("importing again", () => {
  it("adds nothing from the same entries in any layout, and says so", () => {
    const plan = planOf(LAYOUTS.IIF, { books: imported(PLAIN) });
    expect(plan.commands).toEqual([]);
    expect(said(plan, "notice")).toContain("2 entries are already in the books, and 0 are new.");
  });

  it("keeps two identical entries, and adds only the third", () => {
    const books = imported(fares(2));
    expect(books.entries.size).toBe(2);
    expect(balancesOf(imported(fares(3), { books }))["Expenses:Travel"]).toBe("8.25");
  });

  it("warns of an entry that differs from a typed one only in its memo, which the user may leave out", () => {
    const books = booksAfter(planOf(fares(1)).commands.filter((command) => command.do !== "recordImport"));
    const plan = planOf(fares(1, "Tram"), { books });
    expect(said(plan, "warning")[0]).toContain("date and amounts of entry 1");
    expect(planOf(fares(1, "Tram"), { books, leftOut: [plan.entries[0].place] }).commands).toEqual([]);
  });

  it("does not bring back an entry that was reversed since", () => {
    const books = booksAfter([{ do: "reverse", entry: 1, date: "2026-03-02" }], imported(PLAIN));
    expect(planOf(PLAIN, { books }).adds.entries).toBe(0);
  });

  it("remembers the accounts that the user picked", () => {
    const accounts = new Map([["Assets:Bank", { code: "1000" }]]);
    const books = imported(PLAIN, { books: booksAfter(STARTED), accounts });
    expect(balancesOf(books)["1000"]).toBe("400.50");
    expect(planOf(PLAIN, { books }).commands).toEqual([]);
  });

  it("adds everything again after an undo", () => {
    const undone = booksAfter([{ do: "undoImport", import: 1 }], imported(PLAIN));
    expect(balancesOf(undone)).toEqual({});
    expect(balancesOf(imported(PLAIN, { books: undone }))["Assets:Bank"]).toBe("400.50");
  });

  it("puts the rule core's refusal at the source's row", () => {
    const books = booksAfter([...STARTED, { do: "lock", through: "2026-03-10" }]);
    expect(said(planOf(PLAIN, { books }), "problem")).toEqual([
      expect.stringMatching(/^2: The books are locked/),
    ]);
  });
});
