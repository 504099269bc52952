import { describe, expect, test } from "vitest";
import { runReport } from "../../../src/reports/catalog";
import { checklistOf, leftOpen } from "../../../src/subjects/checklist/checklist";
import { sampleCompany } from "../../../src/starters/sample";
import { account, booksAfter, entry, STARTED } from "../../support/books";

const [JAN, FEB, MAR] = ["2026-01-31", "2026-02-28", "2026-03-31"];

const BASE = booksAfter([
  ...STARTED,
  entry("2026-01-02", "1000", "3000", "10000"),
  entry("2026-01-10", "6000", "1000", "500"),
  entry("2026-02-10", "6000", "1000", "500"),
]);

const after = (...commands) => booksAfter(commands, BASE);
const itemOf = (books, through, key, workbook) =>
  checklistOf(books, through, workbook).items.find((item) => item.key === key);
const statusOf = (...where) => itemOf(...where)?.status;
const sign = (role, through = FEB, more) => ({ do: "signOff", through, role, name: `The ${role}`, ...more });

describe("items that the books decide", () => {
  test("subjects that the books don't use are left out", () => {
    expect(checklistOf(BASE, "2026-02-11").items.map(({ key }) => key)).toEqual([
      ...["journal", "drafts", "reconciled.1000", "side", "movement", "preparer", "reviewer"],
    ]);
  });

  test("a bank is done once reconciled to the period's end, until a line is posted behind that", () => {
    expect(itemOf(BASE, JAN, "reconciled.1000")).toMatchObject({ status: "open", amount: 9_500_00n });
    const cleared = [
      { entry: 1, line: 1 },
      { entry: 2, line: 2 },
    ];
    const books = after({ do: "reconcile", account: "1000", date: JAN, balance: "9500", cleared });
    expect([JAN, FEB].map((end) => statusOf(books, end, "reconciled.1000"))).toEqual(["done", "open"]);
    const late = booksAfter([entry("2026-01-20", "6000", "1000", "5")], books);
    expect(itemOf(late, JAN, "reconciled.1000")).toMatchObject({
      status: "open",
      detail: "Reconciled through January 31, 2026, and 1 line posted behind that since.",
    });
  });

  test("depreciation that is due is resolved by its command, and the register must tie", () => {
    const terms = { cost: "1200", salvage: "0", months: 12, inService: "2026-01-01" };
    const accounts = { costAccount: "1500", accumulatedAccount: "1590", expenseAccount: "6000" };
    const books = after(
      account("1500", "Equipment", "asset"),
      account("1590", "Accumulated depreciation", "asset"),
      entry("2026-01-01", "1500", "1000", "1250"),
      { do: "addAsset", id: "saw", name: "Saw", ...terms, ...accounts },
    );
    const due = itemOf(books, FEB, "depreciation");
    expect(due).toMatchObject({ status: "open", amount: 200_00n });
    expect(leftOpen(checklistOf(books, FEB))).toContain("Depreciation, 200.00: 1 entry to post.");
    const run = booksAfter([due.remedy.command], books);
    expect(["depreciation", "assets.1590", "side"].map((key) => statusOf(run, FEB, key))).toEqual(
      Array(3).fill("done"),
    );
    expect([JAN, FEB].map((end) => itemOf(run, end, "depreciation").detail)).toEqual([
      "Nothing is left to post, but 100.00 of what was scheduled by then is in a later period.",
      "Nothing is due.",
    ]);
    expect(itemOf(run, FEB, "assets.1500")).toMatchObject({
      status: "open",
      detail: "Differs by 50.00 from 1,200.00 in the asset register.",
    });
  });

  test("a schedule's month that was locked before it was run says where its charge went", () => {
    const terms = {
      kind: "prepaid",
      name: "Insurance",
      total: "300",
      start: "2026-01-01",
      months: 3,
      by: "month",
    };
    const books = after(
      account("1300", "Prepaid expenses", "asset"),
      entry("2026-01-01", "1300", "1000", "300"),
      { do: "addSchedule", id: "cover", ...terms, balanceAccount: "1300", plAccount: "6000" },
      { do: "lock", through: JAN },
      { do: "runSchedules", through: FEB },
    );
    expect([JAN, FEB].map((end) => itemOf(books, end, "schedules").detail)).toEqual([
      "Nothing is left to post, but 100.00 of what was scheduled by then is in a later period.",
      "Nothing is due.",
    ]);
  });

  test("receivables that belong to no invoice don't tie", () => {
    const lines = [{ account: "4000", amount: "300" }];
    const books = after(
      account("1200", "Accounts receivable", "asset"),
      entry("2026-01-05", "1200", "4000", "40"),
      { do: "addParty", name: "Customer", roles: ["customer"] },
      { do: "invoice", id: "1", party: "Customer", date: "2026-02-01", terms: "Net 30", lines },
    );
    expect(itemOf(books, FEB, "receivables.1200").detail).toBe(
      "Differs by 40.00 from 300.00 in the open invoices.",
    );
  });

  test("a payee without a W-9 is named", () => {
    const books = after(
      { do: "addParty", name: "Pat Sample", roles: ["contractor"], form1099: "NEC" },
      entry("2026-02-03", "6000", "1000", "2500", { party: "Pat Sample" }),
    );
    expect(itemOf(books, FEB, "w9")).toMatchObject({ status: "open", detail: "None from: Pat Sample." });
    expect(statusOf(books, FEB, "undetermined")).toBe("done");
  });

  test("suspense must be zero at the period's end", () => {
    const books = after(
      account("1999", "Suspense", "asset"),
      entry("2026-01-15", "1000", "1999", "75"),
      entry("2026-02-15", "1999", "4000", "75"),
    );
    expect(itemOf(books, JAN, "suspense.1999")).toMatchObject({ status: "open", amount: -75_00n });
    expect(statusOf(books, FEB, "suspense.1999")).toBe("done");
  });

  test("an explanation settles a wrong side for its period, and a mark for good", () => {
    const books = after(account("3200", "Draws", "equity"), entry("2026-01-20", "3200", "1000", "100"));
    const explained = booksAfter(
      [{ do: "explain", through: JAN, account: "3200", about: "side", text: "Draws" }],
      books,
    );
    expect([JAN, FEB].map((end) => statusOf(explained, end, "side.3200"))).toEqual(["done", "open"]);
    const marked = booksAfter([{ do: "markContra", account: "3200", contra: true }], books);
    expect([statusOf(marked, FEB, "side.3200"), statusOf(marked, FEB, "side")]).toEqual([undefined, "done"]);
  });

  test("a movement is large when it reaches both the amount and the percentage", () => {
    const spend = (amount) => after(entry("2026-02-20", "6000", "1000", amount));
    expect(statusOf(spend("999.99"), FEB, "movement")).toBe("done");
    expect(itemOf(spend("1000"), FEB, "movement.6000")).toMatchObject({ status: "open", amount: 1_000_00n });
    // The bank starts February at 9,500.00, of which 20% is 1,900.00, and has already paid 500.00.
    expect(statusOf(spend("1399.99"), FEB, "movement.1000")).toBeUndefined();
    expect(itemOf(spend("1400"), FEB, "movement.1000").detail).toBe("From 9,500.00 to 7,600.00.");
  });

  test("an explanation lapses when its figure moves by a large amount again", () => {
    const explain = { do: "explain", through: FEB, account: "6000", about: "movement", text: "Arrears" };
    const books = after(entry("2026-02-20", "6000", "1000", "1000"), explain);
    const more = (amount) => booksAfter([entry("2026-02-21", "6000", "1000", amount)], books);
    expect([more("999.99"), more("1000")].map((one) => statusOf(one, FEB, "movement.6000"))).toEqual([
      "done",
      "lapsed",
    ]);
  });

  test("a close is no movement, in its own period or the next", () => {
    const books = after(entry("2026-01-20", "1000", "4000", "9000"), { do: "close", through: FEB });
    expect(statusOf(books, FEB, "movement.3999")).toBeUndefined();
    expect(statusOf(books, MAR, "movement")).toBe("done");
  });

  test("drafts come from the workbook, or else from the latest sign-off", () => {
    const workbook = { draftDates: ["2026-01-05", "2026-03-01"], workpapers: new Map() };
    expect(itemOf(BASE, FEB, "drafts", workbook)).toMatchObject({
      detail: "1 entry on Drafts for the period.",
    });
    expect(statusOf(BASE, FEB, "drafts")).toBe("unrecorded");
    expect([0, 2].map((drafts) => statusOf(after(sign("preparer", FEB, { drafts })), FEB, "drafts"))).toEqual(
      ["done", "open"],
    );
  });
});

describe("the firm's items", () => {
  const item = (more) => ({
    do: "setChecklistItem",
    id: "a",
    from: "2026-01-15",
    title: "Count stock",
    ...more,
  });
  const tick = (through, more) => ({ do: "tickChecklistItem", id: "a", through, ...more });
  const TIE = { tieOut: { account: "1000", sheet: "Cash", cell: "$b$2", tolerance: "0.50" } };

  test("are carried forward, ticked by period, and due in the next month", () => {
    const books = after(item({ owner: "Sam", dueDay: 31 }), tick(JAN));
    expect(statusOf(books, "2025-12-31", "item.a")).toBeUndefined();
    expect(itemOf(books, JAN, "item.a")).toMatchObject({ status: "done", owner: "Sam", due: FEB });
    expect(itemOf(books, FEB, "item.a")).toMatchObject({ status: "open", due: MAR });
    expect(
      statusOf(booksAfter([{ do: "untickChecklistItem", id: "a", through: JAN }], books), JAN, "item.a"),
    ).toBe("open");
  });

  test("a change or a retirement leaves earlier periods as they were", () => {
    const books = after(item(), item({ from: FEB, title: "Count all stock" }), {
      do: "retireChecklistItem",
      id: "a",
      from: MAR,
    });
    expect([JAN, FEB, MAR].map((end) => itemOf(books, end, "item.a")?.title)).toEqual([
      "Count stock",
      "Count all stock",
      undefined,
    ]);
  });

  test("quarters and years follow a fiscal year that starts inside a month", () => {
    const books = booksAfter([
      { ...STARTED[0], fiscalYearStart: "04-06" },
      item({ every: "quarter" }),
      item({ id: "b", every: "year" }),
    ]);
    const keysOn = (day) => ["item.a", "item.b"].filter((key) => itemOf(books, day, key));
    expect([MAR, "2026-04-05", "2026-04-30", "2026-07-31"].map(keysOn)).toEqual([
      [],
      ["item.a", "item.b"],
      [],
      ["item.a"],
    ]);
    expect(checklistOf(books, "2026-04-10").name).toBe("April 6 to 30, 2026");
  });

  test("a ticked tie-out lapses when the ledger leaves its tolerance", () => {
    const books = after(item(TIE));
    const ticked = booksAfter([tick(FEB, { workpaper: "9000.50" })], books);
    expect(itemOf(ticked, FEB, "item.a")).toMatchObject({
      status: "done",
      detail: "Account 1000 agrees with 9,000.50 in Cash!B2, but for 0.50.",
    });
    expect(statusOf(booksAfter([entry(FEB, "6000", "1000", "0.01")], ticked), FEB, "item.a")).toBe("lapsed");
  });

  test("the live cell counts until the period is locked", () => {
    const books = after(item(TIE), tick(FEB, { workpaper: "9000" }));
    const workbook = { draftDates: [], workpapers: new Map([["Cash!B2", { amount: 1n }]]) };
    expect(statusOf(books, FEB, "item.a", workbook)).toBe("lapsed");
    expect(statusOf(booksAfter([{ do: "lock", through: FEB }], books), FEB, "item.a", workbook)).toBe("done");
  });
});

describe("sign-offs", () => {
  const SIGNED = after(sign("preparer"), sign("reviewer"));
  const LATE = entry("2026-02-27", "6000", "1000", "120");

  test("a late entry lapses them, and is named", () => {
    expect(itemOf(booksAfter([LATE], SIGNED), FEB, "preparer").detail).toBe(
      "Lapsed: entry 4 moved 2 accounts after it was signed.",
    );
  });

  test("a review is open again when the preparer's sign-off is withdrawn", () => {
    const books = booksAfter(
      [{ do: "withdrawSignOff", through: FEB, role: "preparer", reason: "Wrong month" }],
      SIGNED,
    );
    expect(statusOf(books, FEB, "reviewer")).toBe("open");
  });

  test("a lock is told what is open, and which earlier months nobody reviewed", () => {
    expect(leftOpen(checklistOf(SIGNED, FEB))).toEqual([
      "1000 Bank, 9,000.00: Never reconciled.",
      "Earlier periods with no reviewer's sign-off: January 2026.",
    ]);
  });

  test("the report gives each item's status, and the lock with what it left open", () => {
    const books = booksAfter(
      [{ do: "lock", through: MAR, reason: "Statement is late", open: ["The bank"] }],
      SIGNED,
    );
    const { figures, rows, subtitle } = runReport(books, { name: "close-checklist", to: FEB });
    expect(subtitle).toBe("February 2026 (locked): 5 of 7 done, 1 open");
    expect(Object.fromEntries(figures)).toMatchObject({
      reviewer: "done",
      "reconciled.1000": "open",
      open: 1,
    });
    expect(rows.map(({ cells }) => cells[3])).toEqual(
      expect.arrayContaining(["Statement is late", "The bank"]),
    );
  });
});

test("the sample company's locked months are signed, with nothing open", () => {
  const books = booksAfter(sampleCompany());
  for (const month of [1, 2, 3, 4, 5, 6]) {
    const { open } = checklistOf(books, `2025-0${month}-01`);
    expect(open.map(({ key }) => `${month}: ${key}`)).toEqual([]);
  }
});
