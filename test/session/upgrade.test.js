import { describe, expect, test, vi } from "vitest";
import { readXlsx } from "../../dev/workbench/page/read-xlsx.js";
import { importBankLines } from "../../src/session/bank/import";
import { UpgradeDeclined } from "../../src/session/upgrade-consent";
import { verdictOnWorkbook } from "../../src/session/verdict";
import { readingOf } from "../interchange/bank/files";
import { entry, STARTED } from "../support/books";
import { damagedFormat1, FORMAT_1, format1Before } from "../support/format-1";
import { auditOf, openSession } from "../support/session";

const rent = entry("2027-06-01", "6000", "1000", "350");
const cellsOf = (host) => host.model.sheets.map((sheet) => [sheet.name, sheet.read()]);
const journalOf = (host) => host.model.sheet("Journal").read();
const upgradesIn = (host) => journalOf(host).filter(([, kind]) => kind === "upgrade");

async function open(file, ask = vi.fn()) {
  const model = await readXlsx(file, "WB");
  return { ...(await openSession([], { model, askToUpgrade: ask })), ask };
}

async function postDrafts({ host, session }) {
  host.user.paste("Drafts", "A4", [
    ["2027-06-01", "Rent", "6000", "350", ""],
    ["", "", "1000", "", "350"],
  ]);
  await session.drafts.refresh();
  return () => session.drafts.post();
}

function importBankFile({ session }) {
  const text = "Date,Description,Amount\n2027-06-02,METRO FARE,-2.75";
  const { statements, layout } = readingOf(text, { chosen: { outflows: "negative" } });
  const account = session.standing.get().books.chart.get("1000");
  const asked = { account, statement: statements[0], layout };
  return () => importBankLines(session, asked);
}

function removeMemo({ session }) {
  const typed = session.standing.get().books.entries.find(({ origin, memo }) => !origin && memo !== "");
  return () => session.post([{ do: "redact", entry: typed.number, reason: "Private" }]);
}

const posting =
  (command) =>
  ({ session }) =>
  () =>
    session.post([command]);

describe("format-1 books", () => {
  test.each([
    ["an entry", () => format1Before("close"), posting(rent)],
    ["Drafts", () => format1Before("close"), postDrafts],
    ["a bank file", () => format1Before("close"), importBankFile],
    ["retiring", () => format1Before("retire"), posting({ do: "retire" })],
    ["removing a memo", () => FORMAT_1, removeMemo],
    ["a repair", damagedFormat1, ({ session }) => session.repair.bind(session, [])],
  ])("take nothing from %s until the user agrees", async (_, file, prepare) => {
    const opened = await open(file());
    const { host, ask } = opened;
    const act = await prepare(opened);
    const before = cellsOf(host);
    ask.mockResolvedValue(false);
    await expect(act()).rejects.toThrow(UpgradeDeclined);
    expect(cellsOf(host)).toEqual(before);

    ask.mockResolvedValue(true);
    await act();
    expect(ask.mock.calls).toEqual([["open"], ["open"]]);
    expect(upgradesIn(host)).toHaveLength(1);
    expect(auditOf(host)).toMatchObject({ status: "verified", tip: { books: { format: 2 } } });
  });

  test("ask once for postings made together, keep their earlier rows, and never ask again", async () => {
    const { host, session, ask } = await open(format1Before("close"));
    const before = journalOf(host);
    ask.mockImplementation(() => new Promise((resolve) => setTimeout(resolve, 0, true)));
    await Promise.all([session.post([rent]), session.post([rent])]);
    const reopened = await openSession([rent], { model: host.model, askToUpgrade: ask });
    expect(ask).toHaveBeenCalledTimes(1);
    expect(journalOf(reopened.host).slice(0, before.length)).toEqual(before);
    expect(upgradesIn(reopened.host)).toHaveLength(1);
  });

  test("are still guarded while the question is open", async () => {
    const { host, session, ask } = await open(format1Before("close"));
    const before = journalOf(host);
    ask.mockImplementation(async () => {
      host.user.unprotect("Journal");
      host.user.type("Journal", "I4", "Typed over");
      await vi.waitFor(() => expect(session.notices.get()).not.toEqual([]), { timeout: 20_000 });
      return false;
    });
    await expect(session.post([rent])).rejects.toThrow(UpgradeDeclined);
    await session.verify();
    expect(journalOf(host)).toEqual(before);
  });

  test("don't ask about a posting that is refused, or that records nothing", async () => {
    const { host, session, ask } = await open(format1Before("close"));
    expect((await session.post([{ ...rent, date: "soon" }])).ok).toBe(false);
    expect((await session.post([{ do: "depreciate", month: "2027-04" }])).rows).toEqual([]);
    await session.drafts.post();
    expect([ask.mock.calls, upgradesIn(host)]).toEqual([[], []]);
  });

  test("get no Journal row from opening, verifying or drawing reports", async () => {
    const before = journalOf({ model: await readXlsx(FORMAT_1, "WB") });
    const { host, session, ask } = await open(FORMAT_1);
    await session.verify();
    expect((await verdictOnWorkbook(session, [])).status).toBe("verified");
    await session.statements.render({ name: "balance-sheet", to: "2027-06-30" });
    await session.close.show("2027-06-30");
    expect(journalOf(host)).toEqual(before);
    expect([ask.mock.calls, session.standing.get().books.format]).toEqual([[], 1]);
  });

  test("aren't upgraded by agreeing for a new workbook", async () => {
    const { session, ask } = await open(format1Before("close"));
    ask.mockImplementation(async (workbook) => workbook === "new");
    await session.upgrade.askForNewWorkbook([{ kind: "upgrade" }]);
    await expect(session.post([rent])).rejects.toThrow(UpgradeDeclined);
  });
});

test("new books are format 2, and nothing is asked", async () => {
  const ask = vi.fn();
  const { host, session } = await openSession([...STARTED, rent], { askToUpgrade: ask });
  expect([ask.mock.calls, upgradesIn(host), session.standing.get().books.format]).toEqual([[], [], 2]);
});
