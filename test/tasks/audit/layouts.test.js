import { afterEach, describe, expect, test } from "vitest";
import { readXlsx } from "../../../dev/workbench/page/read-xlsx.js";
import { Refused } from "../../../src/books/refusal";
import { findReport } from "../../../src/reports/catalog";
import { atLayout, beforeRewording } from "../../../src/reports/layouts";
import { verdictOn } from "../../../src/tasks/audit/verdict";
import { passagesOf, summaryOf } from "../../../src/tasks/audit/wording";
import { makePackage } from "../../../src/tasks/package/package";
import { finish } from "../../../src/values/progress";
import { readWorkbook } from "../../../src/xlsx/read";
import { creditNote, invoice, pay, SET_UP } from "../../subjects/documents/example";
import { journalAfter } from "../../support/books";
import { openSession } from "../../support/session";
import { fileOf, rowsOf, saved, statementOf } from "../../support/workbooks";
import { goOn } from "../rollover/support";

const COMMANDS = [
  ...SET_UP,
  invoice("1", "2026-01-10", "900"),
  pay("1", "2026-01-20", "900"),
  creditNote("C", "2026-02-20", "", { lines: [{ account: "1000", amount: "700" }] }),
];
const journal = journalAfter(COMMANDS, 1);
const verdictOf = (workbook) => finish(verdictOn(workbook, []));

describe("a sheet in layout 1 of the cash basis", () => {
  const name = "profit-and-loss-cash";
  const books = atLayout(journal.tip.books, findReport(name).earlierLayouts, 1);
  const sheetTo = (to, tab) => statementOf({ tip: { ...journal.tip, books } }, { name, to }, tab);
  const sheets = () => [sheetTo("2026-01-31", "January"), sheetTo("2026-02-28", "February")];
  const workbook = () => saved(journal, ...sheets());

  test("verifies, and the verdict gives each figure that has since been corrected", () => {
    const verdict = verdictOf(workbook());
    expect(verdict).toMatchObject({ status: "verified", checked: ["Accounts", "January", "February"] });
    expect(verdict.corrected.map(({ sheet }) => sheet)).toEqual(["February"]);
    expect(summaryOf(verdict).cautions).toContainEqual({
      title: "Figures since corrected",
      lines: [expect.stringMatching(/February.*Have it made again/)],
    });
    const [{ title, lines }] = passagesOf(verdict);
    expect(title).toContain("February");
    expect(lines[0]).toContain("a prepayment counts when the money moves");
    expect(lines).toContain("Total revenue, Cash basis: shown as 900.00, corrected to 1,600.00.");
  });

  test("is altered in books of format 2, which no version with those figures could write", () => {
    const later = journalAfter(COMMANDS);
    const claimed = atLayout(later.tip.books, findReport(name).earlierLayouts, 1);
    const sheet = statementOf({ tip: { ...later.tip, books: claimed } }, { name, to: "2026-02-28" });
    expect(verdictOf(saved(later, sheet))).toMatchObject({
      status: "altered",
      problems: [{ message: expect.stringContaining("never existed for these books") }],
    });
  });

  test("is still altered by an edit", () => {
    const edited = workbook();
    rowsOf(edited, "February").find(([label]) => label === "4000 Sales")[1] = 950;
    expect(verdictOf(edited)).toMatchObject({ status: "altered", corrected: [] });
  });

  test("is out of date in the pane only if its figures changed, until it is made again", async () => {
    const { host, session } = await openSession([], {
      model: await readXlsx(fileOf(journal, ...sheets()), "WB"),
    });
    async function staleness() {
      await session.sheetWatch.verdict();
      const { stale } = session.sheetWatch.findings.get();
      return session.statements.sheets.get().map(({ id }) => stale.includes(id));
    }
    expect(await staleness()).toEqual([false, true]);
    expect(verdictOf(host.model.contents()).corrected).toHaveLength(1);
    await session.statements.renderAgain(session.statements.sheets.get()[1].id);
    await host.settle();
    expect(await staleness()).toEqual([false, false]);
    expect(rowsOf(host.model.contents(), "February").map(([label]) => label)).toContain(
      "Received ahead of invoices",
    );
  });
});

describe("after a change to a report", () => {
  const definition = findReport("trial-balance");
  const before = { earlierLayouts: undefined, ...definition };
  const workbook = saved(journal, statementOf(journal, { name: definition.name }, "Earlier"));
  afterEach(() => Object.assign(definition, before));

  function change(earlier, alter) {
    const { build, earlierLayouts = [] } = definition;
    definition.build = (books, period) => alter(build(books, period));
    definition.earlierLayouts = [...earlierLayouts, earlier(build)];
  }
  const keeping = (reason) => (build) => ({ before: { reason }, was: () => ({ build }) });
  const withCells = (replace) => (report) => ({
    ...report,
    rows: report.rows.map((row) => ({ ...row, cells: row.cells.map(replace) })),
  });
  const reword = (then, now) =>
    change(
      () => beforeRewording(then, now),
      withCells((cell) => (cell === then ? now : cell)),
    );

  test("two rewordings leave the earlier sheet checked, with nothing corrected", () => {
    reword("Total", "Totals");
    reword("Totals", "All accounts");
    expect(statementOf(journal, { name: definition.name }).rows.at(-4)[0]).toBe("All accounts");
    expect(verdictOf(workbook)).toMatchObject({
      status: "verified",
      checked: ["Accounts", "Earlier"],
      corrected: [],
    });
  });

  test("an amount that changes is reported, even if the change wasn't called a correction", () => {
    change(
      keeping("Doubled."),
      withCells((cell) => (cell.amount ? { amount: cell.amount * 2n } : cell)),
    );
    reword("Total", "Totals");
    const [{ reasons, figures }] = verdictOf(workbook).corrected;
    expect(reasons).toEqual(["Doubled."]);
    expect(figures).toContainEqual(expect.objectContaining({ shown: "900.00", corrected: "1,800.00" }));
  });

  test("a request that is now refused is reported", () => {
    change(keeping("It was partial."), () => {
      throw new Refused("bad-period", "Look in the earlier workbook.");
    });
    expect(verdictOf(workbook)).toMatchObject({
      status: "verified",
      corrected: [
        { sheet: "Earlier", refusal: "Look in the earlier workbook.", reasons: ["It was partial."] },
      ],
    });
  });
});

describe("after the tied statements are reworded", () => {
  const REWORDED = {
    "balance-sheet-comparison": "Total assets",
    "profit-and-loss-prior-year": "Net income (loss)",
    "general-ledger": "Debit",
  };
  const originals = Object.keys(REWORDED).map((name) => ({ earlierLayouts: undefined, ...findReport(name) }));
  afterEach(() => originals.forEach((original) => Object.assign(findReport(original.name), original)));

  test("an earlier package still has every sheet checked, and a new one has its tie-out", () => {
    const years = goOn(journal, [invoice("2", "2027-01-10", "50")]);
    const packaged = () => readWorkbook(finish(makePackage(years.tip, years.rows, "2027-12-31")).workbook);
    const earlier = packaged();
    const { checked } = verdictOf(earlier);
    for (const [name, label] of Object.entries(REWORDED)) {
      const definition = findReport(name);
      const { build } = beforeRewording("Reworded", label).was({ ...definition });
      const earlierLayouts = [...(definition.earlierLayouts ?? []), beforeRewording(label, "Reworded")];
      Object.assign(definition, { build, earlierLayouts });
    }
    const later = packaged();
    expect(later.sheets.filter(({ rows }) => rows.flat().includes("Reworded"))).toHaveLength(3);
    expect(checked).toContain("Tie-out");
    for (const workbook of [earlier, later]) {
      expect(verdictOf(workbook)).toMatchObject({ status: "verified", checked, corrected: [] });
    }
  });
});
