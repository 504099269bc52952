import { describe, expect, test } from "vitest";
import { discountLeft } from "../../../src/subjects/documents/rules/lookup";
import { booksAfter, codesOf, faultsOf, messageOf, sentenceOf } from "../../support/books";
import { bill, booksWith, figuresOf, invoice, lastLines, numbered, openOn, pay, reverse } from "./example";

describe("a discount", () => {
  const books = booksWith(
    invoice("1", "2026-01-10", "1234.75", { terms: "2/10 Net 30" }),
    invoice("2", "2026-01-10", "9"),
  );
  const taking = (discount, date, more) =>
    pay("1", date, "600", { discount, discountAccount: "4900", ...more });

  test("settles on top of the money", () => {
    const after = booksAfter([taking("24.69", "2026-01-20", { amount: "1210.06" })], books);
    expect(lastLines(after)).toEqual([
      ["1000", 1210_06n],
      ["4900", 24_69n],
      ["1200", -1234_75n],
    ]);
  });

  test("with no account comes off the document's lines and their projects, but not off sales tax", () => {
    const lines = [
      { account: "4000", amount: "600", project: "P" },
      { account: "4100", amount: "300" },
      { account: "2400", amount: "100" },
    ];
    const after = booksWith(
      { do: "addProject", id: "P", name: "Patio" },
      invoice("1", "2026-01-10", "", { terms: "2/10 Net 30", lines }),
      pay("1", "2026-01-20", "980", { discount: "20" }),
    );
    expect(lastLines(after)).toEqual([
      ["1000", 980_00n],
      ["4000", 13_33n],
      ["4100", 6_67n],
      ["1200", -1000_00n],
    ]);
    expect(figuresOf(after, "projects")["P.revenue"]).toBe(586_67n);
  });

  test("stays within its percentage, over all payments", () => {
    expect(codesOf(books, taking("24.70", "2026-01-20"))).toEqual(["discount-too-large"]);
    const once = booksAfter([taking("20", "2026-01-15")], books);
    expect(codesOf(once, taking("4.70", "2026-01-16"))).toEqual(["discount-too-large"]);
    expect(codesOf(books, taking("1", "2026-01-15", { document: "2", amount: "8" }))).toEqual([
      "no-discount",
    ]);
  });

  test("needs a reason when it is late", () => {
    expect(codesOf(books, taking("12", "2026-01-21"))).toEqual(["discount-late"]);
    expect(codesOf(books, taking("12", "2026-01-21", { reason: "Mailed in time" }))).toEqual([]);
  });
});

const TERMS = { terms: "2/10 Net 30" };
const DAY = "2026-01-15";

describe("2% off 1,000.00", () => {
  const books = booksWith(invoice("1", "2026-01-10", "1000", TERMS), invoice("2", "2026-01-10", "1000"));
  const taking = (discount, more) => pay("1", DAY, "500", { discount, ...more });
  const once = booksAfter([taking("15")], books);
  const left = (now, id) => discountLeft(now, numbered(now, id));

  test("is recorded by the money that moved, and settles both", () => {
    expect(sentenceOf(books, taking("15"))).toBe("Payment of invoice 1: 500.00");
    expect(openOn(once, "1")).toBe(485_00n);
  });

  test("is used up by payments that stand", () => {
    const bounced = booksAfter([reverse(3, DAY)], once);
    expect([left(books, "1"), left(once, "1"), left(bounced, "1"), left(books, "2")]).toEqual([
      20_00n,
      5_00n,
      20_00n,
      0n,
    ]);
    expect(messageOf(once, taking("5.01", { amount: "1" }))).toContain("at most 5.00 more off invoice 1");
  });

  test("adds no line when it isn't taken", () => {
    const after = booksAfter([taking("0", { discountAccount: "4900", date: "2026-03-01" })], books);
    expect(lastLines(after)).toEqual([
      ["1000", 500_00n],
      ["1200", -500_00n],
    ]);
  });

  test.each([
    [
      taking("20.01"),
      "discount-too-large at discount",
      /2\/10 Net 30 allows at most 20.00 off invoice 1. Lower/,
    ],
    [taking("-1"), "amount-not-positive at discount", /negative/],
    [taking("20", { amount: "980.01" }), "overpaid at amount", /1,000.01 is more/],
    [taking("1", { document: "2" }), "no-discount at discount", /invoice 2 give no discount.*write off/],
    [
      taking("1", { date: "2026-01-21", reason: " " }),
      "discount-late at reason",
      /January 20, 2026. Give a reason/,
    ],
    [taking("1", { discountAccount: "9" }), "unknown-account at discountAccount", /“9”/],
    [taking("1", { discountAccount: "1200" }), "control-account at discountAccount", /other side/],
    [taking("1", { discountAccount: "1000" }), "account-type at discountAccount", /moves no money. Choose/],
  ])("is refused in %j", (command, fault, words) => {
    expect(faultsOf(books, command)).toEqual([fault]);
    expect(messageOf(books, command)).toMatch(words);
  });
});

test.each([
  ["lowers a bill's expense", [["6000", "100"]], [["6000", -1n]]],
  [
    "passes over a line whose share is under a cent",
    [
      ["6900", "1"],
      ["6000", "99"],
    ],
    [["6000", -1n]],
  ],
  ["comes off a liability when there is nothing else", [["2500", "100"]], [["2500", -1n]]],
])("a discount with no account %s", (_, given, reduced) => {
  const lines = given.map(([account, amount]) => ({ account, amount }));
  const books = booksWith(
    bill("B", DAY, "", { ...TERMS, lines }),
    pay("B", DAY, "99.99", { discount: "0.01" }),
  );
  expect(lastLines(books)).toEqual([["2000", 100_00n], ["1000", -99_99n], ...reduced]);
});
