import { describe, expect, test } from "vitest";
import { balanceOf, netDebitOf } from "../../src/books/ledger/queries";
import { STARTER_KINDS, starterChart } from "../../src/starters/charts";
import { sampleCompany } from "../../src/starters/sample";
import { addDays } from "../../src/values/day";
import { booksAfter } from "../support/books";
import { sampleJournal } from "../support/sample";

describe.each(STARTER_KINDS)("the %s chart", (kind) => {
  const { chart, roles } = booksAfter([{ do: "create", name: "Co", currency: "EUR" }, ...starterChart(kind)]);

  test("fills the roles whose accounts it has", () => {
    expect(roles.toObject()).toEqual({
      receivables: "1200",
      payables: "2000",
      retainedEarnings: "3999",
      revenue: "4010",
      salaries: "7010",
      payrollTax: "7020",
    });
  });

  test("marks cash, the card, equipment and loans", () => {
    const flows = ["1010", "1510", "2700"].map((code) => chart.get(code).flow);
    expect(flows).toEqual(["cash", "investing", "financing"]);
    expect(chart.get("2100").card).toBe(true);
  });

  test("gives no two accounts one name, so that a formula can use any", () => {
    expect(chart.map(({ name }) => name.toLowerCase()).toSet().size).toBe(chart.size);
  });
});

describe("the sample company", () => {
  const books = sampleJournal().tip.books;
  const balance = (code, scope) => balanceOf(books, books.chart.get(code), scope);

  test("is one year, half locked and not closed, and the same every time", () => {
    expect(books.span).toEqual({ first: "2025-01-02", last: "2025-12-31" });
    expect(books.entries.size).toBeGreaterThan(250);
    expect(books.periods).toMatchObject({ lockedThrough: "2025-06-30", closedThrough: undefined });
    expect(sampleCompany()).toEqual(sampleCompany());
  });

  test("ends with the balances that its story implies", () => {
    expect(balance("6100")).toBe(12n * 1_650_00n + 8n * 220_00n);
    expect(balance("1400")).toBe(2n * 310_00n);
    expect(balance("1590")).toBe(-(10n * 150_00n + 9n * 480_00n));
    expect(balance("6110")).toBe(864_20n);
    expect(balance("2100")).toBeGreaterThan(0n);
  });

  test("never overdraws its checking account", () => {
    const days = Array.from({ length: 364 }, (_, index) => addDays("2025-01-02", index));
    expect(days.filter((to) => balance("1010", { to }) <= 0n)).toEqual([]);
  });

  test("earns far more in May than in January", () => {
    const codes = [...books.chart.keys()].filter((code) => code >= "4000");
    const profit = (from, to) => codes.reduce((sum, code) => sum - netDebitOf(books, code, { from, to }), 0n);
    const winter = profit("2025-01-01", "2025-01-31");
    expect(profit("2025-05-01", "2025-05-31")).toBeGreaterThan(4n * (winter < 0n ? -winter : winter));
  });
});
