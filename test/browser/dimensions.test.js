import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { noBrowser, openPane } from "./harness.js";
import { button, faultsOf, fillEntry, helpersFor, openScreen, pickIn, startBooks } from "./pane-helpers.js";

// One set of books, kept from the first test to the last.
describe.skipIf(noBrowser)("dimensions in the pane", () => {
  let bench;
  beforeAll(async () => {
    bench = await openPane();
    await startBooks(bench, "Two Stores");
  });
  afterAll(() => bench?.close());

  const { field, shows, says } = helpersFor(() => bench);
  const linesOf = (amount) => [
    ["office sup", amount, ""],
    ["checking", "", amount],
  ];

  async function post(number) {
    await button(bench, "Post entry").click();
    await says(`Posted entry ${number}`);
  }

  test("a dimension is added, and shows what was posted without it", async () => {
    await openScreen(bench, "Post");
    await fillEntry(bench, { date: "Jan 5, 2025", memo: "Paper", lines: linesOf("40") });
    await post(1);
    await fillEntry(bench, { date: "Feb 5, 2025", memo: "Toner", lines: linesOf("60") });
    await post(2);
    await openScreen(bench, "Dimensions");
    await button(bench, "Add a dimension").click();
    await field("Name").fill("Location");
    await field("Values").fill("North\nSouth\n");
    await button(bench, "Add dimension").click();
    await shows("2 lines have no Location");
    await pickIn(bench, "Require it on", "office sup");
    await button(bench, "Require it").click();
    await says("now requires Location");
    expect(await faultsOf(bench)).toEqual([]);
  });

  test("an entry is refused without it, tagged as a whole, and split to the cent", async () => {
    await openScreen(bench, "Post");
    await fillEntry(bench, { date: "Feb 9, 2025", memo: "Cleaning", lines: linesOf("100") });
    await button(bench, "Post entry").click();
    await shows("requires a value of Location on every line");
    await field("Location (required)").selectOption("North");
    await button(bench, "More for line 1").click();
    await bench.pane.getByRole("menuitem", { name: "Split by weights" }).click();
    await field("Weight of North").fill("1,200");
    await field("Weight of South").fill("600");
    expect(await faultsOf(bench)).toEqual([]);
    await button(bench, "Post entry").click();
    await shows("Split the line or keep it whole");
    await button(bench, "Split the line").click();
    await post(3);
  });

  test("the Journal finds it by a tag, and a correction keeps its tags", async () => {
    await openScreen(bench, "Journal");
    await field("Search").fill("south");
    await shows("1 entry, last posted first");
    await button(bench, /Cleaning/).click();
    await button(bench, "Correct").click();
    await field("Memo").fill("Window cleaning");
    await button(bench, "Post correction").click();
    await shows(/Entry 5 .*Location: North 66\.67 .*Location: South 33\.33 .*Location: North 100\.00/);
  });

  test("untagged lines are retagged in one batch, and a locked one is named and left", async () => {
    await openScreen(bench, "Periods");
    await button(bench, "Lock…").click();
    await field("Lock through").fill("Jan 31, 2025");
    await field("Reason to go ahead").fill("Nothing to review");
    await button(bench, "Lock").click();
    await says("Locked through January 31, 2025.");
    await openScreen(bench, "Dimensions");
    await button(bench, /^Location/).click();
    await button(bench, /Office supplies 2 lines/i).click();
    await shows(/1 line is locked or closed, and will be left Entry 1\..*Debits ticked 60\.00/);
    await field("Value").selectOption("South");
    expect(await faultsOf(bench)).toEqual([]);
    await button(bench, "Retag 1 line").click();
    await says("1 line is now tagged Location: South");

    await button(bench, "Remove Location: untagged").click();
    await pickIn(bench, "Present tag, project or party", "south");
    await field("Search").fill("toner");
    await field("Change").selectOption("Split each by weights");
    await button(bench, "Retag 1 line").click();
    await shows("Split 1200 to North, 600 to South");
  });

  test("a bill is split between the stores, and its payment follows", async () => {
    await openScreen(bench, "Bills");
    await button(bench, "New bill").first().click();
    await pickIn(bench, "Vendor", "Oak Properties");
    await button(bench, "Add as a new vendor").click();
    await says("Added Oak Properties.");
    await field("Date").fill("Feb 10, 2025");
    await pickIn(bench, "Account 1", "office sup");
    await field("Amount 1").fill("900");
    await button(bench, "Split by weights, line 1").click();
    await button(bench, "Split the line").click();
    await button(bench, "Post bill").click();
    await shows(/Location: North 600\.00 .*Location: South 300\.00/);
    await button(bench, "Pay bill").click();
    await field("Amount").fill("300");
    await field("Date").fill("Feb 11, 2025");
    await shows(/Checking Location: North 200\.00 .*Checking Location: South 100\.00/);
  });

  test("a value is renamed on the lines that have it", async () => {
    await openScreen(bench, "Dimensions");
    await button(bench, /^Location/).click();
    await button(bench, "Change North").click();
    await field("Name").fill("Uptown");
    await button(bench, "Save").click();
    await says("The value is changed");
    await openScreen(bench, "Journal");
    await field("Search").fill("uptown");
    await shows("5 entries, last posted first");
  });

  test("a report is run by store, filtered and in whole dollars, and the options are remembered", async () => {
    await openScreen(bench, "Reports");
    await button(bench, /^Profit and loss by dimension/).click();
    expect(await field("A column for each").inputValue()).toBe("Location");
    await field("To").fill("Dec 31, 2025");
    await pickIn(bench, "Only for", "uptown");
    await field("In whole dollars").check();
    await field("No account codes").check();
    expect(await faultsOf(bench)).toEqual([]);
    await button(bench, "Run report").click();
    await says("The report is on the sheet");
    const rows = await bench.cells();
    expect(rows[3][0]).toBe("Amounts in USD, rounded to whole dollars");
    expect(rows.find(([label]) => label === "Office supplies")[1]).toBe(707);
    await openScreen(bench, "Reports");
    await shows(/Up to date .*Location=Uptown · No account codes · In whole dollars/);
    await button(bench, /^Balance sheet Assets/).click();
    expect(await field("In whole dollars").isChecked()).toBe(true);
  });
});
