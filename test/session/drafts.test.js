import { describe, expect, test, vi } from "vitest";
import { kindOf } from "../../src/books/entries/model";
import { netDebitOf } from "../../src/books/ledger/queries";
import { remarksOn } from "../../src/session/drafts/remarks";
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

/** What the pane says of each row, from row 4. */
function statusesOf(session, count) {
  const remarks = session.drafts.summary.get().entries.flatMap((draft) => {
    const ready = draft.verdict === "ready" ? [{ row: draft.rows[0].row, message: "Ready" }] : [];
    return [...ready, ...remarksOn(draft)];
  });
  return Array.from({ length: count }, (_, index) =>
    remarks
      .filter(({ row }) => row === index + 3)
      .map(({ message }) => message)
      .join(" "),
  );
}

/** Rows are date, memo, account, debit and credit, typed from A4. */
async function withDrafts(rows) {
  const { host, session } = await openSession(BOOKS);
  host.user.paste("Drafts", "A4", rows);
  await session.drafts.refresh();
  const sheet = host.model.sheet("Drafts");
  const statuses = () => statusesOf(session, rows.length);
  return {
    host,
    session,
    sheet,
    statuses,
    balance: (code) => netDebitOf(session.standing.get().books, code),
  };
}

describe("the status of each entry", () => {
  test("follows an edit by itself, and leaves Undo and the filter alone", async () => {
    const { host, session, sheet, statuses } = await withDrafts([
      ["2026-02-01", "Rent", "6000", "100", ""],
      ["", "", "1000", "", "99.99"],
    ]);
    expect(statuses()[0]).toMatch(/^Debits exceed credits by 0\.01/);
    host.user.filter("Drafts", 2, (account) => account !== 6000);
    host.user.type("Drafts", "E5", "100");
    const typed = sheet.read();
    await vi.waitFor(() => expect(statuses()).toEqual(["Ready", ""]), { timeout: 20_000 });
    await session.verify();
    await session.drafts.show({ row: 4, field: "credit" });
    expect(sheet.read()).toEqual(typed);
    expect(sheet.filter.hiddenRows).toEqual(new Set([3]));
    expect(host.user.canUndo).toBe(true);
  });

  test("of a payment above the deposit that covers it says to wait, and of one that nothing covers says how far short", async () => {
    const payment = (amount) => [
      ["2026-02-01", "Stamps", "6000", amount, ""],
      ["", "", "0090", "", amount],
      GAP,
    ];
    const { session, statuses } = await withDrafts([
      ...payment("50"),
      ...payment("51"),
      ["2026-02-01", "Float", "0090", "50", ""],
      ["", "", "1000", "", "50"],
    ]);
    await session.post([{ do: "setLimit", account: "0090", floor: "0" }]);
    await session.drafts.refresh();
    expect(statuses()[0]).toMatch(/Post those that are ready, and then this one/);
    expect(statuses()[4]).toMatch(/below its floor/);
  });

  test("follows a change that raised no event, once its row is selected", async () => {
    const { host, session, statuses } = await withDrafts([
      ["2026-02-01", "Rent", "6000", "100", ""],
      ["", "", "1000", "", "100"],
    ]);
    host.user.editSilently("Drafts", "E5", 99);
    await session.drafts.onRowSelected(4);
    expect(statuses()[0]).toMatch(/^Debits exceed credits by 1\.00/);
  });

  test("names the cell of each fault", async () => {
    const { session, statuses } = await withDrafts([
      ["2026-02-01", "Rent", "6000", "100", ""],
      ["", "", "Bnak", "", "a lot"],
    ]);
    expect(remarksOn(session.drafts.summary.get().entries[0])).toMatchObject([
      { row: 4, field: "credit" },
      { row: 4, field: "account" },
    ]);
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
    expect(statuses()[0]).toMatch(/^Ready .*February 1, 2062/);
    expect(statuses()[2]).toMatch(/February 3, 2026 or March 2, 2026/);
    expect(await session.drafts.post({ accepted: [] })).toEqual({ entries: [], left: 2 });
  });
});

test("a column that the user has headed Status is left alone", async () => {
  const { host, session, sheet } = await withDrafts([
    ["2026-02-01", "Pens", 6000, 5, "", ""],
    ["", "", 1000, "", 5, ""],
    ["2026-02-02", "Unknown", 6000, 7, "", "Waiting for the receipt"],
  ]);
  host.user.type("Drafts", "F3", "Status");
  expect((await session.drafts.post()).entries).toHaveLength(1);
  expect(sheet.read("F3:F6").flat()).toEqual(["Status", "", "", "Waiting for the receipt"]);
});

test("a cell that wouldn't be posted is asked about", async () => {
  const { host, session, statuses } = await withDrafts([
    ["2026-02-01", "Undo", 3000, 1000, ""],
    ["", "", 1000, "", 1000],
    ["2026-02-02", "Pens", 6000, 5, ""],
    ["", "", 1000, "", 5],
  ]);
  host.user.paste("Drafts", "G4", [
    ["", "R9", "", "Bob", "card", "Reverses entry 1"],
    ["Returned", "", "Roof", "", "", ""],
    ["", "A1", "", "", "", "Adjusting"],
    ["", "A2", "", "", "", "Opening"],
  ]);
  expect(await session.drafts.post({ accepted: [] })).toEqual({ entries: [], left: 2 });
  const [reversal, , pens] = statuses();
  expect(reversal).toContain("Ref “R9”, Party “Bob”, Paid by “card”, Line memo “Returned”, Project “Roof”");
  expect(pens).toMatch(/Ref “A2” won't be posted.*Kind “Opening” won't be posted/);
});

describe("a sheet whose Status column an earlier version wrote", () => {
  async function withOldStatuses() {
    const opened = await withDrafts([
      ["2026-02-01", "Rent", "6000", "100", "", "Ready"],
      ["", "", "1000", "", "100", ""],
      ["2026-02-02", "Changed since", "6000", "5", "", "Ready"],
      ["", "", "1000", "", "4", ""],
    ]);
    const guide =
      "Type or paste entries below, a row for each line. A date or an empty row starts the next entry.";
    opened.host.user.type("Drafts", "A2", guide);
    opened.host.user.type("Drafts", "F3", "Status");
    await opened.session.verify();
    return opened;
  }

  test("is reported, and left as it is until the user asks", async () => {
    const { session, sheet } = await withOldStatuses();
    expect(session.drafts.summary.get()).toMatchObject({ ready: 1, refused: 1, hasOldStatuses: true });
    expect(sheet.read("F6")).toEqual([["Ready"]]);
    await session.drafts.clearOldStatuses();
    expect(sheet.read("F3:F7").flat()).toEqual(["Notes (not posted)", "", "", "", ""]);
    expect(session.drafts.summary.get()).toMatchObject({ ready: 1, refused: 1, hasOldStatuses: false });
  });

  test("loses its statuses with the first posting", async () => {
    const { session, sheet } = await withOldStatuses();
    expect((await session.drafts.post()).left).toBe(1);
    expect(sheet.read("F3:F7").flat()).toEqual(["Notes (not posted)", "", "", "", ""]);
  });
});

test("notes stay until their entry is posted, and the sheet can do without their column", async () => {
  const { host, session, sheet } = await withDrafts([
    ["2026-02-01", "Rent", "6000", "100", "", "Goes with it"],
    ["", "", "1000", "", "100", ""],
    ["", "", "", "", "", "On its own"],
  ]);
  const added = [
    { date: { day: "2026-02-03" }, account: "6000", debit: 3 },
    { account: "1000", credit: 3 },
  ];
  await session.drafts.add([added]);
  expect((await session.drafts.post()).entries.map(({ lines }) => lines.length)).toEqual([2, 2]);
  expect(sheet.read("F4:F6").flat()).toEqual(["", "", "On its own"]);
  host.user.deleteColumns("Drafts", 5);
  await session.drafts.add([added]);
  expect((await session.drafts.post()).entries).toHaveLength(1);
});

describe("cautions", () => {
  const pair = (date, memo) => [
    [date, memo, "6000", "10", ""],
    ["", "", "1000", "", "10"],
  ];

  test.each([0, 1, 2])(
    "catch a far date at place %i of a first batch, and the rest can be posted",
    async (place) => {
      const { host, session } = await openSession(STARTED);
      const dates = ["2026-02-01", "2026-02-02"].toSpliced(place, 0, "2062-02-03");
      host.user.paste(
        "Drafts",
        "A4",
        dates.flatMap((date) => pair(date, date)),
      );
      const { entries, left } = await session.drafts.post({ accepted: [] });
      expect([entries.map(({ date }) => date), left]).toEqual([["2026-02-01", "2026-02-02"], 1]);
      expect(remarksOn(session.drafts.summary.get().entries[0])).toMatchObject([
        { row: 3 + place * 2, field: "date" },
      ]);
    },
  );

  test("catch a repeat within the batch, though posting gives each a key", async () => {
    const { session, statuses } = await withDrafts([
      ...pair("2026-02-01", "Twice"),
      ...pair("2026-02-01", "Twice"),
    ]);
    expect([statuses()[0], session.drafts.summary.get().cautioned]).toEqual(["Ready", 1]);
    expect(await session.drafts.post({ accepted: [] })).toMatchObject({
      entries: [{ memo: "Twice" }],
      left: 1,
    });
    const accepted = session.drafts.summary.get().entries;
    expect(await session.drafts.post({ accepted })).toMatchObject({ entries: [{ memo: "Twice" }], left: 0 });
  });

  test("that the user accepted don't cover one that arose since", async () => {
    const { host, session } = await withDrafts(pair("2062-02-01", "Seen"));
    const accepted = session.drafts.summary.get().entries;
    host.user.paste("Drafts", "A6", pair("2072-02-01", "Not seen"));
    const { entries } = await session.drafts.post({ accepted });
    expect(entries.map(({ memo }) => memo)).toEqual(["Seen"]);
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

test("entries that come back from the Journal keep their kind, and a reversal stays one", async () => {
  const { session } = await openSession(BOOKS);
  const { rows } = journalAfter([
    ...BOOKS,
    entry("2026-02-01", "6000", "1000", "1", { adjusting: true }),
    entry("2026-02-01", "1000", "3000", "2", { opening: true }),
    { do: "reverse", entry: 1, date: "2026-02-02" },
  ]);
  await session.drafts.add(draftRowsOf(rows.slice(-6)));
  const { entries } = await session.drafts.post();
  expect(entries.map(kindOf)).toEqual(["adjusting", "opening", "reversal"]);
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

  test("keeps a filter that hides none of the rows that it writes", async () => {
    const { host, session, sheet } = await withDrafts(MIXED);
    host.user.filter("Drafts", 1, (memo) => memo !== "Locked");
    expect((await session.drafts.post()).left).toBe(1);
    expect(sheet.filter.hiddenRows).toEqual(new Set([6]));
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
