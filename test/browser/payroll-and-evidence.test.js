import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { noBrowser, openPane } from "./harness.js";
import {
  button,
  faultsOf,
  fillEntry,
  helpersFor,
  openScreen,
  pickIn,
  screenText,
  startBooks,
} from "./pane-helpers.js";

// One set of books, kept from the first test to the last.
describe.skipIf(noBrowser)("payroll, payouts, receipts and tax lines in the pane", () => {
  let bench;
  beforeAll(async () => {
    bench = await openPane();
    await startBooks(bench, "Test Joinery");
  });
  afterAll(() => bench?.close());

  const { field, shows, says } = helpersFor(() => bench);
  const choose = (label, name, text) =>
    field(label).setInputFiles({ name, mimeType: "application/pdf", buffer: Buffer.from(text) });

  const pick = (label, text) => pickIn(bench, label, text);

  test("a receipt is recorded and checked, and a large expense is flagged", async () => {
    await openScreen(bench, "Post");
    const lines = [
      ["office sup", "3000", ""],
      ["checking", "", "3000"],
    ];
    await fillEntry(bench, { date: "Jan 5, 2025", memo: "Laptop", lines });
    await field("Memo").press("Control+Enter");
    await says("Posted entry 1");
    await openScreen(bench, "Receipts");
    await shows("Laptop");
    await button(bench, /Laptop/).click();
    await shows("Should this be capitalized?");
    for (const link of ["file:///receipts/laptop.pdf", "https://example.com/laptop.pdf"]) {
      await button(bench, "Add a receipt").click();
      await choose("Choose the file", "laptop.pdf", link);
      await shows("SHA-256 ");
      await field("Link or location").fill(link);
      await button(bench, "Record the receipt").click();
      await shows("Check a file");
    }
    expect(await bench.pane.locator("main a[href]").allInnerTexts()).toEqual(["example.com/laptop.pdf"]);
    const check = field("Check a file").first();
    await check.setInputFiles({
      name: "copy.pdf",
      mimeType: "application/pdf",
      buffer: Buffer.from("file:///receipts/laptop.pdf"),
    });
    await shows("copy.pdf is this receipt");
    await check.setInputFiles({
      name: "edited.pdf",
      mimeType: "application/pdf",
      buffer: Buffer.from("other"),
    });
    await shows("edited.pdf is not this receipt");
    expect(await faultsOf(bench)).toEqual([]);
  });

  test("a receipt is removed, a flag explained, and a threshold set", async () => {
    await button(bench, "Remove…").first().click();
    await field("Reason").fill("Wrong file");
    await button(bench, "Remove it").click();
    await button(bench, "Mark as reviewed…").click();
    await bench.pane.getByLabel("Why it stays an expense").fill("Three laptops");
    await button(bench, "Record it").click();
    await shows("Large expense, reviewed Three laptops");
    expect(await screenText(bench)).not.toMatch(/file:|capitalized/);

    await openScreen(bench, "Receipts");
    await button(bench, "Thresholds").click();
    await field("An entry needs a receipt over").fill("75");
    await button(bench, "Save").click();
    await shows("Receipt needed over 75.00");
    await choose("Find a file's entry", "scan.pdf", "https://example.com/laptop.pdf");
    await shows("scan.pdf is the receipt of Laptop");
  });

  test("a payroll run is checked against its net pay, posted, and its taxes paid", async () => {
    await openScreen(bench, "Payroll");
    await button(bench, "Enter a run").click();
    await field("Pay date").fill("Jan 31, 2025");
    await pick("Paid from", "checking");
    await field("Gross pay").fill("2,000");
    await field("Net pay").fill("1,700");
    await field("Federal income tax").fill("200");
    await shows("Gross pay less withholdings is 1,800.00, not 1,700.00");
    expect(await faultsOf(bench)).toEqual([]);
    await field("State income tax").fill("100");
    await shows("Will post 1 entry");
    await button(bench, "Post the run").click();
    await shows("Still owed");
    await button(bench, "Record a payment").click();
    await field("Date").fill("Feb 15, 2025");
    await button(bench, "Fill in all that is owed").click();
    await button(bench, "Post the payment").click();
    await shows("Payroll taxes and deductions paid #3 · Feb 15, 2025 300.00");
  });

  test("a payout is grossed up, and the trial balance by line shows it all", async () => {
    await openScreen(bench, "Platform payouts");
    await button(bench, "Enter a payout").click();
    await field("Date").fill("Feb 20, 2025");
    await field("Paid out").fill("850");
    await field("Fees").fill("150");
    await pick("Deposited to", "checking");
    await shows("Service revenue 1,000.00");
    await button(bench, "Post the payout").click();
    await says("Posted entry 4");

    await openScreen(bench, "Tax lines");
    await field("Return").selectOption("Schedule C");
    await button(bench, /^Fill in \d+ suggestions/).click();
    await openScreen(bench, "Home");
    await openScreen(bench, "Tax lines");
    await shows(/isn't recorded yet.* \d+ changes, not yet saved/);
    expect(await faultsOf(bench)).toEqual([]);
    await button(bench, "Save").click();
    await says("The tax lines are saved");
    await button(bench, "Run the trial balance by line").click();
    await says("The report is on the sheet");
    const rows = await bench.cells();
    expect(rows.map(([label]) => label)).toContain("26 Wages");
    expect(
      rows
        .filter((row) => typeof row[1] === "number" && /^\d{4} /.test(row[0]))
        .map(([label, amount]) => [label, amount]),
    ).toEqual([
      ["4010 Service revenue", 1000],
      ["6090 Office supplies", 3000],
      ["7010 Wages", 2000],
      ["6999 General expense", 150],
    ]);
  });
});
