import { expect, test, vi } from "vitest";
import { checkpointText } from "../../src/journal/checkpoint";
import { checkRecovery } from "../../src/journal/recovery";
import { entry, STARTED } from "../support/books";
import { auditOf, openSession } from "../support/session";

const SECRET = "Surgery for a private person";
const rent = entry("2026-01-20", "6000", "1000", "350", { memo: SECRET });
const soon = (check) => vi.waitFor(check, { timeout: 20_000 });

/** Books whose rent entry is on rows 8 and 9, changed while the add-in is off, and opened again. */
async function reopenedAfter(change) {
  const { host, session } = await openSession(STARTED);
  const checkpointBefore = checkpointText(session.standing.get().checkpoint);
  await session.post([rent]);
  host.close();
  for (const name of ["Journal", "Recovery"]) host.user.unprotect(name);
  change(host.user, checkpointBefore);
  return openSession([], { model: host.model });
}

function expectCopyWhole({ host, session }) {
  const { rows } = session.journal();
  const sheet = host.model.sheet("Recovery");
  expect([...checkRecovery(sheet.read(), rows)].at(-1)).toMatchObject({ done: rows.length });
  expect(sheet.visibility).toBe("Hidden");
}

test.each([
  ["an edited amount", (user) => user.type("Journal", "G8", "35"), true],
  ["deleted rows", (user) => user.deleteRows("Journal", 3, 5), false],
  ["a deleted Journal", (user) => user.deleteSheet("Journal"), false],
])("repair mends %s, and posting goes on", async (_, change, keepsRows) => {
  const opened = await reopenedAfter(change);
  const { host, session } = opened;
  expect(session.standing.get().status).toBe("damaged");
  await session.repair([]);
  expect((await session.post([rent])).ok).toBe(true);
  const { books } = auditOf(host).tip;
  expect([books.entries.size, books.upkeep.repairs.size]).toEqual([2, 1]);
  expect(host.model.sheets.some(({ name }) => name === "Replaced rows")).toBe(keepsRows);
  expect(host.model.sheet("Journal").protection).toBeDefined();
  expectCopyWhole(opened);
});

test("entries that can't be restored go to Drafts", async () => {
  const { session } = await reopenedAfter((user) => {
    user.deleteSheet("Recovery");
    user.type("Journal", "I8", "Retyped");
  });
  await session.repair([]);
  expect(session.standing.get().books.entries.size).toBe(0);
  await soon(() => expect(session.drafts.summary.get().ready).toBe(1));
});

test("a recovery copy that was changed is put back on opening", async () => {
  expectCopyWhole(await reopenedAfter((user) => user.type("Recovery", "D2", "[]")));
});

test.each([
  ["behind", (user) => user.deleteRows("Recovery", 2, 1)],
  ["deleted", (user) => user.deleteSheet("Recovery")],
])("a recovery copy that is %s is made whole by the next posting", async (_, change) => {
  const opened = await reopenedAfter(change);
  expect(opened.host.stats.writes).toBe(0);
  await opened.session.post([rent]);
  expectCopyWhole(opened);
});

test("a Journal cut back along with its checkpoint is given away by the recovery copy", async () => {
  const { session } = await reopenedAfter((user, checkpointBefore) => {
    user.deleteRows("Journal", 7, 2);
    user.editSilently("Books", "B6", checkpointBefore);
  });
  expect(session.notices.get()[0].title).toMatch(/cut back/);
  await soon(() => expect(session.drafts.summary.get().ready).toBe(1));
});

test("entries that Drafts can't take yet are kept until it can", async () => {
  const { host, session } = await reopenedAfter((user, checkpointBefore) => {
    user.deleteRows("Journal", 7, 2);
    user.editSilently("Books", "B6", checkpointBefore);
    user.editSilently("Drafts", "M3", "Typed over");
  });
  await soon(() => expect(session.notices.get().at(-1).message).toMatch(/lost a heading/));
  host.user.editSilently("Drafts", "M3", "Key");
  await session.verify();
  await soon(() => expect(session.drafts.summary.get().ready).toBe(1));
});

test("a posting made while a repair is being planned isn't written over", async () => {
  const { host, session } = await openSession(STARTED);
  const [, posted] = await Promise.all([session.repair([]), session.post([rent])]);
  expect(posted.ok).toBe(true);
  const { books } = auditOf(host).tip;
  expect([books.entries.size, books.upkeep.repairs.size]).toEqual([1, 1]);
});

test("a redacted memo leaves every sheet at once, and stays out when a hand edit is put back", async () => {
  const opened = await openSession([...STARTED, rent]);
  const { host, session } = opened;
  await session.post([{ do: "redact", entry: 1, reason: "Private" }]);
  host.user.editSilently("Journal", "G8", 1);
  await session.verify();
  expect(JSON.stringify(host.model.sheets.map((sheet) => sheet.read()))).not.toContain(SECRET);
  expect(session.standing.get().books.entries.get(0).memo).toBe("");
  expect(auditOf(host).status).toBe("verified");
  expectCopyWhole(opened);
});
