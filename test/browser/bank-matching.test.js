import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { CHART, invoice, OWING, paid, received } from "../interchange/bank/matching/example";
import { account, entry, journalAfter } from "../support/books";
import { fileOf } from "../support/workbooks";
import { noBrowser, openPane } from "./harness.js";
import { button, faultsOf, helpersFor, openScreen, pickIn } from "./pane-helpers.js";

const BOOKS = [
  ...CHART,
  ...OWING,
  account("1001", "Bank again", "asset", { flow: "cash" }),
  account("1050", "PayPal", "asset", { flow: "cash" }),
  account("6001", "Office rent", "expense"),
  account("6200", "Fees", "expense"),
  entry("2026-01-01", "1000", "3000", "10000", { memo: "Brought forward", opening: true }),
  entry("2026-01-09", "6200", "1001", "333", { memo: "Attorney", ref: "1003" }),
  received("01-08", "Takings, Thursday", "750"),
  received("01-09", "Takings, Friday", "500"),
  received("01-12", "Birch Dental", "200", { ref: "2207" }),
  paid("01-13", "Void check", "75"),
  { do: "reverse", entry: 6, date: "2026-01-13" },
  entry("2026-01-02", "6100", "2100", "12", { memo: "Oak Street parking" }),
  { do: "mergeAccount", from: "1001", into: "1000" },
  paid("02-02", "Desks", "640"),
  invoice("INV-1", "300"),
  invoice("INV-2", "120", "Birch Dental"),
  invoice("INV-3", "100"),
];

const csv = (...rows) => ["Date,Description,Amount,Check or Slip #", ...rows].join("\n");
const JANUARY = [
  "2026-01-05,ORIG CO NAME:OAK PROPERTIES ORIG ID:90001,-900.00,",
  "2026-01-10,DEPOSIT,1250.00,",
  "2026-01-11,BEST BUY 00123,-333.00,",
  "2026-01-13,DEPOSIT BIRCH DENTAL,200.00,1",
  "2026-01-14,Zelle payment from Ann Lee 2291,50.00,",
  "2026-01-15,ORIG CO NAME:IRS ORIG ID:33877,-410.00,",
  "2026-01-16,SQ *BLUE BOTTLE Oakland CA,-6.00,",
  "2026-01-20,Payment to Chase card ending in 1234,-300.00,",
  "2026-01-31,PENDING HOLD,-1.00,",
];
const FEBRUARY = [
  "2026-02-03,CHECK 1003,-333.00,1003",
  "2026-02-04,DESK WORLD,-400.00,",
  "2026-02-05,ORIG CO NAME:OAK PROPERTIES ORIG ID:90001,-900.00,",
  "2026-02-06,DW DELIVERY,-240.00,",
  "2026-02-09,BRANCH DEPOSIT,400.00,",
];
const PAYPAL = `Date,Name,Type,Status,Currency,Gross,Fee,Net,Balance
02/13/2026,Acme Tools,Website Payment,Completed,USD,100.00,-3.20,96.80,96.80
02/14/2026,Ann Lee,Website Payment,Completed,USD,40.00,-1.46,38.54,135.34`;

// Two months of one company's bank work, kept from the first test to the last.
describe.skipIf(noBrowser)("matching bank lines in the pane", () => {
  let bench;
  let folder;
  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), "matching-"));
    const file = join(folder, "books.xlsx");
    writeFileSync(file, fileOf(journalAfter(BOOKS)));
    bench = await openPane({ file });
  });
  afterAll(async () => {
    await bench?.close();
    rmSync(folder, { recursive: true });
  });

  const { field, shows, says } = helpersFor(() => bench);
  const press = (name) => button(bench, name).click();
  const box = (name, within = bench.pane) => within.getByRole("checkbox", { name });
  const list = (name) => bench.pane.getByRole("list", { name, exact: true });
  const isSound = async () => expect(await faultsOf(bench)).toEqual([]);
  const choose = (label, text) =>
    field(label).setInputFiles({ name: "bank.csv", mimeType: "text/csv", buffer: Buffer.from(text) });

  const pick = (label, text) => pickIn(bench, label, text);

  async function bring(code, text) {
    await openScreen(bench, "Bank files");
    await field("Account").selectOption(code);
    await choose(/^Choose (a|another) file$/, text);
  }

  async function reconcile(name, date) {
    await openScreen(bench, "Reconcile");
    await press(name);
    await field("Statement date").fill(date);
  }

  /** Gives each draft whose account is blank the next of these. */
  async function fillDrafts(...accounts) {
    for (const [row, [, memo, given]] of (await bench.cells("Drafts")).entries()) {
      if (memo && !given) await bench.paste(`Drafts!C${row + 1}`, [[accounts.shift()]]);
    }
  }

  test("Auto-match with a file ticks on evidence alone, and offers a deposit's receipts", async () => {
    await reconcile(/^1000 Bank/, "Jan 31, 2026");
    await shows("Attorney #2 · Jan 9, 2026 · 1003 · moved here by #9");
    await choose("Use a bank file", csv(...JANUARY));
    await button(bench, "Another file").waitFor();
    await press("Auto-match");
    await shows("2 possible matches");
    expect(await box(/^BEST BUY.*Only the amount agrees/).isChecked()).toBe(false);
    expect(await box(/^Attorney/).isChecked()).toBe(false);
    expect(await box(/^Birch Dental/).isChecked()).toBe(true);
    await box(/^DEPOSIT.*Only the total agrees/).click();
    expect(await box(/^Takings, Friday/).isChecked()).toBe(true);
    await isSound();
  });

  test("an amount alone is unticked, a slip's number blocks nothing, and each match says why", async () => {
    await bring("1000", csv(...JANUARY));
    expect(await box(/^BEST BUY.*“Attorney”, ref 1003.*Only the amount agrees/).isChecked()).toBe(false);
    expect(await box(/^DEPOSIT BIRCH.*Matches entry 5.*Same payee and amount/).isChecked()).toBe(true);
    await box(/May be entry 3.*May be entry 4/).click();
    await press("Skip PENDING HOLD");
    await shows("1 line with an unticked match goes to Drafts.");
    await isSound();
  });

  test("Rule suggests the payee, and shows what else it would catch", async () => {
    const words = field("When the description contains");
    await press(/^Add a rule for SQ/);
    expect(await words.inputValue()).toBe("blue bottle");
    await press(/^Add a rule for ORIG CO NAME:OAK/);
    expect(await words.inputValue()).toBe("oak properties");
    await pick("Book it to", "6001");
    await words.fill("orig");
    await shows("It also catches 1 line of this file ORIG CO NAME:IRS");
    await words.fill("oak");
    await shows("1 in 6100 Travel “Oak Street parking” You booked 1 of them to another account.");
    await isSound();
    await words.fill("oak properties");
    await press("Add the rule");
    await shows("6001 Office rent, by the rule “oak properties”");
    await press("Add 6 lines to Drafts");
    await shows("You had 2 lines already. Skipped 1 line.");
  });

  test("a card's charge isn't ticked as a transfer with a Zelle receipt, and its payment is", async () => {
    await bring(
      "2100",
      csv(
        "2026-01-14,CHEVRON 0091,-50.00,",
        "2026-01-17,SHELL,-20.00,",
        "2026-01-21,Payment Thank You-Mobile,300.00,",
      ),
    );
    expect(await box(/^CHEVRON.*transfer with 1000 Bank.*Only the amount agrees/).isChecked()).toBe(false);
    expect(await box(/^Payment Thank You.*both sides read as a transfer/).isChecked()).toBe(true);
    await isSound();
    await press("Add 2 lines to Drafts");
    await shows("Added 2 lines to Drafts");
  });

  test("Reconcile says that lines are waiting, and the joined transfer clears on both accounts", async () => {
    await reconcile(/^1000 Bank.*6 waiting on Drafts/, "Jan 31, 2026");
    await shows("6 lines are waiting on Drafts In all, (1,899.00)");
    await shows("You skipped 1 bank line of this period In all, (1.00)");
    await isSound();
    await fillDrafts("6100", "4000", "6200", "6100", "6100", "6100");
    await press("Go to Drafts");
    await bench.paste("Drafts!C10", [["2100"]]);
    await bench.paste("Drafts!C22", [["1000"]]);
    await shows("Row 22 may post a transfer twice");
    await isSound();
    await bench.paste("Drafts!C10", [["4000"]]);
    await bench.paste("Drafts!C22", [["6100"]]);
    await press("Post 8 drafts");
    await says("Posted 8");

    await bring(
      "2100",
      csv("2026-01-22,AIRLINE REFUND,300.00,", "2026-01-23,SHELL,-9.00,", "2026-01-24,SHELL,-8.00,"),
    );
    await shows("3 new lines");
    expect(await bench.pane.getByRole("checkbox").count()).toBe(0);
    await reconcile(/^2100 Card/, "Jan 31, 2026");
    await press("Auto-match");
    await shows("Matched 3 lines.");
    expect(await box(/^Payment to Chase card/).isChecked()).toBe(true);
  });

  test("January reconciles, and its report doesn't count the void check as cleared", async () => {
    await reconcile(/^1000 Bank/, "Jan 31, 2026");
    await field("Ending balance").fill("9551.00");
    await press("Auto-match");
    await shows("Difference 0.00");
    await press("Finish");
    await press("Report");
    await says(/^The report is on/);
    const labels = (await bench.cells()).map(([label]) => label);
    expect(labels).toContain("Attorney");
    expect(labels).not.toContain("Void check");
    expect(labels).toContain("Ticked too, and left out because they cancel each other: entries 6, 7.");
  });

  test("an overlapping download adds only what is new, by a rule that has followed a merge", async () => {
    await openScreen(bench, "Reclassify or merge");
    await press("Merge accounts");
    await pick("The duplicate", "6001");
    await pick("The account to keep", "6000");
    await press("Merge");
    await says("is merged into");
    await bring("1050", csv(...JANUARY));
    await shows("9 lines of this file are already in 1000 Bank.");
    await bring("1000", csv(...JANUARY, ...FEBRUARY));
    await shows("6000 Rent, by the rule “oak properties”");
    await shows("8 lines imported before");
    expect(await box(/^CHECK 1003.*“Attorney”.*Same check number/).isChecked()).toBe(true);
    await press("Bring back");
    await shows("5 new lines");
    await press("Skip PENDING HOLD");
  });

  test("by hand, two lines match one entry, and one line two invoices", async () => {
    await press("Match DESK WORLD");
    await box(/^Desks/, list("Entries and documents")).click();
    await shows("Difference 240.00");
    expect(await button(bench, "Match them").isDisabled()).toBe(true);
    await bench.pane.getByText("Add other lines of this file").click();
    await box(/^DW DELIVERY/, list("Other lines")).click();
    await isSound();
    await press("Match them");
    expect(await box(/^2 lines: DESK WORLD \+ DW DELIVERY.*Matched by hand/).isChecked()).toBe(true);

    await press("Match BRANCH DEPOSIT");
    for (const name of [/^Invoice INV-1/, /^Invoice INV-2/])
      await box(name, list("Entries and documents")).click();
    await shows("Stays open 20.00");
    await press("Match them");
    await shows("Pays invoice INV-2, Birch Dental, 100.00 of 120.00");
    await isSound();
    await press("Post 2 payments, draft 1");
    await bench.pane.getByText("5 matches to entries").click();
    await shows("Desks #10 · Feb 2, 2026 · at the bank Feb 4, 2026 and Feb 6, 2026 (640.00)");
    await isSound();
    await press("Go to Drafts");
    await press("Post 1 draft");
    await says("Posted 1 entry");

    await openScreen(bench, "Reconcile");
    await press(/^1000 Bank/);
    await press("Reconcile the next statement");
    await field("Ending balance").fill("8078.00");
    await press("Auto-match");
    await shows("Difference 0.00");
  });

  test("a processor's fees are booked, with an invoice's payment and on a draft", async () => {
    await bring("1050", PAYPAL);
    await shows("Pays invoice INV-3, Acme Tools, in full Posts a fee of 3.20");
    await pick("Book the fees to", "nonesuch");
    await button(bench, /^Post 1 payment/).click();
    await shows("“nonesuch” isn't one of the choices");
    await pick("Book the fees to", "6200");
    await isSound();
    await press("Post 1 payment, draft 1");
    await shows("Added 1 line to Drafts");
    const rows = (await bench.cells("Drafts")).slice(3, 6).map((cells) => cells.slice(2, 5));
    expect(rows).toEqual([
      ["", "", 40],
      ["6200 Fees", 1.46, ""],
      ["1050 PayPal", 38.54, ""],
    ]);
  });
});
