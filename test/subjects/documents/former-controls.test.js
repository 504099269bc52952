import { describe, expect, test } from "vitest";
import { runReport } from "../../../src/reports/catalog";
import { remarksOn } from "../../../src/tasks/package/cover";
import { account, booksAfter, codesOf, entry, journalAfter, messageOf } from "../../support/books";
import { bill, figuresOf, invoice, pay, reverse, SET_UP } from "./example";

const TO = "2026-01-31";
const SIDES = [
  { role: "receivables", issue: invoice, old: "1200", type: "asset", aging: "ar-aging" },
  { role: "payables", issue: bill, old: "2000", type: "liability", aging: "ap-aging" },
];

describe.each(SIDES)("a former account for $role", ({ role, issue, old, type, aging }) => {
  const MOVED = [
    ...SET_UP,
    issue("1", "2026-01-05", "700"),
    pay("1", "2026-01-10", "700"),
    account("NEW", "New control", type),
    { do: "assignRole", role, account: "NEW" },
  ];
  const REOPENED = [...MOVED, reverse(2, "2026-01-20")];
  const [settled, reopened] = [booksAfter(MOVED), booksAfter(REOPENED)];
  const update = (changes) => ({ do: "updateAccount", code: old, ...changes });
  const clearing = (date, amount) =>
    type === "asset" ? entry(date, "1000", old, amount) : entry(date, old, "1000", amount);
  const raising = (date, amount) =>
    type === "asset" ? entry(date, old, "1000", amount) : entry(date, "1000", old, amount);
  const released = (...commands) =>
    booksAfter([{ do: "upgrade", to: 2 }], journalAfter([...REOPENED, ...commands], 1).tip.books);
  const notesOf = (books) =>
    runReport(books, { name: aging, to: TO })
      .rows.map(({ cells }) => cells[0])
      .join(" ");

  function tieOf(books) {
    const { total, control } = figuresOf(books, aging, { to: TO });
    return [total, control, figuresOf(books, "close-checklist", { to: TO })[`${role}.NEW`]];
  }

  test("counts in the control figure while a document is open in it", () => {
    expect(tieOf(reopened)).toEqual([700_00n, 700_00n, "done"]);
  });

  test("keeps its type, since earlier agings rest on it too", () => {
    for (const books of [settled, reopened])
      expect(codesOf(books, update({ type: "expense" }))).toEqual(["account-in-use"]);
  });

  test("takes no other role, but may have its own again", () => {
    expect(codesOf(settled, { do: "assignRole", role: `${role}Adjustments`, account: old })).toEqual([
      "role-taken",
    ]);
    expect(codesOf(reopened, { do: "assignRole", role, account: old })).toEqual([]);
  });

  test("can't be made inactive, posted to or merged into while a document is open", () => {
    expect(codesOf(reopened, update({ active: false }))).toEqual(["account-in-use"]);
    expect(codesOf(reopened, clearing("2026-01-15", "700"))).toEqual(["control-account"]);
    const other = booksAfter([account("X", "Other", type), entry("2026-01-25", "X", "1000", "5")], reopened);
    expect(codesOf(other, { do: "mergeAccount", from: "X", into: old })).toEqual(["control-account"]);
    expect(codesOf(other, { do: "mergeAccount", from: old, into: "X" })).toEqual(["not-movable"]);
  });

  test("says why in each refusal, and what to do", () => {
    const why = `holds ${role === "receivables" ? "invoices" : "bills"} from when it was the account for ${role}`;
    const advised = [
      [update({ type: "expense" }), "Add another account instead"],
      [update({ active: false }), "Settle or void it before"],
      [{ do: "assignRole", role: `${role}Adjustments`, account: old }, "Choose another account"],
      [clearing("2026-01-15", "700"), role === "receivables" ? "under Invoices" : "under Bills"],
    ];
    for (const [command, advice] of advised)
      expect(messageOf(reopened, command)).toMatch(new RegExp(`${why}.*${advice}`));
  });

  test("is advised to be retyped back only while no close has made its type final", () => {
    const retyped = update({ type: "expense" });
    expect(notesOf(released(retyped))).toContain("again under Accounts");
    expect(notesOf(released(retyped, { do: "close", through: "2026-01-15" }))).toContain("its type final");
  });

  test("is an ordinary account once its documents are settled, and the aging notes its balance", () => {
    expect(codesOf(settled, update({ active: false }))).toEqual([]);
    const books = booksAfter([raising("2026-01-10", "30")], settled);
    expect(tieOf(books)).toEqual([0n, 0n, undefined]);
    expect(notesOf(books)).toContain("holds 30.00, which isn't aged");
    expect(tieOf(booksAfter([reverse(2, "2026-01-20")], books))).toEqual([700_00n, 730_00n, "open"]);
  });

  test("shows a posting that is dated back to when a document was open", () => {
    const books = booksAfter([raising("2026-01-09", "30")], settled);
    expect(figuresOf(books, aging, { to: "2026-01-09" })).toMatchObject({ total: 700_00n, control: 730_00n });
  });

  test.each([
    ["retyped", update({ type: "expense" }), "is now an expense account", update({ type })],
    ["cleared by hand", clearing("2026-01-25", "700"), "a balance of 0.00", reverse(4, "2026-01-25")],
  ])("that was %s under format 1 shows the difference, and has a way out", (_, mistake, note, wayOut) => {
    const books = released(mistake);
    expect(tieOf(books)).toEqual([700_00n, 0n, "open"]);
    expect(notesOf(books)).toContain("DOES NOT AGREE");
    expect(notesOf(books)).toContain(note);
    expect(remarksOn(books, TO)).toContainEqual(expect.stringContaining("700.00, but the ledger has 0.00"));
    expect(tieOf(booksAfter([wayOut], books))).toEqual([700_00n, 700_00n, "done"]);
  });

  test("that was retyped can be closed, and then its document settled", () => {
    const closed = booksAfter(
      [{ do: "close", through: TO }, pay("1", "2026-02-02", "700")],
      released(update({ type: "expense" })),
    );
    expect(figuresOf(closed, aging, { to: "2026-02-28" })).toMatchObject({ total: 0n, control: 0n });
  });
});
