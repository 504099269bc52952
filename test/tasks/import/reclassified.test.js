import { describe, expect, it } from "vitest";
import { describeVersion } from "../../../src/tasks/import/doubts";
import { balancesOf, imported, planOf } from "../../interchange/importing";
import { account, booksAfter, faultsOf, journalAfter } from "../../support/books";
import { roll } from "../rollover/support";
import { answering, asRecorded, asGivenByRelease, asReleased, doubtsOf, journalOf } from "./sources";

const CHECK = { date: "2026-03-20", ref: 71, name: "Oak", amount: 900 };
const RAISED = journalOf([{ ...CHECK, amount: 950 }]);
const UNDO = { do: "undoImport", import: 2 };
const MERGE = { do: "mergeAccount", from: "Expenses:Rent", into: "Premises" };
const move = (entry, to) => ({ do: "reclassify", lines: [{ entry, line: 1 }], to });
const replaced = (text, books) => imported(text, { books, ...answering("changed", "replace") });

const START = booksAfter(
  [account("Prepaid", "Prepaid", "asset"), account("Premises", "Premises", "expense")],
  imported(journalOf([CHECK])),
);

describe("replacing an entry that was reclassified here", () => {
  const books = booksAfter([move(1, "Premises"), move(2, "Prepaid")], START);

  it("shows it as it stands, and says what becomes of the move", () => {
    const [{ message, versions }] = doubtsOf(planOf(RAISED, { books }), "changed");
    expect(describeVersion(versions[0])).toBe(
      "In the books, as reclassified: Mar 20, 2026, Oak: Dr 900.00 Prepaid; Cr 900.00 Assets:Bank",
    );
    expect(message).toContain("Expenses:Rent is reclassified to Prepaid too");
  });

  it("carries the move over, and an undo restores it, the second time too", () => {
    const after = replaced(RAISED, books);
    expect(balancesOf(after)).toEqual({ Prepaid: "950.00", "Assets:Bank": "-950.00" });
    expect(planOf(RAISED, { books: after }).commands).toEqual([]);
    const undone = booksAfter([UNDO], after);
    expect(balancesOf(undone)).toEqual({ Prepaid: "900.00", "Assets:Bank": "-900.00" });
    const again = replaced(RAISED, undone);
    expect(balancesOf(again)).toEqual(balancesOf(after));
    expect(balancesOf(booksAfter([{ ...UNDO, import: 3 }], again))).toEqual(balancesOf(undone));
  });

  it("is undone as exactly after a roll-forward", () => {
    const [create, ...first] = planOf(journalOf([CHECK])).commands;
    const earlier = { ...first.find((command) => command.do === "post"), date: "2025-12-01" };
    const chart = first.filter((command) => ["addAccount", "addParty"].includes(command.do));
    const before = [create, ...chart, earlier, { do: "close", through: "2025-12-31" }].concat(
      first.slice(chart.length),
      account("Prepaid", "Prepaid", "asset"),
      move(3, "Prepaid"),
    );
    const { commands } = planOf(RAISED, { books: booksAfter(before), ...answering("changed", "replace") });
    const rolled = roll(journalAfter([...before, ...commands])).rolled.tip.books;
    expect(balancesOf(booksAfter([UNDO], rolled)).Prepaid).toBe("900.00");
  });

  it("says that the move goes when the file no longer has its account", () => {
    const text = journalOf([{ ...CHECK, debit: "Expenses:Storage" }]);
    expect(doubtsOf(planOf(text, { books }), "changed")[0].message).toContain("to Prepaid goes with it");
    expect(balancesOf(booksAfter([UNDO], replaced(text, books)))).toEqual(balancesOf(books));
  });

  it("doesn't bring back a move that was taken back before the import", () => {
    const back = booksAfter([move(1, "Prepaid"), { do: "reverse", entry: 2, date: CHECK.date }], START);
    expect(balancesOf(booksAfter([UNDO], replaced(RAISED, back)))).toEqual(balancesOf(START));
  });
});

it.each([
  ["before", () => replaced(RAISED, booksAfter([MERGE], START))],
  ["after", () => booksAfter([MERGE], replaced(RAISED, START))],
])("an undo leaves nothing in an account that was merged %s the import", (_, made) => {
  const undone = booksAfter([UNDO], made());
  expect(balancesOf(undone)).toEqual({ Premises: "900.00", "Assets:Bank": "-900.00" });
  expect(undone.chart.get("Expenses:Rent").active).toBe(false);
});

describe("undoing an import that a later one of format 1 may overlap", () => {
  const both = journalOf([CHECK, { ...CHECK, date: "2026-04-20", ref: 72 }]);
  const first = asReleased(planOf(journalOf([CHECK])));
  const books = asReleased(planOf(both, { books: first }), first);
  const undo = { ...UNDO, import: 1 };

  it("stops until it is confirmed, and the later file then brings the overlap back", () => {
    expect(faultsOf(books, undo)).toEqual(["may-be-shared at evenIfShared"]);
    const undone = booksAfter([{ ...undo, evenIfShared: true }], books);
    expect(balancesOf(imported(both, { books: undone }))["Expenses:Rent"]).toBe("1800.00");
  });

  it("stops after a roll-forward too", () => {
    const commands = [...planOf(journalOf([CHECK])).commands, ...planOf(both, { books: first }).commands];
    const released = commands.flatMap(asGivenByRelease);
    const earlier = { ...released.find((command) => command.do === "post"), date: "2025-12-01" };
    const journal = journalAfter([...released, earlier, { do: "close", through: "2025-12-31" }], 1);
    expect(faultsOf(roll(journal).rolled.tip.books, undo)).toEqual(["may-be-shared at evenIfShared"]);
  });

  it("needs no word once the later one is undone, or when it is replayed", () => {
    expect(balancesOf(booksAfter([UNDO, undo], books))).toEqual({});
    expect(balancesOf(asRecorded(undo, books))["Expenses:Rent"]).toBe("900.00");
  });
});
