import { describe, expect, test } from "vitest";
import { agingOf, openItems } from "../../../src/subjects/documents/aging";
import { unappliedOn } from "../../../src/subjects/documents/rules/unapplied";
import { companionLabel } from "../../../src/subjects/documents/rules/control";
import { account, booksAfter, codesOf, entry, faultsOf, messageOf, refusalsOf } from "../../support/books";
import {
  bill,
  booksWith,
  creditNote,
  figuresOf,
  invoice,
  pay,
  SET_UP,
  reverse,
  vendorCredit,
} from "./example";

const DAY = "2026-01-10";

describe("a control account", () => {
  const byHand = entry("2026-01-20", "1200", "4000", "25");
  const books = booksWith(account("1200", "Debtors", "asset"), byHand, invoice("1", "2026-01-21", "100"));

  test("sends an adjustment to its companion, which takes it", () => {
    const [{ code, field, message }] = refusalsOf(books, byHand);
    expect([code, field]).toEqual(["control-account", "lines.0.account"]);
    expect(message).toContain("companion account, 1200-ADJ Receivables adjustments");
    expect(codesOf(books, entry("2026-01-31", "6900", "1200-ADJ", "10"))).toEqual([]);
  });

  test("shows earlier postings as unapplied, and lets them be reversed", () => {
    expect(figuresOf(books, "ar-aging")).toMatchObject({
      current: 100_00n,
      unapplied: 25_00n,
      total: 125_00n,
    });
    expect(figuresOf(booksAfter([reverse(1, "2026-01-22")], books), "ar-aging").unapplied).toBe(0n);
  });

  test("moves only when empty, and past agings still tie", () => {
    const move = { do: "assignRole", role: "receivables", account: "1250" };
    const open = booksWith(account("1250", "New debtors", "asset"), invoice("1", "2026-01-10", "100"));
    expect(codesOf(open, move)).toEqual(["role-not-empty"]);
    const moved = booksAfter([pay("1", "2026-02-01", "100"), move], open);
    expect(figuresOf(moved, "ar-aging", { to: "2026-01-31" })).toMatchObject({
      total: 100_00n,
      control: 100_00n,
    });
    expect(codesOf(moved, byHand)).toEqual([]);
  });
});

describe("the first bill", () => {
  const books = booksWith(bill("B", DAY, "40"));

  test("adds the payables account and its companion", () => {
    expect(books.roles.toObject()).toEqual({ payables: "2000", payablesAdjustments: "2000-ADJ" });
    expect(companionLabel(books, "payables")).toBe("2000-ADJ Payables adjustments");
    expect(companionLabel(books, "receivables")).toBe("1200-ADJ");
  });

  test("shuts that account to other postings", () => {
    const byHand = entry(DAY, "6000", "2000", "5");
    expect(faultsOf(books, byHand)).toEqual(["control-account at lines.1.account"]);
    expect(messageOf(books, byHand)).toMatch(/2000 Accounts payable must equal the open bills.*under Bills/);
  });
});

test("a control account takes the balance that is brought forward into a new workbook", () => {
  const [create, ...chart] = SET_UP;
  const books = booksAfter([
    create,
    { do: "beginCarry", from: "Earlier", through: "2025-12-31" },
    ...chart,
    invoice("1", DAY, "5"),
  ]);
  const carried = (origin) => entry("2025-12-31", "1200", "3000", "9", { do: "carryEntry", origin });
  expect([codesOf(books, carried("brought-forward")), codesOf(books, carried("payout"))]).toEqual([
    [],
    ["control-account"],
  ]);
});

describe("the aging", () => {
  const books = booksWith(
    account("2000", "Creditors", "liability"),
    entry("2026-01-05", "6000", "2000", "25"),
    invoice("1", DAY, "100"),
    creditNote("C", DAY, "7"),
    bill("Paid", DAY, "9"),
    bill("B", DAY, "40"),
    vendorCredit("V", "2026-01-12", "15"),
    pay("Paid", "2026-02-01", "9"),
    pay("B", "2026-03-01", "10"),
  );
  const rowsOf = (items) =>
    items.map(({ document, amount, daysPastDue, bucket }) => [document.id, amount, daysPastDue, bucket]);

  test("lists what is open on the day, with a credit negative and aged from its own date", () => {
    const { items, ...totals } = agingOf(books, "payables", "2026-02-14");
    expect(rowsOf(items)).toEqual([
      ["B", 40_00n, 5, "1-30"],
      ["V", -15_00n, 33, "31-60"],
    ]);
    expect(totals).toEqual({
      account: "2000",
      unapplied: 25_00n,
      total: 50_00n,
      controlBalance: 50_00n,
      inFormerAccounts: 0n,
      formerAccounts: [],
    });
  });

  test("keeps receivables apart from payables", () => {
    expect(openItems(books, "receivables").map(({ amount }) => amount)).toEqual([100_00n, -7_00n]);
    expect(agingOf(books, "receivables", DAY)).toMatchObject({
      unapplied: 0n,
      total: 93_00n,
      controlBalance: 93_00n,
    });
  });

  test("counts a posting with no document from its date", () => {
    expect(["2026-01-04", "2026-01-05"].map((day) => unappliedOn(books, "payables", day))).toEqual([
      0n,
      25_00n,
    ]);
  });

  test.each([
    ["no such account", []],
    [
      "an account of another type under its code",
      [account("1200", "Tips", "revenue"), entry(DAY, "1000", "1200", "5")],
    ],
  ])("is empty when the chart has %s", (_, commands) => {
    expect(agingOf(booksWith(...commands), "receivables", DAY)).toEqual({
      items: [],
      unapplied: 0n,
      total: 0n,
      controlBalance: 0n,
      inFormerAccounts: 0n,
      formerAccounts: [],
    });
  });

  test("still ties when a payment bounces back into a former control account", () => {
    const moved = booksWith(
      account("1250", "New debtors", "asset"),
      invoice("1", DAY, "100"),
      pay("1", DAY, "100"),
      { do: "assignRole", role: "receivables", account: "1250" },
      invoice("2", DAY, "30"),
      reverse(2, DAY),
      pay("1", DAY, "20"),
    );
    expect(agingOf(moved, "receivables", DAY)).toMatchObject({
      account: "1250",
      unapplied: 0n,
      total: 110_00n,
      controlBalance: 110_00n,
      inFormerAccounts: 80_00n,
    });
  });
});
