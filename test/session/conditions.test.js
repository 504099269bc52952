import { describe, expect, onTestFinished, test, vi } from "vitest";
import { startExcel } from "../../dev/host/node.js";
import { registerFunctions } from "../../functions/register";
import { connectWorkbook } from "../../src/excel/connect";
import { ReadOnlyWorkbook } from "../../src/excel/workbook";
import { Session } from "../../src/session/session";
import { verdictOnWorkbook } from "../../src/session/verdict";
import { finishInSlices } from "../../src/values/progress";
import { account, entry, STARTED } from "../support/books";
import { openSession } from "../support/session";
import { cancelAll } from "../support/streams";

const SALE = entry("2026-01-10", "1000", "4000", "900");
const until = (isSo) => vi.waitUntil(isSo, { timeout: 20_000, interval: 10 });

/** Books with one sale, changed while the add-in was off, and then opened as the pane opens them. */
async function reopen({ conditions, change, storage } = {}) {
  const first = await openSession(STARTED, { storage });
  const checkpointBefore = first.host.model.sheet("Books").cellAt(5, 1);
  await first.session.post([SALE]);
  first.host.close();
  change?.(first.host, checkpointBefore);

  const host = await startExcel({ model: first.host.model, conditions });
  const session = new Session(await connectWorkbook(), storage);
  registerFunctions(session);
  const streams = [
    ["BALANCE", [[["1000"]], null, null]],
    ["VERIFY", []],
  ].map((call) => host.functions.stream(...call));
  onTestFinished(async () => {
    await cancelAll(...streams);
    host.close();
    expect(host.stats.notModelled).toEqual([]);
  });
  const changes = [];
  host.model.subscribe(({ type }) => ["activeSheet", "selection"].includes(type) || changes.push(type));
  await Promise.all([
    session.sheetWatch.start(),
    session.start(),
    session.workbook.onSelection(() => undefined),
  ]);
  const [balance, verify] = streams;
  return { host, session, changes, balance, verify };
}

function cutBack({ user }, checkpointBefore) {
  for (const name of ["Journal", "Books"]) user.unprotect(name);
  user.deleteRows("Journal", 7, 2);
  user.type("Books", "B6", `'${checkpointBefore}`);
}

describe("the add-in writes nothing unasked", () => {
  test("on opening, typing and Verify, and leaves what is due to the next posting", async () => {
    const { host, session, changes, verify } = await reopen({
      change({ user, model }) {
        for (const name of ["Journal", "Accounts"]) user.unprotect(name);
        user.deleteRows("Accounts", model.sheet("Accounts").read().length - 1);
        user.deleteSheet("Recovery");
        model.startupBehavior = "none";
      },
    });
    await verify.next();
    // The one is the listening for formats, which changes nothing.
    expect([changes, host.stats.writes, host.model.startupBehavior]).toEqual([[], 1, "none"]);

    host.resetStats();
    host.user.type("Drafts", "B9", "Half typed");
    host.user.type("Journal", "U2", "My note");
    await session.verify();
    await verdictOnWorkbook(session, []);
    expect((await session.post([{ ...SALE, lines: [] }])).ok).toBe(false);
    expect([host.stats.writes, host.user.canUndo]).toEqual([0, true]);

    await session.post([SALE]);
    expect((await verdictOnWorkbook(session, [])).problems).toEqual([]);
    expect(host.model.sheet("Journal").protection).toBeDefined();
    expect([host.model.sheet("Recovery").visibility, host.model.startupBehavior]).toEqual(["Hidden", "load"]);
  });

  test("and keeps a filter that hides no row that it writes", async () => {
    const { host, session } = await openSession([...STARTED, SALE]);
    host.user.filter("Journal", 4, (code) => code === "1000");
    host.user.paste("Drafts", "A8", [["a"], ["b"]]);
    host.user.filter("Drafts", 0, (text) => text === "a");
    const filters = () => ["Journal", "Drafts"].map((name) => host.model.sheet(name).filter);
    const before = filters();
    expect((await session.post([account("6100", "Repairs", "expense"), SALE])).ok).toBe(true);
    expect(filters()).toEqual(before);
  });
});

describe("a read-only workbook", () => {
  const conditions = { readOnly: true };

  test("verifies and answers formulas, and takes a posting only once it can be edited", async () => {
    const { host, session, balance, verify } = await reopen({ conditions });
    expect([await balance.next(), await verify.next()]).toEqual([{ value: [[900]] }, { value: true }]);
    expect((await verdictOnWorkbook(session, [])).status).toBe("verified");
    await expect(session.post([SALE])).rejects.toThrow(ReadOnlyWorkbook);
    await expect(session.close.show("2026-01-31")).rejects.toThrow("open read-only");
    expect([host.stats.writes, session.notices.get(), session.modes.get().isReadOnly]).toEqual([0, [], true]);

    host.conditions.readOnly = false;
    expect((await session.post([SALE])).ok).toBe(true);
    // A change of mode sends the earlier figure again first.
    await expect.poll(() => balance.results.at(-1)).toEqual({ value: [[1800]] });
    expect(session.modes.get().isReadOnly).toBe(false);
  });

  test.each([
    ["an amount is changed", ({ user }) => user.editSilently("Journal", "G8", 1)],
    ["the dates are made to count from 1904", ({ model }) => (model.dateSystem = 1904)],
    ["its last entry is cut off with the checkpoint", cutBack],
  ])("isn't verified once %s", async (_, tamper) => {
    let checkpointBefore;
    const { host, session, verify } = await reopen({
      conditions,
      change: (_host, text) => (checkpointBefore = text),
    });
    expect(await verify.next()).toEqual({ value: true });
    tamper(host, checkpointBefore);
    await session.verify();
    expect([session.standing.get().status, await verify.next()]).toEqual(["damaged", { value: false }]);
    expect(host.stats.writes).toBe(0);
  });

  test("that was cut back before it was opened is given away, and the lost entry stays on the device", async () => {
    const kept = new Map();
    const storage = { read: (name) => kept.get(name) ?? "", write: (name, text) => kept.set(name, text) };
    const { host, session, balance, verify } = await reopen({ conditions, change: cutBack, storage });
    expect(await verify.next()).toEqual({ value: false });
    expect(session.standing.get()).toMatchObject({
      status: "damaged",
      problems: [{ sheet: "Journal", row: 8 }],
    });

    await cancelAll(balance, verify);
    host.close();
    host.user.deleteSheet("Recovery");
    const { session: editable } = await openSession([], { model: host.model, storage });
    await until(() => editable.drafts.summary.get().entries.length === 1);
  });
});

test("manual calculation is noticed whenever it starts, and ending it brings the cells up to date", async () => {
  const { host, session, balance } = await reopen();
  await balance.next();
  host.conditions.manualCalculation = true;
  host.user.type("Sheet1", "A1", 1);
  await until(() => session.modes.get().isCalculationManual);

  await session.post([SALE]);
  await host.functions.call("AGING", [46_000, 46_000]);
  expect(balance.results.at(-1)).toEqual({ value: [[900]] });
  await session.workbook.calculateAutomatically();
  await until(() => balance.results.at(-1).value[0][0] === 1800);
  expect([host.conditions.manualCalculation, session.modes.get().isCalculationManual]).toEqual([
    false,
    false,
  ]);
});

test("with the pane closed, neither long work nor a function waits for a timer", async () => {
  const { host, verify } = await reopen({ conditions: { throttledTimers: true } });
  // No timer fires from here on, so whatever needed one would never finish.
  const timers = vi.spyOn(globalThis, "setTimeout").mockReturnValue(undefined);
  onTestFinished(() => timers.mockRestore());
  expect(await verify.next()).toEqual({ value: true });

  let now = 0;
  const clock = vi.spyOn(performance, "now").mockImplementation(() => (now += 100));
  const onProgress = vi.fn();
  const steps = [1, 2, 3].map((done) => ({ label: "Working", done, total: 3 }));
  await finishInSlices(steps.values(), onProgress);
  clock.mockRestore();
  expect(onProgress).toHaveBeenCalledTimes(3);

  host.coauthor.unprotect("Journal");
  host.coauthor.type("Journal", "G8", 1);
  expect(await verify.next()).toEqual({ value: false });
  timers.mockRestore();
});
