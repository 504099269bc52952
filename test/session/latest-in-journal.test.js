import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { addressOf } from "../../dev/host/areas.js";
import { keepLatestInView } from "../../src/session/latest-in-journal";
import { journalSheet } from "../../src/sheets/journal-sheet";
import { writeWorkbook } from "../../src/xlsx/write";
import { entry, journalAfter, STARTED } from "../support/books";
import { openSession } from "../support/session";

const RENT = entry("2026-01-05", "6000", "1000", "800");
const LOCK = { do: "lock", through: "2026-01-31" };

test("a file's Journal opens with its last entry selected and in view", () => {
  const { rows } = journalAfter([...STARTED, ...Array.from({ length: 20 }, () => RENT), LOCK]);
  const xml = strFromU8(unzipSync(writeWorkbook([journalSheet(rows, 2)]))["xl/worksheets/sheet1.xml"]);
  // Below the heading, and above the lock's row.
  const last = rows.length;
  expect(xml).toContain(`activeCell="A${last}" sqref="A${last}:C${last}"`);
  expect(last - Number(/topLeftCell="A(\d+)"/.exec(xml)[1])).toBe(18);
});

test("in Excel it follows the postings, until the user chooses a place", async () => {
  const { host, session } = await openSession([...STARTED, RENT]);
  const { model, user } = host;
  const place = () => `${model.sheet(model.activeSheetId).name}!${addressOf(model.selection[0])}`;
  const lastRow = () => {
    const row = model.sheet("Journal").read().length;
    return `Journal!A${row}:C${row}`;
  };
  async function placeAfterALook() {
    await new Promise((resume) => setTimeout(resume, 150));
    await session.runBetweenPostings(() => host.settle());
    return place();
  }
  await keepLatestInView(session);
  user.select("Sheet1", "B2");
  expect(await placeAfterALook()).toBe("Sheet1!B2");

  host.resetStats();
  user.activate("Journal");
  await expect.poll(place).toBe(lastRow());
  expect(host.stats.writes).toBe(0);
  await session.post([RENT]);
  await expect.poll(place).toBe(lastRow());

  user.activate("Sheet1");
  await session.post([RENT]);
  expect(await placeAfterALook()).toBe("Sheet1!B2");
  user.activate("Journal");
  await expect.poll(place).toBe(lastRow());

  user.select("Journal", "A1");
  expect(await placeAfterALook()).toBe("Journal!A1");
  user.select("Journal", "G5");
  await session.post([RENT]);
  expect(await placeAfterALook()).toBe("Journal!G5");
});
