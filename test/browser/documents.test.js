import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { noBrowser, openPane } from "./harness.js";
import { button, faultsOf, fillEntry, helpersFor, openScreen, pickIn, startBooks } from "./pane-helpers.js";

// One set of books, kept from the first test to the last.
describe.skipIf(noBrowser)("invoices in the pane", () => {
  let bench;
  beforeAll(async () => {
    bench = await openPane();
    await startBooks(bench, "Test Joinery");
  });
  afterAll(() => bench?.close());

  const { field, shows, says } = helpersFor(() => bench);

  const pick = (label, text) => pickIn(bench, label, text);

  test("a balance brought forward is listed from pasted rows, without being posted again", async () => {
    await openScreen(bench, "Post");
    const lines = [
      ["accounts rec", "1500", ""],
      ["opening bal", "", "1500"],
    ];
    await fillEntry(bench, { date: "2023-12-31", memo: "Brought forward", lines });
    await button(bench, "Post entry").click();
    await says("Posted entry 1");
    await openScreen(bench, "Invoices");
    await button(bench, "List them").click();
    await pick("Booked to", "service rev");
    const rows = "No.\tName\tDate\tDue\tOpen\n77\tOld Mill\t2023-11-01\t2023-12-01\t$1,500.00\n";
    await bench.page.evaluate((text) => navigator.clipboard.writeText(text), rows);
    await field("Paste from a sheet").press("ControlOrMeta+v");
    await shows("Listed here 1,500.00 Still without a document 0.00");
    expect(await faultsOf(bench)).toEqual([]);
    await button(bench, "List the items").click();
    await shows("Old Mill 77 · Nov 1, 2023 1,500.00");
  });

  test("a new customer is invoiced by the hour, and pays in part", async () => {
    await button(bench, "New invoice").click();
    await pick("Customer", "Quayside Cafe");
    await button(bench, "Add as a new customer").click();
    await says("Added Quayside Cafe.");
    await field("Date").fill("2024-01-10");
    await field("Terms").fill("2/10 Net 30");
    await pick("Account 1", "service rev");
    await field("Description 1").fill("Fitting the counter");
    await field("Quantity 1").fill("12.5");
    await field("Price 1").fill("80");
    await shows("Total 1,000.00");
    expect(await faultsOf(bench)).toEqual([]);
    await button(bench, "Post invoice").click();

    await button(bench, "Receive payment").click();
    await field("Date").fill("2024-01-25");
    await field("Amount").fill("400");
    expect(await faultsOf(bench)).toEqual([]);
    await button(bench, "Post payment").click();
    await shows("Total 1,000.00 Open 600.00");
    expect(await faultsOf(bench)).toEqual([]);
    await button(bench, "Print view").click();
    await says("Invoice 78");
    expect((await bench.cells()).map((row) => row[3]).filter(Number.isFinite)).toEqual([1000, -400]);
  });

  test("a credit is applied, and a bank line settles the rest", async () => {
    await button(bench, "Credit").click();
    await field("Date").fill("2024-02-01");
    await field("Quantity 1").fill("1");
    await button(bench, "Post credit note").click();
    await openScreen(bench, "Invoices");
    await shows("Owed to you 2,020.00 Overdue 2,100.00 Unused credits (80.00)");
    await button(bench, /Unused credit/).click();
    await button(bench, "Apply").click();
    expect(await field("Apply to").inputValue()).toBe("78");
    await field("Date").fill("2024-02-01");
    await button(bench, "Apply the credit").click();
    await shows("Applied to invoice 78");

    await openScreen(bench, "Bank files");
    const file =
      "Date,Description,Amount\n2024-02-20,ACH QUAYSIDE CAFE,520.00\n2024-02-21,DEPOSIT,1500.00\n2024-02-22,FEE,-9.00\n";
    const buffer = Buffer.from(file);
    await bench.pane
      .locator("input[type=file]")
      .setInputFiles({ name: "bank.csv", mimeType: "text/csv", buffer });
    await button(bench, "Money in").click();
    await shows("Pays invoice 77");
    await openScreen(bench, "Home");
    await openScreen(bench, "Bank files");
    await shows("Pays invoice 77");
    await button(bench, /^Post 1 payment/).click();
    await shows("Posted 1 payment");
    await openScreen(bench, "Invoices");
    await shows("Owed to you 1,500.00");
  });

  test("leaving a search field picks nobody, and a new name is added by keyboard", async () => {
    const { keyboard } = bench.page;
    const customer = bench.pane.getByRole("combobox", { name: "Customer" });
    await openScreen(bench, "Invoices");
    await button(bench, "New invoice").click();
    await field("Account 1").fill("service REVENUE");
    await field("Amount 1").fill("7000");
    // Both are inside the name of the Quayside Cafe.
    for (const key of ["Tab", "Enter", "Control+Enter"]) {
      await customer.fill("Side Cafe");
      await keyboard.press(key);
      await shows("There is no");
      expect(await customer.inputValue()).toBe("Side Cafe");
    }
    expect(await field("Account 1").inputValue()).toBe("4010 Service revenue");

    for (const key of ["Tab", "Enter"]) {
      await customer.fill("Quay Caf");
      await keyboard.press(key);
      expect(await customer.inputValue()).toBe("Quay Caf");
    }
    await customer.fill("cafe");
    for (const key of ["ArrowDown", "Tab"]) await keyboard.press(key);
    expect(await customer.inputValue()).toBe("Quayside Cafe");

    await customer.fill("Side Cafe");
    for (const key of ["Tab", "Enter"]) await keyboard.press(key);
    await says("Added Side Cafe.");
    await expect.poll(() => bench.pane.locator(":focus").inputValue()).toBe("Side Cafe");
    await button(bench, "Cancel").click();
  });

  test("an entry to receivables is sent to the companion account", async () => {
    await openScreen(bench, "Post");
    const lines = [
      ["bad debts", "50", ""],
      ["accounts rec", "", "50"],
    ];
    await fillEntry(bench, { date: "2024-02-28", memo: "Allowance", lines });
    await shows("its companion account, 1200-ADJ Receivables adjustments");
  });

  test("a prepayment is recorded from its own button, and stays open as a credit", async () => {
    await openScreen(bench, "Invoices");
    await button(bench, "Prepayment").click();
    await pick("Customer", "Quayside Cafe");
    await field("Date").fill("2024-12-20");
    await pick("Account 1", "checking");
    await field("Amount 1").fill("700");
    expect(await faultsOf(bench)).toEqual([]);
    await button(bench, "Post prepayment").click();
    await shows("Payment in advance");
    await shows("700.00");
  });
});
