import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { noBrowser, openPane } from "./harness.js";
import { button, faultsOf, fillEntry, helpersFor, openScreen, pickIn } from "./pane-helpers.js";

// The sample company, kept from the first test to the last.
describe.skipIf(noBrowser)("customers and contractors in the pane", () => {
  let bench;
  let folder;
  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), "payees-"));
    bench = await openPane({ conditions: { mac: true } });
    await button(bench, /^Open the sample company/).click();
    await says("This is the sample company");
  });
  afterAll(async () => {
    await bench?.close();
    rmSync(folder, { recursive: true });
  });

  const { field, shows, says } = helpersFor(() => bench);
  const isSound = async () => expect(await faultsOf(bench)).toEqual([]);
  const rowOf = async (label) => (await bench.cells()).find(([first]) => String(first).startsWith(label));

  const pick = (label, text) => pickIn(bench, label, text);

  async function payRoofer(account, amount, method) {
    await openScreen(bench, "Post");
    const lines = [
      ["5020", amount, ""],
      [account, "", amount],
    ];
    await fillEntry(bench, { date: "2025-12-10", memo: "Shed roof", lines });
    await pick("Party", "Test Roofer");
    if (method) await field("Paid by").selectOption(method);
    await isSound();
    await button(bench, "Post entry").click();
    await expect.poll(() => field("Memo").inputValue()).toBe("");
  }

  test("an invoice paid in part is on the aging", async () => {
    await openScreen(bench, "Invoices");
    await button(bench, "New invoice").click();
    await pick("Customer", "Acorn Cafe");
    await button(bench, "Add as a new customer").click();
    await says("Added Acorn Cafe.");
    await field("Date").fill("2025-12-10");
    await pick("Account 1", "4010");
    await field("Amount 1").fill("1000");
    await button(bench, "Post invoice").click();
    await button(bench, "Receive payment").click();
    await field("Date").fill("2025-12-15");
    await field("Amount").fill("400");
    await pick("Received into", "1010");
    await button(bench, "Post payment").click();
    await shows("Open 600.00");
    await openScreen(bench, "Invoices");
    await button(bench, "Aging").click();
    await button(bench, "Run report").click();
    await says("The report is on");
    const rows = await bench.cells();
    const invoiceRow = rows[rows.findIndex(([first]) => first === "Acorn Cafe") + 1];
    expect(invoiceRow).toContain(600);
  });

  test("a contractor is paid by bank and by card, and what is open is settled from the list", async () => {
    await openScreen(bench, "Customers and vendors");
    await shows("Payment methods");
    await isSound();
    await button(bench, "Add a customer or vendor").click();
    await field("Name").fill("Test Roofer");
    await field("Contractor").check();
    await field("Form 1099").selectOption("NEC");
    await isSound();
    await button(bench, "Add").click();
    await button(bench, "Add a method").click();
    await field("Name").fill("Avery's check");
    await field("Kind").selectOption("memberCheck");
    await pick("Account it draws on", "2800");
    await button(bench, "Add method").click();
    await says("Added Avery's check.");
    await payRoofer("1010", "500");
    await payRoofer("1010", "900", "Debit card");
    await payRoofer("2800", "100");

    await openScreen(bench, "1099s");
    await shows("Test Roofer NEC · Undetermined 500.00");
    await isSound();
    await button(bench, /^Say whether it was by check or card/).click();
    await field("Paid by").selectOption("Avery's check");
    await button(bench, "Share with another party").click();
    await isSound();
    await button(bench, "Record").click();
    await button(bench, /^Record the missing W-9/).click();
    await field("Last four digits").fill("6789");
    await isSound();
    await button(bench, "Record").click();
    await button(bench, "Run worksheet").click();
    await says("1099");
    const figures = ["NEC", "Reportable", "XXX-XX-6789", 600, 900];
    expect((await rowOf("Test Roofer")).slice(1, 6)).toEqual(figures);

    await openScreen(bench, "Members");
    await button(bench, "K-1 worksheet…").click();
    await button(bench, "Run report").click();
    await says("K-1");
    expect(await rowOf("Avery Sample")).toBeDefined();
  });

  test("a full number goes to the TIN file, and from there only to the export", async () => {
    const vault = join(folder, "tins.json");
    async function openTinScreen() {
      await openScreen(bench, "1099s");
      await button(bench, "TIN file").click();
      await field("Passphrase").fill("gravel lantern orchard");
    }
    await openTinScreen();
    await field("Whose").selectOption("Test Roofer");
    await field("Full number").fill("123-45-6789");
    await button(bench, "Add the number").click();
    await field("Passphrase again").fill("gravel lantern orchard");
    await isSound();
    await button(bench, "Save the TIN file").click();
    await bench.saveThroughBrowser(vault);
    const warning = bench.pane.getByText("Leaving this screen forgets what you added.");
    expect(await warning.count()).toBe(1);
    await field("Open a TIN file").setInputFiles(vault);
    await warning.waitFor({ state: "detached" });

    await openTinScreen();
    await field("Open a TIN file").setInputFiles(vault);
    await button(bench, "Export 2025 worksheets").click();
    const worksheets = await bench.newTab(() => button(bench, "Open as a new workbook").click());
    expect(JSON.stringify(await worksheets.cells())).toContain("123-45-6789");
    await worksheets.close();
    expect(await button(bench, "Copy the file").count()).toBe(0);
    expect(JSON.stringify(await bench.cells("Journal"))).not.toContain("123-45-6789");
  });
});
