import { describe, expect, test } from "vitest";
import { runReport } from "../../src/reports/catalog";
import { atLayout } from "../../src/reports/layouts";
import { lockHistory } from "../../src/reports/locks";
import { restatementsOf } from "../../src/reports/restatements/find";
import { placesForReason } from "../../src/reports/restatements/reason";
import {
  restatementInBrief,
  restatementLines,
  restatementNotices,
  restatementsInWords,
} from "../../src/reports/restatements/wording";
import { sampleCompany } from "../../src/starters/sample";
import { contentsOf } from "../../src/tasks/package/contents";
import { coverSheet } from "../../src/tasks/package/cover";
import { finish } from "../../src/values/progress";
import { account, booksAfter, entry, journalAfter, STARTED } from "../support/books";

// Sales of 10,000 less rent of 1,000 and equipment of 5,000 leave 4,000. Savings hold 2,000 and aren't marked as cash.
const YEAR = [
  ...STARTED,
  account("1100", "Savings", "asset"),
  account("6100", "Equipment", "expense"),
  entry("2025-02-01", "1000", "4000", "10000"),
  entry("2025-03-01", "6000", "1000", "1000"),
  entry("2025-04-01", "6100", "1000", "5000"),
  entry("2025-09-01", "1100", "1000", "2000"),
];
const lock = (through = "2025-12-31") => ({ do: "lock", through });
const update = (code, changes) => ({ do: "updateAccount", code, ...changes });
const RETYPE = update("6100", { type: "asset" });
const UNLOCK = { do: "unlock", reason: "Audit" };
const OPEN = booksAfter(YEAR);

const after = (...commands) => booksAfter(commands, OPEN);

/** For each restatement, what it did to the figure in each period, in whole dollars. */
function restated(books, label, to) {
  return finish(restatementsOf(books, to)).map(({ periods }) =>
    periods.flatMap(({ to: end, figures }) => {
      const figure = figures.find((each) => each.label === label);
      return figure ? [`${end}: ${figure.before / 100n} to ${figure.after && figure.after / 100n}`] : [];
    }),
  );
}

const profits = (...commands) => restated(after(...commands), "Net income");

describe("a restatement", () => {
  test("says what changed, when, by whom and why, with the figures before and after", () => {
    const [line, ...more] = finish(restatementLines(after(lock(), { ...RETYPE, reason: "It lasts" })));
    expect(more).toEqual([]);
    expect(line).toContain(
      "Changed account 6100 Equipment: from expense to asset. Recorded on June 30, 2026 at 12:00 UTC, by Tester. The reason given is “It lasts”. For the year ended December 31, 2025. Profit and loss: Net income went from 4,000.00 to 9,000.00; Total expenses went from 6,000.00 to 1,000.00",
    );
    expect(line).toContain("Balance sheet: Total assets went from 4,000.00 to 9,000.00");
    expect(finish(restatementLines(after(lock(), { ...RETYPE, reason: " " })))[0]).toContain(
      "No reason given",
    );
  });

  test("is found in a closed year's cash flows", () => {
    const books = after({ do: "close", through: "2025-12-31" }, update("1100", { flow: "cash" }));
    expect(restated(books, "Net cash from operating activities")).toEqual([["2025-12-31: 2000 to 4000"]]);
  });

  test("is found when a statement can no longer be made, and not when it first can", () => {
    const books = after(lock(), update("1000", { flow: null }), update("1000", { flow: "cash" }));
    expect(restated(books, "Cash at the end")).toEqual([["2025-12-31: 2000 to undefined"]]);
    expect(finish(restatementLines(books))[0]).toContain(
      "Cash at the end was 2,000.00 and is no longer reported",
    );
  });

  test("isn't undone by changing back, or hidden by unlocking first", () => {
    const [up, down] = [["2025-12-31: 4000 to 9000"], ["2025-12-31: 9000 to 4000"]];
    expect(profits(lock(), RETYPE, update("6100", { type: "expense" }))).toEqual([up, down]);
    expect(profits(lock(), UNLOCK, RETYPE, lock())).toEqual([up]);
    expect(profits(lock(), UNLOCK, lock("2025-01-31"), RETYPE, lock())).toEqual([up]);
  });

  test("covers what is posted after an unlock, under the unlock's reason", () => {
    const plug = entry("2025-12-31", "1000", "4000", "25000");
    const books = after(lock(), UNLOCK, plug, plug, lock());
    expect(restated(books, "Net income")).toEqual([["2025-12-31: 4000 to 54000"]]);
    expect(finish(restatementLines(books))[0]).toMatch(
      /^Posted 2 entries: #5, #6, to days that .*entry 5, dated December 31, 2025, for 25,000.00, “Entry”.*“Audit”/,
    );
  });

  test("gives each locked year, as far as the lock and the day asked about", () => {
    const more = [entry("2026-01-10", "6100", "1000", "300"), entry("2026-05-10", "6100", "1000", "40")];
    const books = after(...more, lock("2026-03-31"), RETYPE, lock("2026-12-31"));
    expect(restated(books, "Net income")).toEqual([["2026-03-31: -300 to 0", "2025-12-31: 4000 to 9000"]]);
    expect(restated(books, "Net income", "2025-06-30")).toEqual([["2025-06-30: 4000 to 9000"]]);
    expect(restated(books, "Net income", "2025-03-31")).toEqual([]);
  });

  test("gives the months when the year comes out the same", () => {
    expect(profits(entry("2025-09-02", "1000", "6100", "5000"), lock(), RETYPE)).toEqual([
      ["2025-09-30: 5000 to 0", "2025-04-30: -5000 to 0"],
    ]);
  });

  test("is found when a later reversal takes a purchase out of the investing cash flows", () => {
    const van = account("1500", "Van", "asset", { flow: "investing" });
    const move = { do: "reclassify", lines: [{ entry: 3, line: 1 }], to: "1500" };
    const books = after(van, move, lock(), {
      do: "reverse",
      entry: 5,
      date: "2026-01-05",
      memo: "Not a van",
    });
    expect(restated(books, "Net cash from investing activities")).toEqual([["2025-12-31: -5000 to 0"]]);
    expect(finish(restatementLines(books))[0]).toContain("The reason given is “Not a van”");
  });

  test("isn't claimed of open days, of new names or of the sample company", () => {
    expect(profits(RETYPE, lock())).toEqual([]);
    expect(profits(lock("2025-03-31"), RETYPE)).toEqual([]);
    const paid = [
      { do: "addParty", name: "Ash", roles: ["vendor"] },
      { do: "setParties", entry: 2, party: "Ash" },
    ];
    const renames = [
      { do: "updateParty", party: "Ash", name: "Ash Ltd" },
      { do: "renameAccount", code: "6000", name: "Premises" },
      account("6010", "Storage", "expense"),
      update("6010", { parent: "6000" }),
    ];
    expect(profits(...paid, lock(), ...renames)).toEqual([]);
    expect(finish(restatementsOf(booksAfter(sampleCompany())))).toEqual([]);
  });
});

describe("a line that changes under the same totals", () => {
  const cashFlows = (books) =>
    finish(restatementsOf(books)).flatMap(({ periods: [{ figures }] }) =>
      figures.map(
        (figure) => `${figure.report}, ${figure.label}: ${figure.before / 100n} to ${figure.after / 100n}`,
      ),
    );

  test("is found when a move between two investing accounts is reversed later", () => {
    const books = after(
      account("1500", "Van", "asset", { flow: "investing" }),
      account("1600", "Shares", "asset", { flow: "investing" }),
      entry("2025-10-01", "1500", "1000", "700"),
      { do: "reclassify", lines: [{ entry: 5, line: 1 }], to: "1600" },
      lock(),
      { do: "reverse", entry: 6, date: "2026-01-05" },
    );
    expect(cashFlows(books)).toEqual(
      expect.arrayContaining([
        "Cash flow, Purchases and advances: Shares: -700 to 0",
        "Cash flow, Purchases and advances: Van: 0 to -700",
      ]),
    );
  });

  test("is found when a loan that was borrowed and repaid drops out", () => {
    const loan = [entry("2025-05-01", "1000", "2500", "50000"), entry("2025-05-20", "2500", "1000", "50000")];
    expect(cashFlows(after(...loan, lock(), update("2500", { flow: null })))).toEqual([
      "Cash flow, Borrowings: Loan: 50000 to 0",
      "Cash flow, Repayments: Loan: -50000 to 0",
    ]);
  });
});

describe("an account's new name", () => {
  const rename = (code, name) => ({ do: "renameAccount", code, name });
  const SWAP = [rename("6100", "Spare"), rename("6000", "Equipment"), rename("6100", "Rent")];
  const renamedIn = (books) =>
    runReport(books, { name: "locks", to: "2025-12-31" })
      .rows.filter(({ cells }) => cells[0] === "Renamed")
      .map(({ cells }) => [cells[4], cells[5].amount]);

  test("is a restatement, and takes a reason, when it is or was another account's", () => {
    const lines = finish(restatementLines(after(lock(), ...SWAP)));
    expect(lines).toEqual([
      expect.stringMatching(/name of account 6100.*6000 Rent, now named “Equipment”, shows 1,000.00/),
      expect.stringMatching(/name of account 6000.*6100 Equipment, now named “Rent”, shows 5,000.00/),
    ]);
    expect(placesForReason(after(lock()), SWAP)).toEqual([1, 2]);
    expect(finish(restatementLines(after(...SWAP, lock())))).toEqual([]);
  });

  test("is otherwise only in the locks report, if the account has locked postings", () => {
    const repaid = [entry("2025-05-01", "1000", "2500", "50"), entry("2025-05-20", "2500", "1000", "50")];
    const books = after(
      ...repaid,
      lock(),
      rename("1100", "Reserve"),
      rename("3000", "Equity"),
      rename("2500", "Note"),
    );
    expect(finish(restatementLines(books))).toEqual([]);
    expect(renamedIn(books)).toEqual([
      ["1100 Savings, now named “Reserve”", 200000n],
      ["2500 Loan, now named “Note”", 0n],
    ]);
  });

  test("of a parent shows the total under it", () => {
    const grouped = [
      account("5000", "Costs", "expense", { header: true }),
      update("6000", { parent: "5000" }),
    ];
    expect(renamedIn(after(...grouped, lock(), rename("5000", "Overhead")))).toEqual([
      ["5000 Costs, now named “Overhead”", 100000n],
    ]);
  });

  test("isn't on the sheets that the release made", () => {
    const { books } = journalAfter([...YEAR, lock(), rename("1100", "Reserve")], 1).tip;
    expect(renamedIn(books)).toHaveLength(1);
    expect(renamedIn(atLayout(books, lockHistory.earlierLayouts, 1))).toEqual([]);
  });
});

describe("changes to supporting schedules", () => {
  const ASH = { do: "addParty", name: "Ash", roles: ["vendor"] };
  const assign = (number, reason) => ({ do: "setParties", entry: number, party: "Ash", reason });

  test("are one restatement when made in one go", () => {
    expect(restated(after(ASH, lock(), assign(2), assign(3)), "Ash (paid)")).toEqual([
      ["2025-12-31: 0 to 6000"],
    ]);
    expect(restated(after(ASH, lock(), assign(2, "Rent"), assign(3, "Tools")), "Ash (paid)")).toHaveLength(2);
  });

  test("never bury a change to the statements", () => {
    const many = Array.from({ length: 12 }, (_, turn) => ({
      ...assign(2, `Turn ${turn}`),
      party: turn % 2 ? null : "Ash",
    }));
    const lines = finish(restatementLines(after(ASH, lock(), ...many, RETYPE)));
    expect(lines).toHaveLength(12);
    expect(lines[0]).toContain("4,000.00 to 9,000.00");
    expect(lines.at(-1)).toMatch(/^2 more changes restated only supporting schedules/);
  });
});

describe("the disclosure", () => {
  const textOf = (rows) =>
    JSON.stringify(rows, (_, value) => (typeof value === "bigint" ? `${value}` : value));
  const locksOf = (books) => runReport(books, { name: "locks", to: "2025-12-31" });
  const inLayout1 = (books) => locksOf(atLayout(books, lockHistory.earlierLayouts, 1));

  test("is in the locks report and on the cover", () => {
    const { tip } = journalAfter([...YEAR, lock(), { ...RETYPE, reason: "It lasts" }]);
    const { rows, figures } = locksOf(tip.books);
    expect(figures.get("restatements")).toBe(1);
    const cells = rows.map((row) => row.cells);
    expect(cells).toContainEqual(["Restated", "", "2026-06-30 12:00", "Tester", "It lasts", "", ""]);
    expect(cells.find((row) => row[4] === "Net income").slice(5)).toEqual([
      { amount: 400000n },
      { amount: 900000n },
    ]);
    const request = { to: "2025-12-31" };
    const cover = coverSheet(tip, request, finish(contentsOf(tip, request)));
    expect(textOf(cover.rows)).toMatch(
      /Restated after locking.*“It lasts”.*Net income went from 4,000.00 to 9,000.00/,
    );
  });

  test("has a short form, with the headline figures alone", () => {
    const books = after(lock(), { ...RETYPE, reason: "It lasts" });
    expect(restatementInBrief(books, finish(restatementsOf(books))[0])).toBe(
      "Changed account 6100 Equipment: from expense to asset (Tester, June 30, 2026). Reason: “It lasts”. For the year ended December 31, 2025: Net income went from 4,000.00 to 9,000.00; Total assets went from 4,000.00 to 9,000.00.",
    );
  });

  test("is only counted in a package that shows neither its year nor the next", () => {
    const books = after(lock(), RETYPE);
    const linesTo = (to) => restatementsInWords(books, finish(restatementsOf(books)), to).flat();
    expect(linesTo("2026-12-31")[1]).toContain("4,000.00 to 9,000.00");
    expect(linesTo("2027-01-31")).toEqual([
      "1 change restated only days before January 1, 2026. The report “Locks and unlocks” lists them all.",
    ]);
  });

  test("is made of books of format 1 too, whose own sheets lacked it", () => {
    const [old, current] = [1, undefined].map(
      (format) => journalAfter([...YEAR, lock(), RETYPE], format).tip.books,
    );
    expect(textOf(locksOf(old).rows)).toContain("No reason given");
    expect(textOf(inLayout1(old).rows)).not.toContain("Restated");
    expect(textOf(inLayout1(current).rows)).toContain("Restated");
  });

  test("is made at once to whoever restates, and only of what they did", () => {
    const once = after(lock(), RETYPE);
    const notices = finish(restatementNotices(once, booksAfter([update("6100", { type: "expense" })], once)));
    expect(notices).toHaveLength(3);
    expect(notices[2]).toContain("Net income went from 9,000.00 to 4,000.00");
    expect(finish(restatementNotices(once, once))).toEqual([]);
  });

  test("takes its reason from the command that restates", () => {
    expect(
      placesForReason(after(lock()), [{ do: "renameAccount", code: "6100", name: "Tools" }, RETYPE]),
    ).toEqual([1]);
  });
});
