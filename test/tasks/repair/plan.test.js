import { describe, expect, test } from "vitest";
import { netDebitOf } from "../../../src/books/ledger/queries";
import { disclosuresOf } from "../../../src/reports/disclosures";
import { auditWorkbook } from "../../../src/journal/audit";
import { checkRecovery, readRecovery } from "../../../src/journal/recovery";
import { columnOf, COLUMNS } from "../../../src/journal/row";
import { portableSha256 } from "../../../src/journal/sha256";
import { continueBeforeClose } from "../../../src/tasks/repair/continuation";
import { describeChange, describeRepair } from "../../../src/tasks/repair/describe";
import { planRepair } from "../../../src/tasks/repair/plan";
import { replacedSheet } from "../../../src/tasks/repair/replaced-sheet";
import { finish } from "../../../src/values/progress";
import { entry, journalAfter, STARTED, steadyClerk } from "../../support/books";
import { rowsOf, saved, without } from "../../support/workbooks";

// The chart ends on row 7, so entry 1 is on rows 8 and 9, 2 on 10 and 11, and 3 on 12 and 13.
const SECRET = "Surgery for a private person";
const COMMANDS = [
  ...STARTED,
  entry("2026-01-10", "1000", "4000", "900"),
  entry("2026-01-20", "6000", "1000", "350", { memo: SECRET }),
  entry("2026-01-25", "6000", "1000", "20"),
];
const journal = journalAfter(COMMANDS);

const repair = (workbook, ...earlier) => finish(planRepair(workbook, earlier, steadyClerk()));
const verify = (workbook) => finish(auditWorkbook(workbook));

function damaged(damage, from = journal) {
  const workbook = saved(from);
  damage(rowsOf(workbook, "Journal"), workbook);
  expect(verify(workbook).status).toBe("damaged");
  return workbook;
}

function expectWhole(plan, original = journal) {
  expect(plan.rows.slice(0, -1)).toEqual(original.rows);
  expect([plan.lost, plan.drafts, plan.rows.at(-1).kind]).toEqual([0, [], "recordRepair"]);
  expect(verify(saved(plan)).status).toBe("verified");
}

test("without a checkpoint, a repair doesn't claim that nothing was lost", () => {
  const cut = damaged((rows) => rows.splice(11, 2));
  const plan = repair(without(without(cut, "Recovery"), "Books"));
  expect(plan.tip.books.entries.size).toBe(2);
  expect(describeRepair(plan)[1]).toContain("nothing shows whether rows were cut from the end");
  expect(disclosuresOf(plan.tip.books)[0]).toContain("no checkpoint was left");
});

describe("the recovery copy", () => {
  test("gives back every row, however long", () => {
    const long = journalAfter([
      ...COMMANDS,
      ...Array(30).fill(entry("2026-02-01", "6000", "1000", "1", { memo: '"'.repeat(1000) })),
      { do: "lock", through: "2026-01-31", open: Array(9).fill("\\".repeat(1000)) },
    ]);
    const sheet = rowsOf(saved(long), "Recovery");
    expect(sheet.length).toBeGreaterThan(2);
    expect(finish(readRecovery(sheet, portableSha256))).toEqual(long.rows);
    expect(finish(checkRecovery(sheet, long.rows))).toEqual({ rows: long.rows.length });
  });

  test("is found out when it is changed, or is longer than the Journal", () => {
    const sheet = rowsOf(saved(journal), "Recovery");
    expect(finish(checkRecovery(sheet, journal.rows.slice(0, -2))).fault.message).toMatch(/cut back/);
    sheet[1][3] = sheet[1][3].replaceAll("350", "351");
    expect(finish(checkRecovery(sheet, journal.rows)).fault).toMatchObject({ row: 2 });
  });
});

describe("a repair from the recovery copy restores", () => {
  test.each(COLUMNS.map(({ header }, column) => [header, column]))("a changed %s cell", (_, column) => {
    const plan = repair(damaged((rows) => (rows[9][column] = 77)));
    expectWhole(plan);
    expect(plan.changes).toMatchObject([{ before: { at: 10 }, after: { seq: 9 } }]);
  });

  test.each([
    ["deleted rows", (rows) => rows.splice(3, 6)],
    ["cut-off rows", (rows) => rows.splice(9)],
    ["a repeated row", (rows) => rows.push(rows[9])],
    ["a deleted column", (rows) => rows.forEach((row) => row.splice(columnOf("debit"), 1))],
    ["a title above the header", (rows) => rows.unshift(["My books"])],
    ["a deleted Journal", (_, workbook) => Object.assign(workbook, without(workbook, "Journal"))],
    ["a deleted Books sheet", (_, workbook) => Object.assign(workbook, without(workbook, "Books"))],
  ])("%s", (_, damage) => expectWhole(repair(damaged(damage))));

  test("and says what changes, keeps what it replaced, and goes on record", () => {
    const plan = repair(damaged((rows) => (rows[9][columnOf("debit")] = 35)));
    expect(describeChange(plan.changes[0], 1900)).toEqual({
      place: "Row 10, entry 2",
      change: "Debit goes from 35 back to 350",
    });
    expect(replacedSheet(plan).rows[3].slice(0, 8)).toEqual([
      10,
      9,
      "entry",
      2,
      { day: "2026-01-20" },
      "6000",
      "Rent",
      35,
    ]);
    expect(disclosuresOf(plan.tip.books)).toEqual([
      "The Journal was repaired on June 30, 2026: 1 row restored, and nothing was lost.",
    ]);
  });
});

describe("without a true recovery copy", () => {
  const edited = () =>
    without(
      damaged((rows) => (rows[9][columnOf("debit")] = 35)),
      "Recovery",
    );

  test("an earlier copy of the file serves, though it lacks later rows", () => {
    expectWhole(repair(edited(), without(saved(journalAfter(COMMANDS.slice(0, -1))), "Recovery")));
  });

  test("cleared Hash cells are borne out by the checkpoint", () => {
    const cleared = damaged((rows) => rows.slice(1).forEach((row) => row.pop()));
    expectWhole(repair(without(cleared, "Recovery")));
  });

  test("the books go back to before the damage, and later entries to Drafts", () => {
    const plan = repair(edited());
    expect([plan.lost, plan.tip.books.entries.size]).toEqual([4, 1]);
    expect(plan.drafts.map((lines) => lines.map(({ debit, credit }) => debit || -credit))).toEqual([
      [35, -350],
      [20, -20],
    ]);
    expect(verify(saved(plan)).status).toBe("verified");
  });

  test("a poisoned copy's rows are offered only as drafts", () => {
    const workbook = damaged((rows) => rows.splice(9));
    const recovery = rowsOf(workbook, "Recovery");
    recovery[1][3] = recovery[1][3].replaceAll(",350,", ",1,");
    const plan = repair(workbook);
    expect([plan.lost, netDebitOf(plan.tip.books, "6000"), plan.drafts.length]).toEqual([4, 0n, 2]);
  });

  test("and with nothing to go by, it is refused", () => {
    expect(() => repair(without(saved(journal), "Journal", "Books"))).toThrow(/earlier copy/);
  });
});

describe("a redaction", () => {
  const withLineMemo = entry("2026-01-26", "6000", "1000", "5");
  withLineMemo.lines[0].memo = SECRET;
  const redacted = journalAfter([
    ...COMMANDS,
    withLineMemo,
    { do: "reverse", entry: 4, date: "2026-01-27" },
    { do: "close", through: "2026-01-31" },
    { do: "redact", entry: 2, reason: "Private" },
    { do: "redact", entry: 4, reason: "Private" },
  ]);

  test("takes the memo out of the whole workbook, and leaves the chain and the figures whole", () => {
    const workbook = saved(redacted);
    expect(JSON.stringify(workbook)).not.toContain(SECRET);
    const { tip } = verify(workbook);
    expect(tip.checkpoint).toEqual(redacted.tip.checkpoint);
    expect(netDebitOf(tip.books, "1000")).toBe(53000n);
  });

  test("lets no other memo in", () => {
    damaged((rows) => (rows[9][columnOf("memo")] = "Something else"), redacted);
  });

  test("isn't undone by a repair from a copy made before it", () => {
    const plan = repair(
      without(
        damaged((rows) => rows.splice(9, 2), redacted),
        "Recovery",
      ),
      saved(journal),
    );
    expect(plan.lost).toBe(0);
    expect(JSON.stringify(plan.rows)).not.toContain(SECRET);
  });

  test("holds in books that continue from before it", () => {
    const { rows } = verify(saved(redacted));
    const continued = finish(
      continueBeforeClose(
        redacted.tip,
        rows.map(({ row }) => row),
        "Too early",
        steadyClerk(),
      ),
    );
    expect(verify(saved(continued)).status).toBe("verified");
    expect(JSON.stringify(saved(continued))).not.toContain(SECRET);
  });
});

describe("continuing from before a close", () => {
  const goBack = ({ tip, rows }) =>
    finish(continueBeforeClose(tip, rows, "The CPA has entries", steadyClerk()));

  test("gives open books that say what they are, with what came later set out", () => {
    const closed = journalAfter([
      ...COMMANDS,
      { do: "close", through: "2026-01-31" },
      entry("2026-02-03", "6000", "1000", "7"),
      { do: "lock", through: "2026-02-28" },
    ]);
    const continued = goBack(closed);
    const workbook = saved(continued);
    const { books } = verify(workbook).tip;
    expect([books.periods.closedThrough, netDebitOf(books, "6000")]).toEqual([undefined, 37000n]);
    expect(continued.rows.slice(0, -1)).toEqual(journal.rows);
    expect(rowsOf(workbook, "Books")[1][0]).toMatch(/continue another workbook.*January 31, 2026/);
    expect(continued.drafts).toMatchObject([
      [
        { account: "6000", debit: 7 },
        { account: "1000", credit: 7 },
      ],
    ]);
    expect(continued.toRedo).toEqual(["Locked the books through February 28, 2026"]);
  });

  test("lists a reversal that can't go to Drafts, since another record made its entry", () => {
    const closed = journalAfter([
      ...COMMANDS,
      { ...entry("2026-01-28", "6000", "1000", "40", { memo: "Power" }), do: "accrue" },
      { do: "close", through: "2026-01-31" },
      { do: "reverse", entry: 5, date: "2026-02-03" },
    ]);
    expect(goBack(closed)).toMatchObject({
      drafts: [],
      toRedo: ["Reversed entry 5 on February 3, 2026"],
    });
  });

  test("is refused when nothing is closed", () => expect(() => goBack(journal)).toThrow(/no close/));
});
