import { describe, expect, onTestFinished, test } from "vitest";
import { registerFunctions } from "../../functions/register";
import { toSerial } from "../../src/values/day";
import { account, entry, STARTED } from "../support/books";
import { auditOf, openSession } from "../support/session";
import { cancelAll } from "../support/streams";

const SALE = entry("2026-01-10", "1000", "4000", "900");
const ACCOUNTS = Array.from({ length: 22 }, (_, index) =>
  account(`${6100 + index}`, `Cost ${index}`, "expense"),
);
/** No date is near the Journal's end. */
const BOOKS = [...STARTED, SALE, ...ACCOUNTS];

const daysIn = (host) =>
  auditOf(host)
    .tip?.books.entries.toArray()
    .map(({ date }) => date);

function cashAt(host, session, serial) {
  registerFunctions(session);
  const stream = host.functions.stream("BALANCE", [[["1000"]], serial, null]);
  onTestFinished(() => cancelAll(stream));
  return () => stream.results.at(-1)?.value?.[0][0];
}

describe("when the workbook is switched to 1904", () => {
  test("Verify puts the Journal's dates back, and a formula's date is read anew", async () => {
    const { host, session } = await openSession(BOOKS);
    const cash = cashAt(host, session, toSerial("2026-01-31", 1904));
    await expect.poll(cash).toBe(0);
    host.model.dateSystem = 1904;
    await session.verify();
    expect([session.dateSystem(), daysIn(host)]).toEqual([1904, [SALE.date]]);
    await expect.poll(cash).toBe(900);
  });

  test("a posting never mixes the two systems, and a look at the modes is enough to notice", async () => {
    const { host, session } = await openSession([...STARTED, SALE]);
    host.model.dateSystem = 1904;
    await session.post([{ ...SALE, date: "2026-02-01" }]);
    expect(daysIn(host)).toEqual([SALE.date, "2026-02-01"]);

    host.model.dateSystem = 1900;
    await session.workbook.refreshModes();
    await expect.poll(session.dateSystem).toBe(1900);
    expect(daysIn(host)).toEqual([SALE.date, "2026-02-01"]);
  });
});

test.each([1900, 1904])(
  "large read-only books from %i verify in any date format, with no file",
  async (dateSystem) => {
    const first = await openSession(BOOKS, { dateSystem });
    first.host.user.type("Sheet1", "Z20000", "x");
    const { host, session } = await openSession([], {
      model: first.host.model,
      conditions: { readOnly: true },
    });
    expect(session.standing.get().status).toBe("verified");

    host.faults.refuseFile();
    host.user.setColumnWidth("Journal", 3, 1);
    const titles = async (numberFormat) => {
      host.user.format("Journal", "D1:D40", { numberFormat });
      await session.verify();
      expect([session.standing.get().status, session.dateSystem()]).toEqual(["verified", dateSystem]);
      return session.notices.get().map(({ title }) => title);
    };
    expect(await titles("[$-409]mmmm d, yyyy;@")).toEqual([]);
    expect(await titles("d-mmm")).toEqual([]);
    expect(await titles("General")).toEqual(["Check the dates in your formulas"]);
    await expect.poll(cashAt(host, session, toSerial("2026-01-10", dateSystem))).toBe(900);
    expect(host.stats.writes).toBe(0);

    host.user.editSilently("Journal", "D8", toSerial("2026-01-11", dateSystem));
    await session.verify();
    expect(session.standing.get().status).toBe("damaged");
  },
);

test("typing on Drafts writes nothing where only a write could tell the system", async () => {
  const { host, session } = await openSession(STARTED);
  host.faults.refuseFile();
  host.resetStats();
  host.user.type("Drafts", "B9", "Half typed");
  await session.drafts.refresh();
  expect([host.stats.writes, host.user.canUndo]).toEqual([0, true]);
});
