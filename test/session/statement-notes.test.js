import { expect, test, vi } from "vitest";
import { moveFormula } from "../../src/session/notes/move-formula";
import { cellAddress } from "../../src/values/cell";
import { EXAMPLE } from "../reports/example";
import { account, entry } from "../support/books";
import { openSession } from "../support/session";

const PROFIT = { name: "profit-and-loss", from: "2026-01-01", to: "2026-02-28" };
const NEW_REVENUE = [account("3900", "Fees", "revenue"), entry("2026-02-10", "1000", "3900", "50")];
const NO_PARKING = { do: "reverse", entry: 5, date: "2026-02-03" };

async function withStatement(request = PROFIT) {
  const { host, session } = await openSession(EXAMPLE);
  const id = await session.statements.render(request);
  const sheet = host.model.sheet(id);
  const rowOf = (label) => sheet.read().findIndex((cells) => cells.includes(label));
  const at = (label, column) => cellAddress(rowOf(label), column);
  return {
    host,
    session,
    id,
    sheet,
    rowOf,
    at,
    note: (label, column, text) => host.user.type(id, at(label, column), text),
    async runAfter(...commands) {
      expect((await session.post(commands)).ok).toBe(true);
      const remarks = [];
      expect(await session.statements.renderAgain(id, { tell: (text) => remarks.push(text) })).toBe(id);
      return remarks;
    },
    problems: async () => (await session.sheetWatch.verdict()).verdict.problems,
  };
}

test("notes follow their lines as rows come and go, with their formats and formulas, and the sheet verifies", async () => {
  const { host, session, id, sheet, rowOf, at, note, runAfter, problems } = await withStatement();
  note("4000 Sales", 3, "Agreed to invoices");
  note("4000 Sales", 4, "2026-03-05");
  host.user.format(id, at("4000 Sales", 3), { bold: true, fill: "#FFFF00" });
  note("6100 Parking", 2, "Ask about this");
  note("Net income (loss)", 2, `=${at("Net income (loss)", 1)}/${at("4000 Sales", 1)}-Books!B10`);
  host.user.type(id, cellAddress(rowOf("Net income (loss)") + 5, 0), "Prepared from the bank's file");
  const tabs = host.model.sheets.length;

  const remarks = await runAfter(...NEW_REVENUE, NO_PARKING, {
    do: "renameAccount",
    code: "4000",
    name: "Takings",
  });
  const sales = rowOf("4000 Takings");
  expect([sales, rowOf("Agreed to invoices")]).toEqual([10, 10]);
  expect(sheet.styleAt(sales, 3)).toMatchObject({ bold: true, fill: "#FFFF00" });
  expect(sheet.numberFormatAt(sales, 4)).toMatch(/y/);
  expect(sheet.read(at("Net income (loss)", 2))[0][0].formula).toBe(
    `=${at("Net income (loss)", 1)}/B11-Books!B10`,
  );
  expect(rowOf("Prepared from the bank's file")).toBe(rowOf("Net income (loss)") + 5);
  expect(sheet.read()[rowOf("Ask about this")][0]).toBe("No longer on the report: 6100 Parking");
  expect([remarks, session.notices.get()]).toEqual([[expect.stringContaining("6100 Parking")], []]);
  const listed = async () =>
    (await session.sheetWatch.verdict()).verdict.additions.map(({ what }) => what).join();
  expect(await listed()).toContain("Ask about this");
  expect(await listed()).not.toContain("No longer");
  for (const forged of ["6100 Parking, and 5,000 more", "4000 Takings"]) {
    host.user.type(id, "A40", `No longer on the report: ${forged}`);
    expect(await listed()).toContain(forged);
  }
  host.user.clear(id, "A40");
  expect([host.model.sheets.length, await problems()]).toEqual([tabs, []]);

  await runAfter(entry("2026-02-11", "6100", "1000", "9"));
  expect(rowOf("Ask about this")).toBe(rowOf("6100 Parking"));
  expect(rowOf("No longer on the report: 6100 Parking")).toBe(-1);
});

test.each([
  ["in place", 0],
  ["pushed down by an inserted row", 1],
])("numbers and formulas in empty cells of a report that is %s are kept beside it", async (_, inserted) => {
  const { host, id, sheet, rowOf, at, note, runAfter, problems } = await withStatement();
  if (inserted) host.user.insertRows(id, rowOf("4000 Sales"));
  const gap = rowOf("Expenses") - 1;
  note("Expenses", 1, "0.25");
  host.user.type(id, cellAddress(gap, 0), "Margin %");
  host.user.type(id, cellAddress(gap, 1), `=${at("4000 Sales", 1)}*${at("Expenses", 1)}`);
  host.user.format(id, cellAddress(gap, 1), { numberFormat: "0.0%" });
  await runAfter(...NEW_REVENUE);
  expect(sheet.read(at("Expenses", 2))).toEqual([[0.25]]);
  expect(sheet.read()[rowOf("Expenses") - 1]).toMatchObject([
    "",
    "",
    "Margin %",
    { formula: `=${at("4000 Sales", 1)}*${at("Expenses", 2)}` },
  ]);
  expect(sheet.numberFormatAt(rowOf("Margin %"), 3)).toBe("0.0%");
  expect(await problems()).toEqual([]);
});

test("Excel's comments and pop-up notes are kept, and it asks before one is left on another line", async () => {
  const { host, session, id, sheet, at, runAfter } = await withStatement();
  host.user.comment(id, at("Revenue", 0), "Stays");
  host.user.comment(id, at("4000 Sales", 1), "Agreed?");
  host.user.comment(id, at("6100 Parking", 0), "Receipts", "note");
  const [comments, parking] = [structuredClone(sheet.comments), at("6100 Parking", 0)];
  const mayLeaveComments = vi.fn(async () => false);
  await session.statements.renderAgain(id, { mayLeaveComments });
  expect(mayLeaveComments).not.toHaveBeenCalled();

  await session.post([...NEW_REVENUE, NO_PARKING]);
  const before = sheet.read();
  await expect(session.statements.renderAgain(id, { mayLeaveComments })).rejects.toThrow(/left as it was/);
  expect(sheet.read()).toEqual(before);
  const strays = ["B10 (4000 Sales) belongs in B11", `${parking} (6100 Parking) has no line any more`];
  expect(mayLeaveComments).toHaveBeenCalledExactlyOnceWith(strays.join("; "));

  await runAfter(entry("2026-02-11", "1000", "4000", "1"));
  expect(sheet.comments).toEqual(comments);
  expect(session.notices.get()).toMatchObject([{ message: expect.stringContaining(strays[0]) }]);
});

test("a ledger's notes stay with their entry under their account", async () => {
  const { host, id, sheet, rowOf, runAfter } = await withStatement({ ...PROFIT, name: "general-ledger" });
  const rentLines = () => sheet.read().flatMap((cells, row) => (cells.includes("January rent") ? [row] : []));
  host.user.type(id, cellAddress(rentLines()[1], 9), "Lease");
  await runAfter(entry("2026-01-02", "6000", "1000", "800.00"));
  expect(rowOf("Lease")).toBe(rentLines()[1]);
});

test("on a changed sheet, notes that spoil it move aside, and none is lost", async () => {
  const { host, session, id, sheet, rowOf, at, note, problems } = await withStatement();
  note("4000 Sales", 3, "Beside");
  note("Expenses", 1, "Inside");
  host.user.type(id, at("4000 Sales", 1), "99999");
  host.user.type(id, cellAddress(rowOf("Net income (loss)") + 5, 0), "Net income, adjusted");
  host.user.insertRows(id, rowOf("4000 Sales"));
  host.user.type(id, cellAddress(rowOf("4000 Sales") - 1, 0), "In a row of its own");
  const refuse = async () => false;
  await session.statements.restore(id, PROFIT, refuse);
  expect(await problems()).toHaveLength(1);
  await session.statements.restore(id, PROFIT, refuse);
  expect(sheet.read("A10:D10")).toEqual([["4000 Sales", 300.25, "", "Beside"]]);
  expect(sheet.read(at("Expenses", 2))).toEqual([["Inside"]]);
  expect(sheet.read().flat()).toEqual(
    expect.arrayContaining(["Net income, adjusted", "In a row of its own"]),
  );
  expect(await problems()).toEqual([]);
});

test("notes outlast a run that Excel breaks off at any step, and a spill isn't written in its formula's way", async () => {
  const { host, session, id, sheet, note } = await withStatement();
  note("4000 Sales", 3, "=SEQUENCE(1,2)");
  sheet.put(9, 4, [[{ formula: "", value: 2 }]], "silent");
  for (let skip = 0; skip < 24; skip += 3) {
    host.faults.failSync({ skip });
    await session.statements.renderAgain(id).catch(() => undefined);
    host.faults.clear();
    expect(await session.statements.renderAgain(id)).toBe(id);
    expect(sheet.read("D10:E10")).toMatchObject([[{ formula: "=SEQUENCE(1,2)" }, ""]]);
  }
});

test.each([
  ["=$B$10+b12", "=$B$11+B13"],
  ["=SUM(B10:B11)+SUM(C:C)", "=SUM(B11:B11)+SUM(D:D)"],
  [`='My tab'!B10&"B10"&Other!B10&LOG10(B10#)`, `='My tab'!B11&"B10"&Other!B10&LOG10(B11#)`],
  ["=B11", "=#REF!"],
])("%s becomes %s", (formula, moved) => {
  const row = (index) => (index === 10 ? undefined : index + 1);
  const column = (index) => (index < 2 ? index : index + 1);
  expect(moveFormula(formula, "My tab", { row, rowInRange: row, column })).toBe(moved);
});
