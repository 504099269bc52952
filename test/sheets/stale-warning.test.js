import { expect, test } from "vitest";
import { runReport } from "../../src/reports/catalog";
import { ownSheets } from "../../src/sheets/own-sheets";
import { readStamp } from "../../src/sheets/report-stamp";
import {
  LEDGER_REPORTS,
  ROUTINE_KINDS,
  STALE_WARNING,
  STALE_WARNING_ROW,
  withStaleWarning,
} from "../../src/sheets/stale-warning";
import { correctedFigures } from "../../src/tasks/audit/compare-figures";
import { openDelivery } from "../../src/tasks/audit/delivery";
import { verdictOn } from "../../src/tasks/audit/verdict";
import { valueOf } from "../../src/values/cell";
import { addDays } from "../../src/values/day";
import { finish } from "../../src/values/progress";
import { writeWorkbook } from "../../src/xlsx/write";
import { randomRun } from "../books/random/run";
import { EXAMPLE } from "../reports/example";
import { entry, journalAfter } from "../support/books";
import { recalculate, testWithLibreOffice } from "../support/libreoffice";
import { statementOf } from "../support/workbooks";

test("the rows that the warning passes over change no figure of the reports that it does so for", () => {
  let compared = 0;
  for (const { before, after, command } of randomRun(4, 150)) {
    const rows = after.rows.slice(before.rows.length);
    const [firstDay] = rows.flatMap(({ date }) => date || []).sort();
    const to = firstDay ? addDays(firstDay, -1) : before.tip.books.span?.last;
    if (!to || rows.length === 0 || !rows.every(({ date, kind }) => date || ROUTINE_KINDS.includes(kind)))
      continue;
    for (const name of LEDGER_REPORTS) {
      const [then, now] = [before, after].map(({ tip }) => runReport(tip.books, { name, to }));
      expect(correctedFigures(after.tip.books, then, now), `${name} after ${command.do}`).toEqual([]);
      compared += 1;
    }
  }
  expect(compared).toBeGreaterThan(100);
});

testWithLibreOffice(
  "the warning shows only where figures may have changed, and verifies once saved again",
  async () => {
    const commands = [
      ...EXAMPLE,
      { do: "renameAccount", code: "6200", name: "Lock-up" },
      entry("2026-02-28", "6000", "1000", "10.00"),
      { do: "lock", through: "2026-02-28" },
      entry("2026-03-01", "6000", "1000", "800.00"),
    ];
    const tabs = { books: "Ann's books", journal: "All records" };
    function sheetOf(tab, commandsSince, name, to) {
      const sheet = statementOf(
        journalAfter(commands.slice(0, commands.length - commandsSince)),
        { name, to },
        tab,
      );
      return withStaleWarning(sheet, readStamp(sheet.rows), tabs);
    }
    const silent = [
      sheetOf("Just made", 0, "balance-sheet", "2026-03-31"),
      sheetOf("Locked, then next month", 2, "balance-sheet", "2026-02-28"),
      sheetOf("Only later entries", 3, "profit-and-loss", "2026-02-27"),
    ];
    const warning = [
      sheetOf("Entry on its last day", 3, "profit-and-loss", "2026-02-28"),
      sheetOf("Account changed", 4, "profit-and-loss", "2026-01-31"),
      sheetOf("Shows the lock", 2, "locks", "2026-02-28"),
    ];
    const { tip, rows } = journalAfter(commands);
    const renamed = { Books: tabs.books, Journal: tabs.journal };
    const own = ownSheets(tip, rows).map((sheet) => ({ ...sheet, name: renamed[sheet.name] ?? sheet.name }));

    const saved = openDelivery(await recalculate(writeWorkbook([...own, ...silent, ...warning])));
    const shownOn = ({ name }) =>
      valueOf(saved.sheets.find((sheet) => sheet.name === name).rows[STALE_WARNING_ROW][0]);
    expect([silent.map(shownOn), warning.map(shownOn)]).toEqual([["", "", ""], Array(3).fill(STALE_WARNING)]);
    expect(finish(verdictOn(saved, []))).toMatchObject({ status: "verified", additions: [] });
  },
  120_000,
);
