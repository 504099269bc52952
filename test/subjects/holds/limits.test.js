import { describe, expect, test } from "vitest";
import {
  account,
  booksAfter,
  cautionsOf,
  codesOf,
  doubtsOf,
  entry,
  faultsOf,
  messageOf,
  sentenceOf,
} from "../../support/books";
import { planOf, said as findingsOf } from "../../interchange/importing";
import { FIRM, held, limit, pay, PER_CLIENT, receive, TRUST } from "./example";

const UNLIMITED = booksAfter(FIRM);
const rent = (date, amount, code = "6000") => entry(date, code, "1000", amount);
const said = (books, command) =>
  cautionsOf(books, command)
    .map(({ message }) => message)
    .join(" ");

describe("setting a limit", () => {
  test.each([
    [{ floor: "0", per: "client" }, "Gave 2300 Held in trust a floor of 0.00 for each Client"],
    [{ floor: "-5", ceiling: "1200" }, "Gave 2300 Held in trust a floor of (5.00) and a ceiling of 1,200.00"],
    [
      { floor: "7", ceiling: "7", per: "Project" },
      "Gave 2300 Held in trust a floor of 7.00 and a ceiling of 7.00 for each Project",
    ],
  ])("records %j", (bounds, sentence) => {
    expect(sentenceOf(UNLIMITED, limit("2300", bounds))).toBe(sentence);
  });

  test.each([
    [limit("9999", { floor: "0" }), "unknown-account at account", /no account “9999”/],
    [limit("2300", { floor: "0", per: "Fund" }), "unknown-dimension at per", /no dimension “Fund”/],
    [limit("2300", { floor: "2", ceiling: "1" }), "bad-field at ceiling", /ceiling is below the floor/],
    [limit("2300", { ceiling: "0.001" }), "amount-too-fine at ceiling", /finer/],
  ])("is refused in %j", (command, fault, words) => {
    expect(faultsOf(TRUST, command)).toEqual([fault]);
    expect(messageOf(TRUST, command)).toMatch(words);
  });

  test("records nothing when nothing changes", () => {
    expect(sentenceOf(TRUST, PER_CLIENT)).toBeUndefined();
    expect(sentenceOf(UNLIMITED, limit("2300"))).toBeUndefined();
  });

  test("with no bounds removes it", () => {
    const removal = limit("2300", { floor: null });
    expect(sentenceOf(TRUST, removal)).toBe("Removed the limit on 2300 Held in trust");
    expect(codesOf(booksAfter([removal], TRUST), pay("2026-02-01", "Ash", "9999"))).toEqual([]);
  });

  test.each([
    [{ floor: "400", per: "Client" }, pay, "600"],
    [{ floor: "0" }, pay, "6000"],
    [{ floor: "0", ceiling: "5000", per: "Client" }, receive, "4000"],
  ])("replaces the last one with %j, and counts what was posted before", (bounds, move, most) => {
    const books = booksAfter([limit("2300", bounds)], TRUST);
    expect(codesOf(books, move("2026-02-01", "Ash", most))).toEqual([]);
    expect(codesOf(books, move("2026-02-01", "Ash", `${most}.01`))).toEqual(["limit"]);
  });

  test("that is already passed says so, and lets the balance come back", () => {
    const overdrawn = booksAfter(
      [pay("2026-01-10", "Ash", "300"), pay("2026-01-11", "Birch", "1")],
      UNLIMITED,
    );
    expect(said(overdrawn, PER_CLIENT)).toMatch(
      "2300 Held in trust for Client Ash is already 300.00 below its floor of 0.00 on January 10, 2026. The same goes for 1 more balance. Entries",
    );
    const books = booksAfter([PER_CLIENT], overdrawn);
    expect(codesOf(books, receive("2026-01-12", "Ash", "100"))).toEqual([]);
    expect(codesOf(books, pay("2026-01-12", "Ash", "0.01"))).toEqual(["limit"]);
  });

  test("isn't doubted for locked days, for the days before the first posting, or at exactly its bound", () => {
    const mended = [pay("2026-01-10", "Ash", "300"), receive("2026-01-20", "Ash", "300")];
    const locked = booksAfter([...mended, { do: "lock", through: "2026-01-31" }], UNLIMITED);
    expect(doubtsOf(locked, PER_CLIENT)).toEqual([]);
    expect(doubtsOf(TRUST, limit("1000", { floor: "6000" }))).toEqual([]);
  });
});

describe("a limit", () => {
  test("names the balance, the day and the line", () => {
    const command = pay("2026-01-10", "Ash", "1000.01");
    expect(faultsOf(TRUST, command)).toEqual(["limit at lines.0.debit"]);
    expect(messageOf(TRUST, command)).toBe(
      "This would take 2300 Held in trust for Client Ash 0.01 below its floor of 0.00 on January 10, 2026. Check the amount and the date, or change the limit under Limits and holds.",
    );
    const capped = booksAfter([limit("2300", { ceiling: "6000" })], TRUST);
    expect(faultsOf(capped, receive("2026-01-10", "Ash", "2"))).toEqual(["limit at lines.1.credit"]);
    expect(messageOf(capped, receive("2026-01-10", "Ash", "2"))).toMatch(
      "trust 2.00 above its ceiling of 6,000.00",
    );
  });

  test("holds a backdated entry to the tightest later day", () => {
    const books = booksAfter([pay("2026-02-10", "Ash", "1000"), receive("2026-03-01", "Ash", "50")], TRUST);
    expect(messageOf(books, pay("2026-01-20", "Ash", "1"))).toMatch("on February 10, 2026.");
  });

  test("holds untagged lines to it as one more value", () => {
    expect(messageOf(TRUST, pay("2026-01-10", undefined, "1"))).toMatch(
      /with no Client 1.00 below.*Give the line its Client/,
    );
  });

  test("per project goes by each line's project", () => {
    const onProject = (command) => ({
      ...command,
      lines: command.lines.map((line) => ({ ...line, project: "P" })),
    });
    const set = [
      { do: "addProject", id: "P", name: "Pilot" },
      limit("6000", { ceiling: "10", per: "Project" }),
    ];
    const books = booksAfter([...set, rent("2026-01-10", "10"), onProject(rent("2026-01-10", "10"))], TRUST);
    expect(messageOf(books, onProject(rent("2026-01-11", "1")))).toMatch("Rent for Project P 1.00 above");
  });

  test("refuses a retag that takes a client's spent money away, and follows one that doesn't", () => {
    const books = booksAfter([pay("2026-02-10", "Ash", "1")], TRUST);
    const retag = (number, client) => ({
      do: "retag",
      entry: number,
      line: 2,
      dimensions: { Client: client },
    });
    expect(faultsOf(books, retag(1, "Birch"))).toEqual(["limit"]);
    expect(codesOf(booksAfter([retag(2, "Ash")], books), pay("2026-02-11", "Ash", "5999"))).toEqual([]);
  });

  test("counts each part of a split line for its own value", () => {
    const parts = ["Ash", "Birch"].map((Client) => ({ weight: "1", dimensions: { Client } }));
    const books = booksAfter([{ do: "splitLine", entry: 2, line: 2, parts }], TRUST);
    expect(codesOf(books, pay("2026-02-11", "Ash", "3500"))).toEqual([]);
    expect(codesOf(books, pay("2026-02-11", "Birch", "2500.01"))).toEqual(["limit"]);
  });

  test("follows a value and a dimension that are renamed, with their holds", () => {
    const renames = [
      { do: "updateDimensionValue", dimension: "Client", value: "Ash", name: "Ashe" },
      { do: "updateDimension", dimension: "Client", name: "Matter" },
    ];
    const books = booksAfter([held("H", pay("2026-01-06", "ash", "900")), ...renames], TRUST);
    expect(messageOf(books, pay("2026-01-10", "Ashe", "101"))).toMatch("for Matter Ashe 1.00 below");
    expect(books.holds.get("H").lines[0].dimensions).toEqual({ Matter: "Ashe" });
  });

  test("refuses the reversal of money that has been spent", () => {
    const books = booksAfter([pay("2026-02-10", "Ash", "1")], TRUST);
    expect(faultsOf(books, { do: "reverse", entry: 1, date: "2026-01-05" })).toEqual(["limit"]);
  });

  test("judges a command by where it ends, not by the order of its entries", () => {
    const imported = [receive("2026-02-01", "Ash", "500"), pay("2026-02-02", "Ash", "1500")];
    const books = booksAfter([...imported, { do: "recordImport", name: "trust.csv", entries: 2 }], TRUST);
    expect(codesOf(books, { do: "undoImport", import: 1 })).toEqual([]);
  });
});

test("an import posts receipts before the payments that they cover, and stops at the row that overdraws", () => {
  const file = (paid) =>
    [
      "Date,Debit Account,Credit Account,Client,Amount",
      `2026-02-02,2300,1000,Ash,${paid}`,
      "2026-02-02,1000,2300,Ash,200",
      "2026-02-01,1000,2300,Ash,300",
    ].join("\n");
  expect(findingsOf(planOf(file(1500), { books: TRUST }), "problem")).toEqual([]);
  expect(findingsOf(planOf(file(1501), { books: TRUST }), "problem")).toEqual([
    expect.stringMatching(/^2: .*Ash 1.00 below/),
  ]);
});

describe("a limit and the chart", () => {
  const SET_UP = [
    account("6010", "Storage", "expense", { parent: "6000" }),
    account("6500", "Repairs", "expense"),
    limit("6000", { ceiling: "100" }),
    rent("2026-01-10", "60", "6010"),
  ];
  const books = booksAfter(SET_UP, TRUST);
  const update = (code, changes) => ({ do: "updateAccount", code, ...changes });

  test("a parent's covers its subaccounts", () => {
    expect(codesOf(books, rent("2026-01-11", "40"))).toEqual([]);
    expect(codesOf(books, rent("2026-01-11", "41", "6010"))).toEqual(["limit"]);
  });

  test("an account can be moved or merged under it only if there is room", () => {
    const moves = [update("6500", { parent: "6000" }), { do: "mergeAccount", from: "6500", into: "6010" }];
    for (const move of moves) {
      expect(codesOf(booksAfter([rent("2026-01-11", "41", "6500")], books), move)).toEqual(["limit"]);
      const moved = booksAfter([rent("2026-01-11", "40", "6500"), move], books);
      expect(codesOf(moved, rent("2026-01-12", "0.01"))).toEqual(["limit"]);
    }
  });

  test("one that is moved or merged out from under it is pointed out, and frees its room", () => {
    for (const move of [
      update("6010", { parent: null }),
      { do: "mergeAccount", from: "6010", into: "6500" },
    ]) {
      expect(said(books, move)).toMatch("The limit on 6000 Rent will no longer cover what is in");
      expect(codesOf(booksAfter([move], books), rent("2026-01-12", "100"))).toEqual([]);
    }
  });

  test("a new type on the other side turns the balance round", () => {
    expect(codesOf(TRUST, update("2300", { type: "asset" }))).toEqual(["limit", "limit"]);
    expect(doubtsOf(TRUST, update("2300", { type: "equity" }))).not.toContain("limit-turned");
    expect(said(books, update("6000", { type: "revenue", withSubaccounts: true }))).toMatch(
      "on its credit balance",
    );
  });
});

describe("a close", () => {
  const CLOSE = { do: "close", through: "2026-12-31" };

  test("starts a limit on expenses afresh, and says so", () => {
    const books = booksAfter([limit("6000", { ceiling: "100" }), rent("2026-01-10", "100")], TRUST);
    expect(said(books, CLOSE)).toMatch(/changes the balance of 6000 Rent\..*starts afresh/);
    const closed = booksAfter([CLOSE], books);
    expect(codesOf(closed, rent("2027-01-10", "100"))).toEqual([]);
    expect(codesOf(closed, rent("2027-01-10", "100.01"))).toEqual(["limit"]);
  });

  test("is never refused, and names a limit that it passes", () => {
    const books = booksAfter([rent("2026-01-10", "100"), limit("6000", { floor: "50" })], TRUST);
    expect(said(books, CLOSE)).toMatch(
      "6000 Rent will be 50.00 below its floor of 50.00 on January 1, 2027.",
    );
  });

  test("says nothing of limits that it doesn't touch", () => {
    const books = booksAfter([rent("2026-01-10", "100"), held("H", pay("2026-02-01", "Ash", "5"))], TRUST);
    expect(said(books, CLOSE)).not.toMatch("limit");
  });
});
