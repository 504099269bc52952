import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { noBrowser, openPane } from "./harness.js";
import { button, faultsOf, fillEntry, helpersFor, openScreen, pickIn, startBooks } from "./pane-helpers.js";

// One set of books, kept from the first test to the last as an accountant would keep them.
describe.skipIf(noBrowser)("keeping books in the pane", () => {
  let bench;
  beforeAll(async () => {
    bench = await openPane();
  });
  afterAll(() => bench?.close());

  const { field, shows, says } = helpersFor(() => bench);
  const press = (key) => bench.page.keyboard.press(key);
  const answer = (name) => bench.pane.getByRole("alertdialog").getByRole("button", { name }).click();

  async function refusalBeside(input) {
    const id = (await input.getAttribute("aria-describedby")).split(" ")[0];
    return bench.pane.locator(`[id="${id}"]`).innerText();
  }

  async function addressOf(sheet, text, heading) {
    const rows = await bench.cells(sheet);
    const row = rows.findIndex((cells) => cells.some((cell) => String(cell).includes(text)));
    const column = heading ? rows[0].indexOf(heading) : rows[row].findLastIndex((cell) => cell !== "");
    return `${sheet}!${String.fromCharCode(65 + column)}${row + 1}`;
  }

  test("books start from a starter chart", async () => {
    await startBooks(bench, "Test Bakery");
    await shows("Test Bakery USD Verified 0 entries");
  });

  test("an entry is posted by keyboard alone, once it balances", async () => {
    await openScreen(bench, "Post");
    await field("Date").waitFor();
    await bench.page.keyboard.type("jan 5 2024\n\nCakes sold\nchecking");
    await press("Tab");
    await bench.page.keyboard.type("1,000\n\nservice rev\n\n999.99");
    await shows("Debits exceed credits by 0.01 Debits 1,000.00 · Credits 999.99");
    await press("Control+Enter");
    await shows("Debits exceed credits by 0.01. Add a credit, or change an amount.");
    expect(await faultsOf(bench)).toEqual([]);

    await field("Credit 2").fill("1000");
    await press("Control+Enter");
    await says("Posted entry 1, dated Jan 5, 2024.");
    expect(await field("Memo").inputValue()).toBe("");
  });

  test("a half-typed entry survives a visit elsewhere, and each refusal is beside its field", async () => {
    const lines = [
      ["rent", "300.005", ""],
      ["nonesuch", "", "300"],
    ];
    await fillEntry(bench, { date: "1/2/2024", memo: "Shop rent", lines });
    await openScreen(bench, "Home");
    await openScreen(bench, "Post");
    await button(bench, "February 1, 2024").click();
    expect(await refusalBeside(field("Debit 1"))).toContain("300.005 is finer than 0.01");
    expect(await refusalBeside(field("Account 2"))).toContain("There is no account “nonesuch”");
    expect(await field("Date").inputValue()).toBe("Feb 1, 2024");

    await field("Debit 1").fill("1.200");
    await press("Control+Enter");
    expect(await refusalBeside(field("Debit 1"))).toContain("could be 1.2 or 1200");
  });

  test("a far date is asked about, and a double click posts once", async () => {
    const lines = [
      ["rent", "300", ""],
      ["1010", "", "300"],
    ];
    await fillEntry(bench, { date: "Feb 1 2042", memo: "Shop rent", lines });
    await button(bench, "Post entry").click();
    const focused = () => bench.pane.locator(":focus").innerText();
    await expect.poll(focused).toBe("Cancel");
    await press("Tab");
    await press("Tab");
    await expect.poll(focused).toBe("Cancel");
    await press("Escape");
    await expect.poll(focused).toBe("Post entry");
    await field("Date").fill("Feb 1 2024");
    await button(bench, "Post entry").dblclick();
    await says("Posted entry 2, dated Feb 1, 2024.");
    await openScreen(bench, "Home");
    await shows("Verified 2 entries");
    await shows("Cash 700.00");
    await shows("Profit 700.00");
  });

  test("the Journal is searched by text, account, amount, date and number", async () => {
    await openScreen(bench, "Journal");
    const rows = () => bench.pane.getByRole("listitem").allInnerTexts();
    const searches = {
      cakes: "#1",
      6100: "#2",
      "1,000.00": "#1",
      "February 1, 2024": "#2",
      "#1": "#1",
      "feb 2024": "#2",
    };
    for (const [text, number] of Object.entries(searches)) {
      await field("Search").fill(text);
      await expect.poll(rows).toEqual([expect.stringContaining(number)]);
    }
  });

  test("a hand edit is put back, and its notice leads to a correction", async () => {
    await bench.unprotect("Journal");
    await bench.type(await addressOf("Journal", "Shop rent", "Debit"), "350");
    await button(bench, "Correct entry 2").click();
    await field("Debit 1").fill("350");
    await field("Credit 2").fill("350");
    await button(bench, "Post correction").click();
    await shows("Entry 4 Shop rent Date February 1, 2024 Corrects Entry 2");
    await shows("Total 350.00 350.00");
  });

  test("a figure on a statement shows its lines", async () => {
    await openScreen(bench, "Reports");
    await button(bench, /^Profit and loss Revenue/).click();
    await field("To").fill("");
    await press("Enter");
    await says("A date is missing");
    await field("To").fill("Dec 31 2024");
    expect(await bench.pane.getByText("A date is missing").count()).toBe(0);
    await button(bench, "Run report").click();
    await says("The report is on the sheet");
    const { name } = (await bench.sheets()).find(({ isActive }) => isActive);
    await bench.select(await addressOf(name, "Rent"));
    await shows("Rent 350.00 Debits 650.00 Credits 300.00 3 lines");
  });

  const memosInLines = async () => (await bench.cells("Lines")).slice(5).map((cells) => cells[13]);

  test("the lines are made into a table", async () => {
    await openScreen(bench, "Lines for PivotTables");
    await button(bench, "Make the Lines sheet").click();
    await says("Made the Lines sheet");
    expect((await memosInLines()).slice(0, 2)).toEqual(["Cakes sold", "Cakes sold"]);
  });

  test("Post drafts on the ribbon takes the good ones, and the statement goes stale", async () => {
    await bench.paste("Drafts!A4", [
      ["2024-02-10", "Paper", "6090", "20", ""],
      ["", "", "1010", "", "20"],
      ["2024-02-11", "Pens", "6090", "8", ""],
      ["", "", "1010", "", "7"],
    ]);
    await bench.ribbon("Post drafts");
    await says("Posted 1 entry. 1 draft stays on the sheet.");
    await shows("Rows 6–7: Pens Debits exceed credits by 1.00.");

    await openScreen(bench, "Reports");
    await shows("Out of date");
    await button(bench, "Run again").click();
    await shows("Up to date");
  });

  test("Home says that the Lines sheet is out of date too, and a refresh brings in the posting", async () => {
    await openScreen(bench, "Home");
    await bench.pane.getByText("The sheet “Lines” is out of date").click();
    await shows("Out of date The books have changed");
    expect(await memosInLines()).not.toContain("Paper");
    await button(bench, "Refresh").click();
    await says("To update your PivotTables");
    await shows("Nothing has been recorded since it was refreshed.");
    expect((await memosInLines()).slice(-2)).toEqual(["Paper", "Paper"]);
    expect(await faultsOf(bench)).toEqual([]);
  });

  test("a foreign line is booked at its rate, and the difference is filled in", async () => {
    await openScreen(bench, "Post");
    await fillEntry(bench, {
      date: "Feb 12 2024",
      memo: "Paris wire",
      lines: [
        ["savings", "", ""],
        ["checking", "", ""],
      ],
    });
    await button(bench, "More for line 1").click();
    await bench.pane.getByRole("menuitem", { name: "Use a foreign currency" }).click();
    await field("Currency").fill("EUR");
    await press("Tab");
    await field("Foreign amount").fill("10,50");
    await field("Rate, in USD for one").fill("1.1");
    await button(bench, "Fill in the difference").click();
    await button(bench, "Post entry").click();
    await button(bench, "Open it").click();
    await shows("1020 Savings 10.50 EUR at 1.1 11.55 1010 Checking 11.55");
  });

  test("an account is added and renamed", async () => {
    await openScreen(bench, "Accounts");
    await button(bench, "Add an account").click();
    await field("Code").fill("6100");
    await field("Name").fill("Flour");
    expect(await refusalBeside(field("Code"))).toContain("The code 6100 already belongs to “Rent”");
    await field("Code").fill("6555");
    await button(bench, "Add the account").click();
    await button(bench, /^6555 Flour/).click();
    await button(bench, "Edit").click();
    await field("Name").fill("Flour and sugar");
    await button(bench, "Save").click();
    await shows("6555 Flour and sugar Balance today 0.00");
  });

  test("an account under Cash and bank is cash, and its emptied parent leaves Save in reach", async () => {
    await openScreen(bench, "Accounts");
    await button(bench, "Add an account").click();
    await field("Code").fill("1040");
    await field("Name").fill("Reserve");
    await pickIn(bench, "Subaccount of", "cash and");
    expect([await field("Type").inputValue(), await field("Cash flow").inputValue()]).toEqual([
      "asset",
      "cash",
    ]);
    await press("Control+Enter");

    await button(bench, /^1040 Reserve/).click();
    await button(bench, "Edit").click();
    await field("Subaccount of").click();
    await press("Delete");
    await press("Tab");
    expect(await field("Subaccount of").inputValue()).toBe("");
    expect(await bench.pane.getByRole("listbox").count()).toBe(0);
    await button(bench, "Save").click();
    await says("The account is changed.");
  });

  test("an asset that is named like a bank account starts out as cash, and is asked about if it isn't", async () => {
    await openScreen(bench, "Home");
    await openScreen(bench, "Accounts");
    await button(bench, "Add an account").click();
    await field("Code").fill("1700");
    await field("Name").fill("Business savings");
    await field("Type").selectOption("asset");
    expect(await field("Cash flow").inputValue()).toBe("cash");
    await field("Cash flow").selectOption("");
    await press("Control+Enter");
    await bench.pane.getByText("is named like a bank account but isn't marked as cash").waitFor();
    await button(bench, "Go ahead anyway").click();
    await says("Added 1700 Business savings.");
  });

  test("a loan starts out as long-term, and one without a section is proposed for review", async () => {
    await button(bench, "Add an account").click();
    await field("Code").fill("2750");
    await field("Name").fill("Oven loan");
    await field("Type").selectOption("liability");
    expect(await field("Section").inputValue()).toBe("longTermLiability");
    await field("Section").selectOption("");
    await field("Cash flow").selectOption("");
    await button(bench, "Add the account").click();
    await says("Added 2750 Oven loan.");

    await button(bench, "Sections").click();
    await shows(/Check these \(1\) 2750 Oven loan .* It is current if all of it is due within a year/);
    await field("2750 Oven loan").selectOption("currentLiability");
    await shows("Its cash flow will be set to financing.");
    await button(bench, "Save the sections").click();
    await button(bench, /^2750 Oven loan/).click();
    await shows("Type Liability, financing Section Current liabilities");
  });

  test("an entry that waits for Excel is posted once, wherever the user goes meanwhile", async () => {
    const lines = [
      ["1040", "40", ""],
      ["1010", "", "40"],
    ];
    await openScreen(bench, "Post");
    await fillEntry(bench, { date: "Feb 14 2024", memo: "To reserve", lines });
    await bench.page.evaluate(() => window.workbench.host.user.beginCellEdit());
    await press("Control+Enter");
    await openScreen(bench, "Journal");
    await openScreen(bench, "Post");
    await field("Memo").press("x");
    expect(await field("Memo").inputValue()).toBe("To reserve");
    await field("Memo").press("Control+Enter");
    await bench.page.evaluate(() => window.workbench.host.user.endCellEdit());
    await says("dated Feb 14, 2024.");
    expect(await field("Memo").inputValue()).toBe("");

    await openScreen(bench, "Journal");
    await field("Search").fill("to reserve");
    await shows("1 entry, last posted first");
  });

  test("an entry is made recurring, and is due in a month that has no entries", async () => {
    await button(bench, /^To reserve/).click();
    await button(bench, "Make recurring").click();
    await shows("Its first dates: Mar 14, 2024; Apr 14, 2024");
    await field("Name").fill("");
    await press("Control+Enter");
    expect(await refusalBeside(field("Name"))).toBe("Name is blank. Fill it in.");
    await bench.page.keyboard.type("Saving");
    await press("Control+Enter");
    await says("The recurring entry is added.");
    await openScreen(bench, "Home");
    await shows("Recurring entries are due 1 entry for 40.00, through Mar 31, 2024.");
  });

  test("a lock refuses a reversal until it is lifted with a reason", async () => {
    await openScreen(bench, "Periods");
    await button(bench, "Lock…").click();
    await field("Reason to go ahead").fill("Nothing to review");
    await button(bench, "Lock").click();
    await says("Locked through February 29, 2024.");

    await openScreen(bench, "Journal");
    await field("Search").fill("paper");
    await button(bench, /^Paper/).click();
    await button(bench, "Reverse").click();
    expect(await field("Date").inputValue()).toBe("Mar 1, 2024");
    await field("Date").fill("Feb 10 2024");
    await button(bench, "Post the reversal").click();
    expect(await refusalBeside(field("Date"))).toContain("locked through February 29, 2024");

    await button(bench, "Cancel").click();
    await button(bench, "Correct").click();
    await field("Memo").fill("Paper and ink");
    expect(await field("Date").inputValue()).toBe("Mar 1, 2024");

    await openScreen(bench, "Periods");
    await button(bench, "Unlock…").click();
    await field("Reason").fill("Late invoice");
    await button(bench, "Unlock").click();
    await shows("Unlocked after Jan 31, 2024 Late invoice");

    await openScreen(bench, "Journal");
    await button(bench, /^Paper/).click();
    await button(bench, "Correct").click();
    const typed = ["Memo", "Date", /^Reverse entry \d+ on/].map((label) => field(label).inputValue());
    expect(await Promise.all(typed)).toEqual(["Paper and ink", "Feb 10, 2024", "Feb 10, 2024"]);
    await openScreen(bench, "Periods");
  });

  test("a close is previewed and confirmed, and only of a period that has ended", async () => {
    await button(bench, "Final year-end close…").click();
    await field("Close through").fill("Dec 31 2999");
    await button(bench, "Make the final close…").click();
    expect(await refusalBeside(field("Close through"))).toContain("hasn't ended");
    await field("Close through").fill("Dec 31 2024");
    await field("Reason to go ahead").fill("The CPA has finished");
    await shows("Retained earnings 630.00 Total 1,000.00 1,000.00");
    await button(bench, "Make the final close…").click();
    expect(await refusalBeside(field("Type FINAL to confirm"))).toContain(
      "To close a month, lock it instead",
    );
    await field("Type FINAL to confirm").fill("final");
    await button(bench, "Make the final close…").click();
    await answer("Close for good");
    await shows("Final close Through December 31, 2024");
    expect(await faultsOf(bench)).toEqual([]);
  });

  test("an edit made while the add-in was off is named, and nothing can be posted", async () => {
    const address = await addressOf("Journal", "Cakes sold", "Debit");
    await bench.unprotect("Journal");
    await bench.page.evaluate((cell) => {
      const restarted = window.workbench.restartAddin();
      window.workbench.host.user.type("Journal", cell, "9");
      return restarted;
    }, address.split("!")[1]);
    await shows("The books don't verify");
    await shows(`Journal, row ${address.match(/\d+$/)[0]}:`);
    expect(await button(bench, "Post").count()).toBe(0);
    expect(await faultsOf(bench)).toEqual([]);
  });
});
