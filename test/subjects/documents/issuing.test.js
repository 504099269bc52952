import { describe, expect, test } from "vitest";
import { nextNumber } from "../../../src/subjects/documents/words";
import { booksAfter, faultsOf, messageOf, refusalsOf, sentenceOf } from "../../support/books";
import {
  bill,
  booksWith,
  creditNote,
  invoice,
  lastLines,
  numbered,
  openOn,
  reverse,
  SET_UP,
  vendorCredit,
} from "./example";

const DAY = "2026-01-10";
const EMPTY = booksWith();
const withLines = (...lines) =>
  invoice("2", DAY, "", { lines: lines.map((line) => ({ account: "4000", ...line })) });

describe("issuing", () => {
  const books = booksWith(invoice("1", "2026-01-10", "100"), bill("B1", "2026-01-10", "40", { ref: "A-7" }));
  const withLine = (line) => invoice("2", "2026-01-10", "", { lines: [{ account: "4000", ...line }] });

  test("posts to the control accounts, with the party", () => {
    expect(lastLines(books)).toEqual([
      ["6000", 40_00n],
      ["2000", -40_00n],
    ]);
    expect(books.entries.first()).toMatchObject({ party: "Ada", ref: "1", memo: "Invoice 1, Ada" });
    expect(books.documents.byId.get("1")).toMatchObject({ due: "2026-02-09", control: "1200" });
  });

  test("takes a quantity beside the amount, with no price", () => {
    expect(openOn(booksAfter([withLine({ quantity: "3", amount: "10" })], books), "2")).toBe(10_00n);
  });

  test("works out a line from a price finer than a cent", () => {
    const after = booksAfter([withLine({ quantity: "2000", price: "0.0125" })], books);
    expect(lastLines(after)).toEqual([
      ["4000", -25_00n],
      ["1200", 25_00n],
    ]);
  });

  test.each([
    [withLine({ quantity: "1.5", price: "33.33" }), "amount-too-fine", "1.5 × 33.33 is 49.995"],
    [withLine({ quantity: "3", price: "5", amount: "16" }), "line-mismatch", "3 × 5 is 15.00, not 16.00"],
    [withLine({ quantity: "-3", price: "-5" }), "amount-not-positive", "quantity above zero"],
    [withLine({ quantity: "3" }), "bad-field", "go together"],
    [withLine({ amount: "-5" }), "amount-not-positive", "above zero"],
    [withLine({ amount: "5", account: "1200" }), "control-account", "other side"],
    [withLine({ amount: "5", account: "2000" }), "control-account", "2000-ADJ"],
    [withLine({ amount: "5", project: "X" }), "unknown-project", "no project"],
    [invoice("B1", "2026-01-10", "5"), "duplicate", "belongs to bill B1"],
    [bill("B2", "2026-01-11", "40", { ref: "a-7" }), "duplicate", "as bill B1"],
    [invoice("2", "2026-01-10", "5", { party: "Cy" }), "unknown-party", "Cy"],
    [invoice("2", "2026-01-10", "5", { terms: "soon" }), "bad-terms", "Net 15 EOM"],
    [invoice("2", "2026-01-10", "5", { due: "2026-01-11" }), "bad-terms", "February 9, 2026"],
    [invoice("2", "2026-01-10", "5", { terms: undefined, due: "2026-01-09" }), "bad-date", "before its own"],
  ])("refuses %j", (command, code, words) => {
    expect(refusalsOf(books, command)).toMatchObject([{ code, message: expect.stringContaining(words) }]);
  });

  test("suggests the next number in the same style", () => {
    expect(nextNumber(booksWith(invoice("INV-0099", "2026-01-10", "1")), "invoice", "X-1")).toBe("INV-0100");
    expect(nextNumber(books, "creditNote", "1")).toBe("2");
  });
});

describe("each kind of document", () => {
  test.each([
    [
      invoice("7", DAY, "1500"),
      "Invoice 7 to Ada for 1,500.00",
      "Invoice 7, Ada",
      [
        ["4000", -1500_00n],
        ["1200", 1500_00n],
      ],
    ],
    [
      creditNote("7", DAY, "15"),
      "Credit note 7 to Ada for 15.00",
      "Credit note 7, Ada",
      [
        ["4900", 15_00n],
        ["1200", -15_00n],
      ],
    ],
    [
      bill("7", DAY, "15"),
      "Bill 7 from Bo for 15.00",
      "Bill 7, Bo",
      [
        ["6000", 15_00n],
        ["2000", -15_00n],
      ],
    ],
    [
      vendorCredit("7", DAY, "15"),
      "Vendor credit 7 from Bo for 15.00",
      "Vendor credit 7, Bo",
      [
        ["6000", -15_00n],
        ["2000", 15_00n],
      ],
    ],
  ])("is recorded, and posted on its own side: %j", (command, sentence, memo, lines) => {
    const books = booksAfter([command], EMPTY);
    expect(sentenceOf(EMPTY, command)).toBe(sentence);
    expect(books.entries.last()).toMatchObject({ date: DAY, memo, ref: "7", origin: "document:7" });
    expect(lastLines(books)).toEqual(lines);
  });

  test("gives its entry its memos, and the party's name as the directory spells it", () => {
    const command = { ...withLines({ amount: "5", memo: "Stone" }), party: "ADA", memo: "Patio" };
    const { memo, party, lines } = booksAfter([command], EMPTY).entries.last();
    expect([memo, party, lines[0].memo]).toEqual(["Invoice 2, Ada, Patio", "Ada", "Stone"]);
  });

  test("is referred to by the other party's number only when it is a bill", () => {
    const books = booksWith(bill("B", DAY, "5", { ref: "A-7" }), invoice("1", DAY, "5", { ref: "PO-3" }));
    expect(books.entries.toArray().map(({ ref }) => ref)).toEqual(["A-7", "1"]);
  });

  test("is refused for every fault at once", () => {
    const books = booksWith(invoice("1", DAY, "5"), { do: "lock", through: "2026-01-31" });
    const lines = [
      { account: "4000", amount: "0" },
      { account: "9", amount: "1" },
    ];
    const command = invoice("1", DAY, "", { party: "Cy", terms: "soon", lines });
    expect(faultsOf(books, command)).toEqual([
      "duplicate at id",
      "unknown-party at party",
      "period-locked at date",
      "unknown-account at lines.1.account",
      "amount-not-positive at lines.0.amount",
      "bad-terms at terms",
    ]);
    expect(messageOf(books, command)).toContain("invoice 1 (Ada, January 10, 2026). Choose another");
  });
});

describe("a line", () => {
  const LARGEST = "9999999999999.99";

  test.each([
    [{ quantity: "12.5", price: "80" }, 1000_00n],
    [{ quantity: "0.5", price: "0.5" }, 25n],
    [{ quantity: "3", price: "5", amount: "15" }, 15_00n],
    [{ price: "5", amount: "16" }, 16_00n],
    [{ quantity: "1", price: LARGEST }, 9_999_999_999_999_99n],
  ])("of %j comes to its amount", (line, total) => {
    expect(openOn(booksAfter([withLines(line)], EMPTY), "2")).toBe(total);
  });

  test("is worked out in the books' currency", () => {
    const yen = booksAfter([{ ...SET_UP[0], currency: "JPY" }, ...SET_UP.slice(1)]);
    expect(openOn(booksAfter([withLines({ quantity: "1.5", price: "100" })], yen), "2")).toBe(150n);
    expect(messageOf(yen, withLines({ quantity: "1.5", price: "101" }))).toContain(
      "151.5, which is finer than 1.",
    );
  });

  test.each([
    [{}, "amount-not-positive at lines.0.amount", /no amount.*quantity and a price/],
    [{ quantity: "3" }, "bad-field at lines.0.price", /Give both, or the amount/],
    [{ price: "3" }, "bad-field at lines.0.quantity", /Give both, or the amount/],
    [{ quantity: "0", price: "5" }, "amount-not-positive at lines.0.quantity", /quantity above zero, not 0/],
    [{ quantity: "3", price: "-5" }, "amount-not-positive at lines.0.price", /price above zero, not -5/],
    [{ quantity: "-3", amount: "15" }, "amount-not-positive at lines.0.quantity", /not -3/],
    [{ price: "-5", amount: "15" }, "amount-not-positive at lines.0.price", /not -5/],
    [{ quantity: "2", price: LARGEST }, "amount-out-of-range at lines.0.price", /at most/],
    [
      { quantity: "1.5", price: "33.33", amount: "50" },
      "amount-too-fine at lines.0.price",
      /finer than 0.01.*rounded/,
    ],
    [{ quantity: "3", price: "5", amount: "0" }, "amount-not-positive at lines.0.amount", /not 0/],
    [
      { quantity: "3", price: "5", amount: "14" },
      "line-mismatch at lines.0.amount",
      /15.00, not 14.00. Correct/,
    ],
  ])("of %j is refused", (line, fault, words) => {
    expect(faultsOf(EMPTY, withLines(line))).toEqual([fault]);
    expect(messageOf(EMPTY, withLines(line))).toMatch(words);
  });

  test("is needed, and the lines must fit one entry beside the control line", () => {
    expect(messageOf(EMPTY, withLines())).toContain("Add at least one");
    expect(faultsOf(EMPTY, withLines(...Array(5000).fill({})))).toEqual(["too-many-lines at lines"]);
    expect(faultsOf(EMPTY, withLines({ amount: LARGEST }, { amount: "0.01" }))).toEqual([
      "amount-out-of-range at lines",
    ]);
  });
});

describe("the due date", () => {
  const issued = (command) => numbered(booksAfter([command], EMPTY), command.id);

  test.each([
    [{ terms: "Net 15 EOM" }, "2026-02-15"],
    [{ terms: "Due on receipt" }, DAY],
    [{ terms: "Net 30", due: "2026-02-09" }, "2026-02-09"],
    [{ terms: undefined, due: "2026-03-01" }, "2026-03-01"],
    [{ terms: undefined, due: DAY }, DAY],
  ])("follows from %j, with no discount", (timing, due) => {
    const document = issued(invoice("1", DAY, "5", timing));
    expect([document.due, document.offer]).toEqual([due, undefined]);
  });

  test("of a credit is its own date", () => {
    expect(issued(creditNote("C", DAY, "5")).due).toBe(DAY);
  });

  test.each([
    ["2/10 Net 30", { most: 24_69n, through: "2026-01-20" }],
    ["1.5/10 Net 30 EOM", { most: 18_52n, through: "2026-02-10" }],
  ])("under %s comes with a discount, rounded down", (terms, offer) => {
    expect(issued(invoice("1", DAY, "1234.75", { terms })).offer).toEqual(offer);
  });

  test.each([
    [{ terms: undefined }, "bad-terms at terms", /Give terms.*or a due date/],
    [{ due: "2026-02-10" }, "bad-terms at due", /February 9, 2026, not February 10, 2026.*not both/],
    [{ terms: undefined, due: "2026-01-09" }, "bad-date at due", /January 9, 2026.*January 10, 2026/],
    [{ date: "9999-12-20" }, "bad-date at terms", /9999. Check the date/],
  ])("can't follow from %j", (timing, fault, words) => {
    expect(faultsOf(EMPTY, invoice("1", DAY, "5", timing))).toEqual([fault]);
    expect(messageOf(EMPTY, invoice("1", DAY, "5", timing))).toMatch(words);
  });
});

describe("a vendor's own number", () => {
  const numberedBill = (id, more) => bill(id, DAY, "40", { ref: "A-7", ...more });
  const books = booksWith(numberedBill("B1"));

  test("is known again after the vendor is renamed", () => {
    const renamed = booksAfter([{ do: "updateParty", party: "Bo", name: "Bo Ltd" }], books);
    const again = numberedBill("B2", { party: "Bo Ltd" });
    expect(faultsOf(renamed, again)).toEqual(["duplicate at ref"]);
    expect(messageOf(renamed, again)).toMatch(/Bo Ltd's number A-7.*bill B1 of January 10, 2026/);
  });

  test.each([
    ["another vendor's bill", numberedBill("B2", { party: "Ada" })],
    ["the vendor's credit", vendorCredit("V", DAY, "40", { ref: "A-7" })],
    ["a bill with another number", numberedBill("B2", { ref: "A-8" })],
  ])("doesn't stand in the way of %s", (_, command) => {
    expect(faultsOf(books, command)).toEqual([]);
  });

  test("isn't looked for on a bill of an unknown vendor", () => {
    expect(faultsOf(books, numberedBill("B2", { party: "Cy" }))).toEqual(["unknown-party at party"]);
  });

  test("is unlike a customer's purchase order, which may be on many invoices", () => {
    const first = booksWith(invoice("1", DAY, "5", { ref: "PO-3" }));
    expect(faultsOf(first, invoice("2", DAY, "5", { ref: "PO-3" }))).toEqual([]);
  });

  test("is on only one standing bill, however they are voided and brought back", () => {
    const replaced = booksAfter([reverse(1, DAY), numberedBill("B2")], books);
    expect(faultsOf(replaced, reverse(2, DAY))).toEqual(["duplicate at entry"]);
    expect(messageOf(replaced, reverse(2, DAY))).toMatch(/Bill B1.*bill B2.*A-7.*Void that one first/);
    const restored = booksAfter([reverse(3, DAY), reverse(2, DAY)], replaced);
    expect(messageOf(restored, numberedBill("B3"))).toContain("as bill B1");
  });
});
