// Faults that people have reported of Excel, by their number in Microsoft's office-js tracker. The simulation
// plays 1110, 1813 and 6784; test/session/guard.test.js has 6687, and test/formulas/ has 4702.
import { expect, onTestFinished, test, vi } from "vitest";
import { registerFunctions } from "../../functions/register";
import { connectWorkbook } from "../../src/excel/connect";
import { Session } from "../../src/session/session";
import { reenterStuckFormulas } from "../../src/session/stuck-formulas";
import { startExcel } from "../../dev/host/node.js";
import { entry, STARTED } from "../support/books";
import { auditOf, openSession } from "../support/session";
import { cancelAll } from "../support/streams";

const sale = entry("2026-01-10", "1000", "4000", "900");

test("224: rows are put back in their own places while the Journal is filtered", async () => {
  const { host, session } = await openSession([...STARTED, sale, sale]);
  const posted = host.model.sheet("Journal").read();
  host.user.filter("Journal", 4, (code) => code === "4000");
  for (const cell of ["G8", "H9", "G10"]) host.user.editSilently("Journal", cell, 1);
  await session.verify();
  expect(host.model.sheet("Journal").read()).toEqual(posted);
});

test("3256: a memo of 9,000 characters that starts with a minus is refused, and nothing is written", async () => {
  const { host, session } = await openSession(STARTED);
  const { refusals } = await session.post([{ ...sale, memo: "-".repeat(9000) }]);
  expect(refusals[0].message).toMatch(/longer than 1,000 characters/);
  expect(host.model.sheet("Journal").read()).toHaveLength(STARTED.length + 1);
});

test("1395: a function asked while a cell is being edited answers afterwards", async () => {
  const { model } = (await openSession([...STARTED, sale])).host;
  const host = await startExcel({ model });
  const session = new Session(await connectWorkbook());
  registerFunctions(session);
  host.user.beginCellEdit();
  const started = session.start();
  const balance = host.functions.stream("BALANCE", [[["1000"]], null, null]);
  onTestFinished(() => cancelAll(balance));
  await vi.waitUntil(() => session.isWaiting.get(), { timeout: 20_000 });
  expect(balance.results).toEqual([]);
  host.user.endCellEdit();
  await started;
  expect([(await balance.next()).value].flat(2)).toEqual([900]);
});

test("6355: formulas that were saved as #NAME? are entered again, and no others", async () => {
  const stuck = (formula) => ({ formula, value: "#NAME?" });
  const rows = [[stuck("=_xldudf_WB_BALANCE(1000)"), stuck("=WB.VERIFY()"), stuck("=THEIRS(1)")]];
  const { host, session } = await openSession(STARTED, { sheets: [{ name: "Mine", rows }] });
  expect(await reenterStuckFormulas(session)).toBe(2);
  const [cells] = host.model.sheet("Mine").read();
  expect(cells.map(({ formula, value }) => [formula, value === "#NAME?"])).toEqual([
    ["=WB.BALANCE(1000)", false],
    ["=WB.VERIFY()", false],
    ["=THEIRS(1)", true],
  ]);
});

test("6678: when the first sync never answers, opening times out, and checking again works", async () => {
  const { model } = (await openSession([...STARTED, sale])).host;
  const host = await startExcel({ model });
  const timeouts = { noticeMs: 20, timeoutMs: 100 };
  const session = new Session(await connectWorkbook(timeouts));
  host.faults.hangSync();
  await session.verify();
  expect(session.standing.get()).toMatchObject({
    status: "unreadable",
    message: expect.stringMatching(/hasn't answered/),
  });
  timeouts.timeoutMs = 60_000;
  await session.verify();
  expect([session.standing.get().status, auditOf(host).tip.books.entries.size]).toEqual(["verified", 1]);
});
