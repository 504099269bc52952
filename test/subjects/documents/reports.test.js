import { describe, expect, test } from "vitest";
import { runReport } from "../../../src/reports/catalog";
import { agingSections } from "../../../src/subjects/documents/package";
import { account, booksAfter, entry } from "../../support/books";
import { bill, booksWith, creditNote, figuresOf, invoice, pay, reverse } from "./example";

const month = (number) => ({ from: `2026-0${number}-01`, to: `2026-0${number}-28` });
const cash = (books, period) => figuresOf(books, "profit-and-loss-cash", period);
const labelsOf = (books, request) => runReport(books, request).rows.map(({ cells }) => cells[0]);

test("aging puts each day at a bucket's edge on the right side", () => {
  const books = booksWith(bill("B", "2025-12-02", "10"));
  const bucketOn = (to) =>
    Object.entries(figuresOf(books, "ap-aging", { to })).find(
      ([name, amount]) => amount > 0n && !name.includes("."),
    )[0];
  const days = ["01-01", "01-02", "01-31", "02-01", "03-02", "03-03", "04-01", "04-02"];
  expect(days.map((day) => bucketOn(`2026-${day}`))).toEqual([
    "current",
    "1-30",
    "1-30",
    "31-60",
    "31-60",
    "61-90",
    "61-90",
    "over90",
  ]);
});

describe("the cash basis", () => {
  const lines = [
    { account: "4000", amount: "100" },
    { account: "4100", amount: "100" },
    { account: "2400", amount: "100" },
  ];
  const issued = booksWith(
    invoice("1", "2026-01-10", "", { lines }),
    entry("2026-01-12", "6000", "1000", "7"),
  );

  test("splits a part payment across the lines, and ends on the lines exactly", () => {
    const books = booksAfter([pay("1", "2026-02-01", "100"), pay("1", "2026-03-01", "200")], issued);
    expect(cash(books, month(1))).toMatchObject({
      revenue: 0n,
      netIncome: -7_00n,
      "accrual.revenue": 200_00n,
    });
    expect(cash(books, month(2))).toMatchObject({ "account.4000": 33_34n, "account.4100": 33_33n });
    expect(cash(books, month(3))).toMatchObject({ "account.4000": 66_66n, "account.4100": 66_67n });
  });

  test("takes a voided payment back, and knows no bad debts", () => {
    const writeOff = { do: "writeOff", document: "1", date: "2026-04-01", amount: "300", account: "6900" };
    const books = booksAfter([pay("1", "2026-02-01", "100"), reverse(3, "2026-03-01"), writeOff], issued);
    expect(cash(books, month(3)).revenue).toBe(-66_67n);
    expect(cash(books, month(4))).toMatchObject({ netIncome: 0n, "accrual.expenses": 300_00n });
  });

  test("comes to the money, after a credit and a discount", () => {
    const books = booksWith(
      invoice("1", "2026-01-10", "1000", { terms: "2/30 Net 60" }),
      creditNote("C", "2026-01-11", "100"),
      { do: "applyCredit", credit: "C", document: "1", date: "2026-01-12", amount: "100" },
      pay("1", "2026-02-01", "882", { discount: "18", discountAccount: "4900" }),
    );
    expect([cash(books, month(1)).netIncome, cash(books, month(2)).netIncome]).toEqual([0n, 882_00n]);
  });

  test.each([
    ["its own entry", entry("2026-01-10", "1200", "4000", "80"), "2026-01-10"],
    [
      "this year's opening balances",
      entry("2026-01-28", "1200", "4000", "80", { opening: true }),
      "2026-01-10",
    ],
    ["last year's balance", entry("2026-01-01", "1200", "3000", "80", { opening: true }), "2025-12-10"],
  ])("counts an open item once, when it came in by %s", (_, posted, date) => {
    const items = [{ id: "A", party: "Ada", date, amount: "80", account: "4000" }];
    const list = { do: "listOpenItems", role: "receivables", asOf: "2026-01-28", items };
    const books = booksWith(account("1200", "Debtors", "asset"), posted, list, pay("A", "2026-02-02", "80"));
    expect([cash(books, month(1)).revenue, cash(books, month(2)).revenue]).toEqual([0n, 80_00n]);
  });

  test("says what it couldn't convert", () => {
    const books = booksWith(account("1200", "Debtors", "asset"), entry("2026-01-10", "1200", "4000", "80"));
    expect(labelsOf(books, { name: "profit-and-loss-cash" }).at(-1)).toContain(
      "0.00 at the start and 80.00 at the end",
    );
  });
});

test("the invoice sheet shows its payments and what is left", () => {
  const books = booksWith(invoice("1", "2026-01-10", "100"), pay("1", "2026-02-01", "30"));
  const { title, subtitle, rows } = runReport(books, { name: "invoice", of: "1" });
  expect([title, subtitle]).toEqual(["Invoice 1", "Dated January 10, 2026 · Net 30 · Due February 9, 2026"]);
  expect(rows.filter(({ cells }) => cells[3].amount).map(({ cells }) => [cells[0], cells[3].amount])).toEqual(
    [
      ["Sales", 100_00n],
      ["Total", 100_00n],
      ["Payment, February 1, 2026", -30_00n],
      ["Balance due", 70_00n],
    ],
  );
  expect(() => runReport(books, { name: "invoice", of: "2" })).toThrow("There is no invoice");
});

test("an account that only has the usual code isn't aged, in the report or the package", () => {
  const withNames = (asset, liability) =>
    booksWith(
      account("1200", asset, "asset"),
      account("2000", liability, "liability"),
      entry("2026-01-05", "1200", "2000", "70"),
    );
  const to = "2026-01-31";
  const aged = (books) => [
    ...["ar-aging", "ap-aging"].map((name) => figuresOf(books, name, { to }).total),
    agingSections.sections(books, { to }).length,
  ];
  const others = withNames("Inventory", "Notes payable");
  expect(aged(others)).toEqual([0n, 0n, 0]);
  expect(aged(withNames("Trade debtors", "Accounts Payable (A/P)"))).toEqual([70_00n, 70_00n, 2]);
  const chosen = booksAfter([{ do: "assignRole", role: "receivables", account: "1200" }], others);
  expect(aged(chosen)).toEqual([70_00n, 0n, 1]);
});
