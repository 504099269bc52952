import { describe, expect, test } from "vitest";
import { netDebitOf } from "../../../src/books/ledger/queries";
import { runReport } from "../../../src/reports/catalog";
import {
  account,
  booksAfter,
  codesOf,
  faultsOf,
  messageOf,
  refusalsOf,
  sentenceOf,
  STARTED,
} from "../../support/books";

const BOOKS = booksAfter([...STARTED, { do: "addParty", name: "Shop", roles: ["platform"] }]);
const PAYOUT = {
  do: "recordPayout",
  date: "2026-03-05",
  party: "Shop",
  depositTo: "1000",
  net: "850",
  fees: "150",
};

const balances = (books, codes) => codes.map((code) => netDebitOf(books, code));
const figures = (books, name, period) => Object.fromEntries(runReport(books, { name, ...period }).figures);

describe("a payout", () => {
  test("is grossed up to revenue and fees", () => {
    const books = booksAfter([PAYOUT], BOOKS);
    expect(balances(books, ["1000", "6999", "4000"])).toEqual([850_00n, 150_00n, -1000_00n]);
    expect(books.entries.last()).toMatchObject({ party: "Shop", memo: "Payout from Shop" });
    expect(codesOf(books, PAYOUT)).toEqual(["duplicate"]);
  });

  test("keeps refunds, sales tax and a reserve out of revenue", () => {
    const chart = [
      account("1100", "Reserve", "asset"),
      account("2400", "Sales tax", "liability"),
      account("4090", "Refunds", "revenue"),
    ];
    const more = {
      refunds: "40",
      refundAccount: "4090",
      tax: "80",
      taxAccount: "2400",
      held: "100",
      heldAccount: "1100",
      gross: "1060",
    };
    const books = booksAfter([...chart, { ...PAYOUT, ...more }], BOOKS);
    expect(balances(books, ["4000", "4090", "2400", "1100"])).toEqual([-1060_00n, 40_00n, -80_00n, 100_00n]);
    expect(figures(books, "payouts")).toMatchObject({ "Shop.gross": 1060_00n, fees: 150_00n, net: 850_00n });
    expect(
      figures(booksAfter([{ do: "reverse", entry: 1, date: "2026-03-06" }], books), "payouts").gross,
    ).toBe(0n);
  });

  test("may take money back", () => {
    const books = booksAfter([{ ...PAYOUT, net: "-65", fees: "15", refunds: "50" }], BOOKS);
    expect(balances(books, ["1000", "4000", "6999"])).toEqual([-65_00n, 50_00n, 15_00n]);
  });

  test.each([
    [{ gross: "1001" }, "gross-differs", "gross"],
    [{ net: "-200" }, "amount-not-positive", "net"],
    [{ net: "0", fees: "0" }, "amount-not-positive", "net"],
    [{ tax: "5" }, "unknown-account", "taxAccount"],
    [{ feeAccount: "4000" }, "account-type", "feeAccount"],
  ])("is refused with %o", (change, code, field) => {
    expect(refusalsOf(BOOKS, { ...PAYOUT, ...change })).toMatchObject([{ code, field }]);
  });
});

const CHARTED = booksAfter(
  [
    account("1100", "Reserve", "asset"),
    account("2400", "Sales tax", "liability"),
    account("4010", "Online sales", "revenue"),
    account("4090", "Refunds", "revenue"),
    account("6030", "Platform fees", "expense"),
    { do: "addProject", id: "fair", name: "Fair" },
  ],
  BOOKS,
);
const ACCOUNTS = {
  depositTo: "1000",
  revenueAccount: "4010",
  feeAccount: "6030",
  refundAccount: "4090",
  taxAccount: "2400",
  heldAccount: "1100",
};
const FULL = { ...PAYOUT, ...ACCOUNTS, refunds: "40", tax: "80", held: "100" };
const linesOf = (command) =>
  booksAfter([command], CHARTED)
    .entries.last()
    .lines.map(({ account: code, debit, credit, project }) => [code, debit - credit, project]);

describe("a payout's entry", () => {
  test("puts only revenue and expenses in the project", () => {
    expect(linesOf({ ...FULL, project: "fair" })).toEqual([
      ["1000", 850_00n, undefined],
      ["1100", 100_00n, undefined],
      ["6030", 150_00n, "fair"],
      ["4090", 40_00n, "fair"],
      ["4010", -1060_00n, "fair"],
      ["2400", -80_00n, undefined],
    ]);
  });

  test("takes refunds from the chosen revenue account when they have none of their own", () => {
    expect(linesOf({ ...FULL, refundAccount: undefined })).toContainEqual(["4010", 40_00n, undefined]);
  });

  test("has no revenue when a reserve is released", () => {
    expect(linesOf({ ...PAYOUT, ...ACCOUNTS, net: "100", fees: "0", held: "-100", gross: "0" })).toEqual([
      ["1000", 100_00n, undefined],
      ["1100", -100_00n, undefined],
    ]);
  });

  test("names the platform as the directory spells it, if there is one", () => {
    const entryOf = (party) => booksAfter([{ ...PAYOUT, party, ref: "P-7" }], BOOKS).entries.last();
    expect(entryOf("shop")).toMatchObject({ party: "Shop", memo: "Payout from Shop", ref: "P-7" });
    expect(entryOf(undefined)).toMatchObject({ party: undefined, memo: "Platform payout", origin: "payout" });
  });

  test("is recorded with its figures and accounts", () => {
    expect(sentenceOf(CHARTED, FULL)).toBe(
      "Recorded a payout of 850.00 on March 5, 2026, from sales of 1,060.00",
    );
    expect(booksAfter([FULL], CHARTED).payouts.toObject()).toEqual({
      1: { net: 850_00n, fees: 150_00n, refunds: 40_00n, tax: 80_00n, held: 100_00n, accounts: ACCOUNTS },
    });
  });

  test("gives a role its account only when it needs the role", () => {
    const rolesAfter = (command) => booksAfter([command], CHARTED).roles.toObject();
    expect(rolesAfter(FULL)).toEqual({});
    expect(rolesAfter({ ...PAYOUT, refunds: "5" })).toEqual({ revenue: "4000", generalExpense: "6999" });
  });
});

describe("a payout that is refused", () => {
  test.each([
    [{ net: "850.001" }, "amount-too-fine at net"],
    [{ held: "0.001" }, "amount-too-fine at held"],
    [{ fees: "-1" }, "amount-not-positive at fees"],
    [{ refunds: "-1" }, "amount-not-positive at refunds"],
    [{ tax: "-1" }, "amount-not-positive at tax"],
    [{ gross: "-1" }, "amount-not-positive at gross"],
    [{ depositTo: "2500" }, "account-type at depositTo"],
    [{ heldAccount: "2500" }, "account-type at heldAccount"],
    [{ heldAccount: undefined }, "unknown-account at heldAccount"],
    [{ refundAccount: "6000" }, "account-type at refundAccount"],
    [{ revenueAccount: "6000" }, "account-type at revenueAccount"],
    [{ revenueAccount: "6000", refundAccount: undefined }, "account-type at revenueAccount"],
    [{ taxAccount: "4000" }, "account-type at taxAccount"],
    [{ party: "Stall" }, "unknown-party at party"],
  ])("for %o is told so once", (change, fault) => {
    expect(faultsOf(CHARTED, { ...FULL, ...change })).toEqual([fault]);
  });

  test.each([
    [{ gross: "1001" }, /sales of 1,000\.00, not 1,001\.00\. Check the statement/],
    [{ net: "-200" }, /gross sales at [-(]50\.00\)?\. Enter the refunds or fees/],
    [{ net: "0", fees: "0" }, /Enter the amount that was paid out/],
    [{ tax: "5" }, /An account is missing/],
  ])("for %o is told what to do", (change, message) => {
    expect(messageOf(BOOKS, { ...PAYOUT, ...change })).toMatch(message);
  });

  test("as a repeat is told of the first", () => {
    expect(messageOf(booksAfter([PAYOUT], BOOKS), PAYOUT)).toMatch(
      /^Entry 1, .* already records this payout/,
    );
  });

  test("keeps fees out of another account that has the usual code", () => {
    const books = booksAfter([account("6999", "Travel", "expense")], BOOKS);
    expect(faultsOf(books, PAYOUT)).toEqual(["role-unassigned at feeAccount"]);
  });
});
