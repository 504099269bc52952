import { describe, expect, test } from "vitest";
import { checkPostable } from "../../../src/books/chart/checks";
import { decide } from "../../../src/books/decide";
import {
  account,
  booksAfter,
  codesOf,
  entry,
  faultsOf,
  refusalsOf,
  sentenceOf,
  STAMP,
} from "../../support/books";
import { after, books, reason, update } from "./example";

describe("adding an account", () => {
  test("gives it the next id, and records that", () => {
    const decision = decide(
      books,
      account("6120", "Rail", "expense", { parent: "6100", taxLine: "travel" }),
      STAMP,
    );
    expect(decision.records[0].note).toMatchObject({
      sentence: "Added the expense account 6120 Rail",
      result: { id: 9 },
    });
    expect(decision.books.chart.get("6120")).toEqual({
      id: 9,
      code: "6120",
      name: "Rail",
      type: "expense",
      parent: "6100",
      taxLine: "travel",
      header: false,
      card: false,
      active: true,
    });
  });

  test.each([
    [account("1000", "Other", "asset"), "duplicate", "code", /1000 already belongs to “Bank”.*another code/],
    [account("1001", "BANK", "asset"), "duplicate", "name", /1000 is already named “Bank”.*another name/],
    [
      account("6120", "Rail", "revenue", { parent: "6100" }),
      "parent-type",
      "parent",
      /6100 Travel is an expense account/,
    ],
    [account("6120", "Rail", "expense", { parent: "7" }), "unknown-account", "parent", /no account “7”/],
    [
      account("6120", "Rail", "expense", { flow: "cash" }),
      "account-type",
      "flow",
      /^Cash is an asset.*an expense account/,
    ],
    [
      account("4100", "Visa", "revenue", { card: true }),
      "account-type",
      "card",
      /is a liability.* a revenue account/,
    ],
    [account("1001", "Visa", "asset", { card: true }), "account-type", "card", /an asset account/],
    [account("x".repeat(201), "Long", "asset"), "bad-field", "code", /200 characters/],
  ])("refuses %j", (command, ...expected) =>
    expect(refusalsOf(books, command)).toEqual([reason(...expected)]),
  );

  test.each([
    account("2100", "Overdraft", "liability", { flow: "cash" }),
    account("2050", "Visa", "liability", { card: true }),
    account("1500", "Equipment", "asset", { flow: "investing" }),
  ])("takes %j", (command) => expect(codesOf(books, command)).toEqual([]));

  test("keeps codes that differ in case apart, and allows one name under two parents", () => {
    const more = [
      account("a", "One", "asset"),
      account("A", "Two", "asset"),
      account("6010", "Air", "expense", { parent: "6000" }),
    ];
    expect(booksAfter(more, books).chart.size).toBe(books.chart.size + 3);
  });
});

describe("renaming an account", () => {
  const rename = (code, name) => ({ do: "renameAccount", code, name });

  test("changes its name alone, if only in letter case", () => {
    expect(sentenceOf(books, rename("6000", "RENT"))).toBe("Renamed account 6000 from “Rent” to “RENT”");
    expect(after(rename("6000", "RENT")).chart.get("6000")).toEqual({
      ...books.chart.get("6000"),
      name: "RENT",
    });
  });

  test("to the name it has does nothing", () => expect(after(rename("6000", "Rent"))).toBe(books));

  test.each([
    [rename("6000", "travel"), "duplicate at name"],
    [rename("7", "Seven"), "unknown-account at code"],
  ])("refuses %j", (command, fault) => expect(faultsOf(books, command)).toEqual([fault]));
});

describe("changing an account", () => {
  test.each([
    ["900", { type: "liability", card: true }, "900 Petty cash (type: liability; card: yes)"],
    ["900", { parent: "1000", flow: "cash" }, "900 Petty cash (parent: 1000; cash flow: cash)"],
    ["6110", { taxLine: "travel", active: false }, "6110 Air (tax line: travel; active: no)"],
    ["6110", { parent: null, type: "expense" }, "6110 Air (parent: none)"],
  ])("%s by %j records what differs", (code, changes, words) => {
    expect(sentenceOf(books, update(code, changes))).toBe(`Changed account ${words}`);
  });

  test("to what it is does nothing", () => {
    expect(after(update("1000", { type: "asset", flow: "cash", card: false, active: true }))).toBe(books);
  });

  test("leaves its subaccounts as they are", () => {
    const { chart } = after(update("6100", { active: false }));
    expect([chart.get("6100").active, chart.get("6110").active]).toEqual([false, true]);
  });

  test.each([
    [update("6100", { parent: "6110" }), "parent-loop", "parent", /^6100 Travel can't go under itself/],
    [update("6100", { parent: "6100" }), "parent-loop", "parent", /another parent/],
    [
      update("6100", { type: "asset" }),
      "parent-type",
      "type",
      /^6100 Travel has subaccounts.*move them first/,
    ],
    [update("6110", { type: "asset" }), "parent-type", "parent", /Change the type/],
    [update("7", { active: false }), "unknown-account", "code", /no account “7”/],
  ])("refuses %j", (command, ...expected) =>
    expect(refusalsOf(books, command)).toEqual([reason(...expected)]),
  );

  test("changes a parent's type together with its subaccounts', and clears a field with null", () => {
    const retyped = after(update("6100", { type: "asset", withSubaccounts: true }));
    expect(retyped.chart.get("6110").type).toBe("asset");
    expect(after(update("6110", { parent: null })).chart.get("6110").parent).toBeUndefined();
  });

  test("refuses a type that doesn't suit a subaccount", () => {
    const withCard = after(account("2510", "Visa", "liability", { parent: "2500", card: true }));
    expect(faultsOf(withCard, update("2500", { type: "asset", withSubaccounts: true }))).toEqual([
      "account-type at card",
    ]);
  });

  test("fixes an account's type once a close covers its postings", () => {
    const posted = [entry("2026-01-05", "6000", "1000", "5"), entry("2026-02-05", "900", "1000", "5")];
    expect(codesOf(after(...posted), update("6000", { type: "asset" }))).toEqual([]);
    const closed = after(...posted, { do: "close", through: "2026-01-31" });
    expect(refusalsOf(closed, update("6000", { type: "asset" }))).toEqual([
      reason("period-closed", "type", /^6000 Rent .* closed through January 31, 2026.*move the balance/),
    ]);
    expect(codesOf(closed, update("900", { type: "expense" }))).toEqual([]);
    expect(codesOf(closed, update("6000", { active: false }))).toEqual([]);
  });
});

describe("accounts nest 15 levels deep", () => {
  const level = (depth) =>
    account(`L${depth}`, "Level", "expense", { parent: depth > 1 ? `L${depth - 1}` : "" });
  const deep = after(...Array.from({ length: 15 }, (_, index) => level(index + 1)));

  test("and no more", () => {
    expect(refusalsOf(deep, level(16))).toEqual([
      reason("parent-depth", "parent", /at most 15 levels.*nearer the top/),
    ]);
  });

  test("counting the subaccounts that move with their parent", () => {
    expect(faultsOf(deep, update("6100", { parent: "L13" }))).toEqual([]);
    expect(faultsOf(deep, update("6100", { parent: "L14" }))).toEqual(["parent-depth at parent"]);
    expect(faultsOf(deep, update("6110", { parent: "L14" }))).toEqual([]);
  });
});

describe("an account to post to", () => {
  const { chart } = after(
    account("7000", "Other", "expense", { header: true }),
    update("900", { active: false }),
  );

  test.each([[[]], [["liability", "asset"]]])("may be asked to be of the types %j", (types) => {
    expect(checkPostable(chart, "1000", "from", ...types)).toEqual([]);
  });

  test.each([
    ["", "unknown-account", /is missing\. Choose one/],
    ["7", "unknown-account", /no account “7”.*add it under Accounts/],
    ["7000", "header-account", /^7000 Other is a header.*under it/],
    ["900", "inactive-account", /^900 Petty cash is inactive.*make it active/],
    ["3000", "account-type", /^3000 Capital is an equity account\. Choose an asset or liability account/],
  ])("can't be “%s”", (code, fault, words) => {
    expect(checkPostable(chart, code, "from", "asset", "liability")).toEqual([reason(fault, "from", words)]);
  });
});
