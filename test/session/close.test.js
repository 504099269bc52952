import { expect, test, vi } from "vitest";
import { entry, STARTED } from "../support/books";
import { openSession } from "../support/session";

const JAN = "2026-01-31";
const tieOut = { account: "1000", sheet: "cash", cell: "B2" };
const BOOKS = [
  ...STARTED,
  entry("2026-01-02", "1000", "3000", "100"),
  { do: "setChecklistItem", id: "1", from: JAN, title: "=Count the cash", tieOut },
];

const rowsOf = (host, name = "Close") => host.model.sheets.find((sheet) => sheet.name === name).read();
const poll = (host, title) =>
  expect.poll(
    () =>
      rowsOf(host)
        .find(([label]) => label === title)
        ?.slice(1, 4)
        .join("|"),
    { timeout: 20_000 },
  );

test("the Close sheet follows postings, and the workpaper when asked, in plain values", async () => {
  const { host, session } = await openSession(BOOKS);
  await session.close.show(JAN);
  await poll(host, "=Count the cash").toContain("There is no sheet “cash”");

  host.user.addSheet("Cash");
  host.user.type("Cash", "B2", "soon");
  host.resetStats();
  await expect
    .poll(() => [...session.close.facts.get().workpapers.values()][0].problem)
    .toContain("cash!B2 holds “soon”, which isn't a number");
  await session.close.refresh();
  expect([host.stats.writes, host.user.canUndo]).toEqual([0, true]);
  host.user.type("Cash", "B2", "99.995");
  await session.close.show(JAN);
  await poll(host, "=Count the cash").toBe(
    "Open|100|Account 1000 agrees with 100.00 in cash!B2. Tick it to record that.",
  );
  await session.post([{ do: "tickChecklistItem", id: "1", through: JAN, workpaper: "100" }]);
  await poll(host, "=Count the cash").toContain("Done|100|");
  await session.post([entry(JAN, "6000", "1000", "30")]);
  await poll(host, "=Count the cash").toBe("Lapsed|70|Account 1000 differs by 30.00 from 100.00 in cash!B2.");

  await session.drafts.add([[{ date: { day: JAN }, memo: "Unfinished" }]]);
  await poll(host, "No drafts are left").toBe("Open||1 entry on Drafts for the period.");
  expect(
    rowsOf(host)
      .slice(6)
      .flat()
      .filter((cell) => typeof cell === "object"),
  ).toEqual([]);
  await session.close.refresh();
});

test("the Close sheet says when it was drawn, and leaves it to formulas to say that it no longer holds", async () => {
  const { host, session } = await openSession(BOOKS.slice(0, -1));
  await session.close.show(JAN);
  const checkpoint = host.model.sheet("Books").cellAt(5, 1);
  const [drawnAt, movedOn, damaged] = rowsOf(host)
    .slice(3, 6)
    .map(([cell]) => cell);
  expect(drawnAt).toContain(`when it was drawn, at ${checkpoint}`);
  expect(movedOn.formula).toContain(`'Books'!$B$6="${checkpoint}",FALSE),"","Out of date`);
  expect(damaged.formula).toMatch(/^=IFERROR\(IF\(WB.VERIFY\(\),"","Don't rely.*"Not checked/);
  expect(rowsOf(host).flat()).not.toContain("The Journal verifies");

  const draw = vi.spyOn(session.workbook, "draw");
  await session.close.show(JAN);
  expect(draw).not.toHaveBeenCalled();
});

test("a later session finds the sheet and its period, and a user's own Close sheet is left alone", async () => {
  const { host, session } = await openSession(BOOKS.slice(0, -1));
  host.user.addSheet("Close");
  host.user.type("Close", "A1", "Mine");
  await session.close.show(JAN);
  const { session: later } = await openSession([], { model: host.model });
  expect(later.close.period.get()).toBe(JAN);
  const count = host.model.sheets.length;
  await later.close.show("2026-02-28");
  expect(host.model.sheets).toHaveLength(count);
  expect(rowsOf(host)).toEqual([["Mine"]]);
});

test("a Close sheet that an earlier version drew is known, and left until something is posted", async () => {
  const { host, session } = await openSession(BOOKS.slice(0, -1));
  await session.close.show(JAN);
  const mark = `Kept up to date by Witness Books. Work through it in the pane. The period ends ${JAN}`;
  host.user.editSilently("Close", "A3", mark);
  const later = await openSession([], { model: host.model });
  expect([later.session.close.period.get(), later.host.stats.writes]).toEqual([JAN, 0]);
  await later.session.post([entry(JAN, "6000", "1000", "30")]);
  await expect.poll(() => rowsOf(host)[2]?.[0]).toContain("updates this copy with each posting");
});
