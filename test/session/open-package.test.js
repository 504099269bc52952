import { expect, test, vi } from "vitest";
import { readXlsx } from "../../dev/workbench/page/read-xlsx.js";
import { PackageLeftAlone } from "../../src/session/open-package";
import { verdictOnWorkbook } from "../../src/session/verdict";
import { makePackage } from "../../src/tasks/package/package";
import { finish } from "../../src/values/progress";
import { EXAMPLE } from "../reports/example";
import { entry } from "../support/books";
import { openSession } from "../support/session";

const TO = "2026-02-28";
const RENT = entry("2026-03-01", "6000", "1000", "800.00");
const SALE = entry("2026-02-10", "1000", "4000", "100.00");

const tabsOf = ({ model }) => model.sheets.map(({ name }) => name);

/** Books that went on after their package was made, and the package, opened on the same device. */
async function openPackage() {
  const kept = new Map();
  const storage = { read: (name) => kept.get(name) ?? "", write: (name, text) => kept.set(name, text) };
  const books = await openSession(EXAMPLE, { storage });
  const { tip, rows } = books.session.journal();
  const model = await readXlsx(finish(makePackage(tip, rows, TO)).workbook, "WB");
  await books.session.post([RENT]);
  const [remembered, writes, ask] = [[...kept], [], vi.fn()];
  model.subscribe((change) => writes.push(change));
  const opened = await openSession([], { model, storage, askToRecordInPackage: ask });
  return { ...opened, ask, writes, expectMemoryUntouched: () => expect([...kept]).toEqual(remembered) };
}

test("a package verifies and is known for one, with nothing written and no posting missed", async () => {
  const { host, session, writes, expectMemoryUntouched } = await openPackage();
  await session.verify();
  await host.settle();
  expect([session.standing.get().status, session.openPackage.cover.get().to]).toEqual(["verified", TO]);
  expect([session.notices.get(), writes, host.model.startupBehavior]).toEqual([[], [], "none"]);
  expectMemoryUntouched();
});

test("a package takes a posting only once the user agrees, and the books never hear of it", async () => {
  const { session, ask, writes, expectMemoryUntouched } = await openPackage();
  ask.mockResolvedValue(false);
  await expect(session.post([SALE])).rejects.toThrow(PackageLeftAlone);
  expect(writes).toEqual([]);

  ask.mockResolvedValue(true);
  expect((await session.post([RENT])).ok).toBe(true);
  expect((await verdictOnWorkbook(session, [])).status).toBe("verified");
  expect((await session.post([SALE])).ok).toBe(true);
  expect(ask).toHaveBeenCalledTimes(2);
  expectMemoryUntouched();
});

test("an edit to a package's Journal is reported, and not put back", async () => {
  const { host, session } = await openPackage();
  host.user.editSilently("Journal", "I2", "Mine");
  await session.verify();
  expect(session.standing.get().status).toBe("damaged");
  expect(host.model.sheet("Journal").read("I2")).toEqual([["Mine"]]);
});

test("without its Cover and Tie-out, a package becomes working books", async () => {
  const { host, session, ask } = await openPackage();
  host.user.deleteSheet("Cover");
  host.user.deleteSheet("Tie-out");
  await vi.waitUntil(() => !session.openPackage.isPackage, { timeout: 20_000 });
  expect((await session.post([SALE])).ok).toBe(true);
  expect(tabsOf(host)).toContain("Recovery");
  expect([session.openPackage.cover.get(), ask.mock.calls]).toEqual([undefined, []]);
  expect((await verdictOnWorkbook(session, [])).problems).toEqual([]);
});
