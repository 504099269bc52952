import { describe, expect, test, vi } from "vitest";
import { kindOf } from "../../src/books/entries/model";
import { netDebitOf } from "../../src/books/ledger/queries";
import { draftRowsOf } from "../../src/tasks/repair/draft-rows";
import { account, entry, journalAfter, STARTED } from "../support/books";
import { openSession } from "../support/session";

const BOOKS = [
  ...STARTED,
  account("0090", "Petty cash", "asset"),
  entry("2026-01-10", "1000", "3000", "1000"),
  { do: "lock", through: "2026-01-31" },
];
const GAP = ["", "", "", "", ""];

/** Rows are date, memo, account, debit and credit, typed from A4. */
async function withDrafts(rows) {
  const { host, session } = await openSession(BOOKS);
  host.user.paste("Drafts", "A4", rows);
  await session.drafts.refresh();
  const sheet = host.model.sheet("Drafts");
  const statuses = () => sheet.read(`F4:F${3 + rows.length}`).flat();
  return {
    host,
    session,
    sheet,
    statuses,
    balance: (code) => netDebitOf(session.standing.get().books, code),
  };
}

describe("the status beside each entry", () => {
  test("follows an edit by itself", async () => {
    const { host, statuses } = await withDrafts([
      ["2026-02-01", "Rent", "6000", "100", ""],
      ["", "", "1000", "", "99.99"],
    ]);
    expect(statuses()[0]).toMatch(/^Debits exceed credits by 0\.01/);
    host.user.type("Drafts", "E5", "100");
    await vi.waitFor(() => expect(statuses()).toEqual(["Ready", ""]), { timeout: 20_000 });
  });

  test("puts a line's fault beside that line", async () => {
    const { statuses } = await withDrafts([
      ["2026-02-01", "Rent", "6000", "100", ""],
      ["", "", "Bnak", "", "a lot"],
    ]);
    expect(statuses()[0]).toBe("Not ready: see the lines below.");
    expect(statuses()[1]).toMatch(/"a lot".*There is no account “Bnak”/);
  });

  test("takes float noise for what it stands for, and refuses a true fraction of a cent", async () => {
    const { statuses } = await withDrafts([
      ["2026-02-01", "Noise", "6000", 0.1 + 0.2, 0],
      ["", "", "1000", 0, 1000000.3 - 1000000],
      ["2026-02-01", "Fraction", "6000", 10.005, ""],
      ["", "", "1000", "", 10.005],
    ]);
    expect(statuses()[0]).toBe("Ready");
    expect(statuses()[2]).toMatch(/10\.005 is finer than 0\.01/);
  });

  test("warns of a far date, and asks about one that reads two ways", async () => {
    const { session, statuses } = await withDrafts([
      ["2062-02-01", "Far", "6000", "1", ""],
      ["", "", "1000", "", "1"],
      ["'02/03/2026", "Which", "6000", "1", ""],
      ["", "", "1000", "", "1"],
    ]);
    expect(statuses()[0]).toMatch(/^Ready\. Check the date: February 1, 2062/);
    expect(statuses()[2]).toMatch(/February 3, 2026 or March 2, 2026/);
    expect(await session.drafts.post({ withFarDates: false })).toEqual({ entries: [], left: 2 });
  });
});

describe("rows make entries", () => {
  test("whether the date is on the first line or on each, and however the account is named", async () => {
    const { session } = await withDrafts([
      ["2026-02-01", "First line only", "6000 Rent", "1", ""],
      ["", "", "bank", "", "1"],
      ["2026-02-01", "Every line", "0090", "2", ""],
      ["2026-02-01", "Every line", "6000", "3", ""],
      ["2026-02-01", "Every line", "1000", "", "5"],
      ["2026-02-01", "Every line", "6000", "4", ""],
      ["2026-02-01", "Every line", "1000", "", "4"],
    ]);
    const { entries } = await session.drafts.post();
    expect(entries.map(({ lines }) => lines.map((line) => line.account))).toEqual([
      ["6000", "1000"],
      ["0090", "6000", "1000"],
      ["6000", "1000"],
    ]);
  });

  test("and two entries that are out by opposite amounts don't pass as one", async () => {
    const { session } = await withDrafts([
      ["2026-02-01", "One", "6000", "10", ""],
      ["", "", "1000", "", "9"],
      ["2026-02-01", "One", "6000", "9", ""],
      ["", "", "1000", "", "10"],
    ]);
    expect(session.drafts.summary.get()).toMatchObject({ ready: 0, refused: 2 });
  });
});

test("entries that come back from the Journal keep their kind, and a reversal isn't posted as an ordinary entry", async () => {
  const { session } = await openSession(BOOKS);
  const { rows } = journalAfter([
    ...BOOKS,
    entry("2026-02-01", "6000", "1000", "1", { adjusting: true }),
    entry("2026-02-01", "1000", "3000", "2", { opening: true }),
    { do: "reverse", entry: 1, date: "2026-02-02" },
  ]);
  await session.drafts.add(draftRowsOf(rows.slice(-6)));
  const { entries } = await session.drafts.post();
  expect(entries.map(kindOf)).toEqual(["adjusting", "opening"]);
  expect(session.drafts.summary.get().entries[0].refusals[0].message).toMatch(/can't post a reversal/);
});

describe("posting Drafts", () => {
  const MIXED = [
    ["2026-02-01", "'=Good", "6000", "100", ""],
    ["", "", "1000", "", "100"],
    GAP,
    ["2026-01-15", "Locked", "6000", "7", ""],
    ["", "", "1000", "", "7"],
  ];

  test("takes the good ones and leaves the rest with their reasons", async () => {
    const { session, sheet, statuses, balance } = await withDrafts(MIXED);
    const { entries, left } = await session.drafts.post();
    expect([entries.map(({ memo }) => memo), left, balance("6000")]).toEqual([["=Good"], 1, 10000n]);
    expect(sheet.read("A4:J5").flat().join("")).toBe("");
    expect(statuses()[3]).toMatch(/^The books are locked through January 31, 2026/);
  });

  test("posts once on a double click", async () => {
    const { session, balance } = await withDrafts(MIXED);
    await Promise.all([session.drafts.post(), session.drafts.post()]);
    expect(balance("6000")).toBe(10000n);
  });

  test.each([...Array(24).keys()])("posts once when sync %i fails and the user tries again", async (skip) => {
    const { host, session, balance } = await withDrafts(MIXED);
    host.faults.failSync({ skip });
    await session.drafts.post().catch(() => undefined);
    host.faults.clear();
    await session.verify();
    expect((await session.drafts.post()).left).toBe(1);
    expect(balance("6000")).toBe(10000n);
  });

  test("says which headings the sheet needs when one is gone", async () => {
    const { host, session } = await withDrafts(MIXED);
    host.user.type("Drafts", "D3", "Dr");
    await expect(session.drafts.post()).rejects.toThrow(/lost a heading.*Debit/);
  });
});

test("an entry whose Key was typed with a space after it leaves the sheet once it is posted", async () => {
  const { host, session, balance } = await withDrafts([
    ["2026-02-01", "Rent", "6000", "100", ""],
    ["", "", "1000", "", "100"],
  ]);
  host.user.editSilently("Drafts", "M4", "rent-2026-02 ");
  expect((await session.drafts.post()).left).toBe(0);
  expect(balance("6000")).toBe(10000n);
});
