import { expect, test } from "vitest";
import { REPORTS } from "../../src/reports/catalog";
import { JournalQueue } from "../../src/session/journal-queue";
import { Statements } from "../../src/session/statements";
import { Store } from "../../src/session/store";
import { sampleCompany } from "../../src/starters/sample";
import { area, open } from "../excel/helpers";
import { EXAMPLE } from "../reports/example";
import { entry, journalAfter } from "../support/books";

const PROFIT = { name: "profit-and-loss", from: "2026-01-01", to: "2026-02-28" };
const TAB = "Profit and loss 2026-02-28";
const SALE = entry("2026-02-10", "1000", "4000", "100.00");

const verified = (...more) => ({ status: "verified", ...journalAfter([...EXAMPLE, ...more]).tip });

function statementsOn(workbook, standing) {
  const booksAt = async () => verified().books;
  return new Statements({ workbook, standing, queue: new JournalQueue(), booksAt, onDrawn: () => undefined });
}

async function start(options) {
  const { host, workbook } = await open(options);
  const standing = new Store(verified());
  const statements = statementsOn(workbook, standing);
  const traceAt = (sheetId, row, column) => statements.traceAt({ sheetId, area: area(row, column) });
  const tabs = () => host.model.sheets.map(({ name }) => name);
  return { host, workbook, standing, statements, traceAt, tabs };
}

test("every report is drawn, and is found again by a new session", async () => {
  const { workbook, standing, statements } = await start();
  standing.set({ status: "verified", ...journalAfter([sampleCompany()]).tip });
  const requests = [
    ...REPORTS.filter(({ of }) => !of?.isRequired).map(({ name }) => ({ name })),
    { name: "entry", of: "4" },
  ];
  for (const request of requests) await statements.render(request);
  const later = statementsOn(workbook, standing);
  await later.refresh();
  expect(later.sheets.get().map(({ request, isBehind }) => [request.name, isBehind])).toEqual(
    requests.map(({ name }) => [name, false]),
  );
});

test("a posting leaves a statement behind, and it is drawn again in place under any name", async () => {
  const { host, workbook, standing, statements, tabs } = await start();
  const id = await statements.render(PROFIT);
  expect((await workbook.selection()).sheetId).toBe(id);
  host.user.renameSheet(TAB, "For the bank");
  standing.set(verified(SALE));
  expect(statements.sheets.get()).toMatchObject([{ id, isBehind: true }]);

  expect(await statements.renderAgain(id)).toBe(id);
  expect(statements.sheets.get()).toEqual([
    { id, name: "For the bank", title: "Profit and loss", request: PROFIT, isBehind: false },
  ]);
  expect(host.model.sheet("For the bank").read("B10")).toEqual([[400.25]]);
  expect(tabs()).toEqual(["Data", "For the bank"]);
});

test("asking twice at once gives one sheet, and other dates give another", async () => {
  const { statements, tabs } = await start();
  await Promise.all([statements.render(PROFIT), statements.render({ name: "profit-and-loss" })]);
  await statements.render({ ...PROFIT, from: "2026-02-01" });
  expect(tabs()).toEqual(["Data", TAB, `${TAB} (2)`]);
});

test("a user's sheet of the same name is left alone", async () => {
  const { host, statements } = await start({ data: { name: TAB, rows: [["Mine"]] } });
  await statements.render(PROFIT);
  expect(host.model.sheet(TAB).read()).toEqual([["Mine"]]);
  expect(statements.sheets.get()).toMatchObject([{ name: `${TAB} (2)` }]);
});

test("nothing is drawn from books that don't verify, or for a sheet that is gone", async () => {
  const { host, standing, statements, tabs } = await start();
  const id = await statements.render(PROFIT);
  host.user.deleteSheet(TAB);
  await expect(statements.renderAgain(id)).rejects.toThrow(/That sheet is gone/);
  standing.set({ status: "damaged", problems: [] });
  await expect(statements.render(PROFIT)).rejects.toThrow(/only from books that verify/);
  expect(tabs()).toEqual(["Data"]);
});

test("a selected figure gives its postings, and a ledger's line its entry", async () => {
  const { host, statements, traceAt } = await start({ dateSystem: 1904 });
  const profit = await statements.render(PROFIT);
  // The stand-in doesn't calculate.
  host.model.sheet(TAB).setResult(15, 1, 845.1);
  const trace = { accounts: ["6100", "6000"], from: "2026-01-01", to: "2026-02-28", includesClosing: false };
  for (const column of [0, 1]) {
    expect(await traceAt(profit, 15, column)).toMatchObject({
      kind: "figure",
      label: "Total expenses",
      amount: 84510n,
      trace,
    });
  }
  for (const [row, column] of [
    [0, 0],
    [8, 1],
    [15, 5],
    [40, 1],
  ])
    expect(await traceAt(profit, row, column)).toBeUndefined();

  const ledger = await statements.render({ name: "general-ledger", of: "4000" });
  expect(await traceAt(ledger, 13, 0)).toMatchObject({ label: "Entry 6 (Credit)", amount: 30025n, entry: 6 });
});

test("a figure that the books don't give is never traced", async () => {
  const { host, standing, statements, traceAt } = await start();
  const id = await statements.render(PROFIT);
  host.user.type(TAB, "B14", "50");
  expect(await traceAt(id, 13, 1)).toMatchObject({
    kind: "edited",
    message: expect.stringMatching(/was edited/),
  });
  standing.set(verified(SALE));
  expect(await traceAt(id, 9, 1)).toMatchObject({
    kind: "stale",
    message: expect.stringMatching(/books have changed/),
  });
  expect((await traceAt(id, 13, 1)).kind).toBe("edited");
  expect(await traceAt(id, 14, 1)).toMatchObject({
    kind: "figure",
    amount: 80000n,
    sheet: { isBehind: true },
  });
});
