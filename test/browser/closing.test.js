import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { noBrowser, openPane } from "./harness.js";
import { button, faultsOf, fillEntry, helpersFor, openScreen } from "./pane-helpers.js";

// The sample company is locked through June, so July is the month to close. Each test goes on from the last.
describe.skipIf(noBrowser)("closing the sample company's books", () => {
  let bench;
  beforeAll(async () => {
    bench = await openPane();
    await button(bench, /^Open the sample company/).click();
    await bench.pane.getByText("This is the sample company").waitFor();
  }, 180_000);
  afterAll(() => bench?.close());

  const { field, shows, says } = helpersFor(() => bench);
  const onChecklist = () => bench.pane.getByRole("heading", { name: "Close checklist" }).waitFor();
  const itemButton = (title, name) =>
    bench.pane.getByRole("listitem").filter({ hasText: title }).getByRole("button", { name, exact: true });
  const statusOnSheet = (title) =>
    expect.poll(async () => (await bench.cells("Close")).find(([label]) => label === title)?.[1]);
  const isSound = async () => expect(await faultsOf(bench)).toEqual([]);

  async function sign(role, name, label = "Sign…") {
    await itemButton(`${role}'s sign-off`, label).click();
    await field("Name").fill(name);
    await button(bench, `Sign as ${role.toLowerCase()}`).click();
    await shows(`Done: ${role}'s sign-off`);
  }

  async function postInJuly(memo, amount, { isAdjusting } = {}) {
    await openScreen(bench, "Post");
    const lines = [
      ["6060", amount, ""],
      ["2200", "", amount],
    ];
    await fillEntry(bench, { date: "Jul 31 2025", memo, lines });
    if (isAdjusting) {
      if (!(await field("Adjusting").isVisible())) await bench.pane.locator("summary").first().click();
      await field("Adjusting").check();
    }
    await button(bench, "Post entry").click();
    await says("dated Jul 31, 2025");
    await openScreen(bench, "Close");
  }

  test("an item of the firm's ties an account to a workpaper's cell, which is read live", async () => {
    await openScreen(bench, "Close");
    expect(await field("Period").inputValue()).toBe("2025-07-31");
    await isSound();
    await button(bench, "Add an item…").click();
    await field("What is to be done").fill("Insurance workpaper");
    await field("Tie an account to a cell of a workpaper").check();
    await bench.pane.getByRole("combobox", { name: "Account" }).fill("1400");
    await bench.page.keyboard.press("Tab");
    await bench.type("Sheet1!B2", "1800");
    await bench.select("Sheet1!B2");
    await button(bench, "Use the selected cell").click();
    await expect.poll(() => field("Cell").inputValue()).toBe("B2");
    await isSound();
    await button(bench, "Add").click();
    // A policy of 3,720.00 from February has six of its twelve months left.
    await shows("Account 1400 differs by 60.00 from 1,800.00 in Sheet1!B2.");
    await bench.type("Sheet1!B2", "1860");
    await shows("Account 1400 agrees with 1,860.00 in Sheet1!B2. Tick it to record that.");
    await itemButton("Insurance workpaper", "Tick").click();
    await shows("Done: Insurance workpaper");
  });

  test("the month is worked through and signed, and the Close sheet follows", async () => {
    await button(bench, "Show the Close sheet").click();
    await expect.poll(() => bench.sheets().then(JSON.stringify)).toContain('"Close"');
    await statusOnSheet("Bill all finished work").toBe("Open");
    for (const title of ["Bill all finished work", "Send statements to overdue customers"]) {
      await itemButton(title, "Tick").click();
      await shows(`Done: ${title}`);
    }
    while ((await button(bench, "Explain…").count()) > 0) {
      await button(bench, "Explain…").first().click();
      await field("Explanation").fill("June is the peak of the season");
      await button(bench, "Record").click();
      await onChecklist();
    }
    await sign("Preparer", "Jordan Example");
    await sign("Reviewer", "Avery Sample");
    await statusOnSheet("Reviewer's sign-off").toBe("Done");
    await isSound();
  });

  test("a late entry lapses the sign-offs and shows what moved, and the month is signed again and locked", async () => {
    await postInJuly("Bookkeeper's late bill", "125.00");
    await statusOnSheet("Reviewer's sign-off").toBe("Lapsed");
    await itemButton("Preparer's sign-off", "See what moved…").click();
    await shows("2200 Accrued expenses balance 0.00 125.00 6060 Legal and accounting year to date");
    await shows("Posted since Bookkeeper's late bill");
    await isSound();
    await button(bench, "Back").click();
    await sign("Preparer", "Jordan Example", "See what moved…");
    await sign("Reviewer", "Avery Sample", "See what moved…");

    await button(bench, "Lock…").click();
    await field("Lock through").waitFor();
    await shows("Nothing on the checklist is open.");
    await button(bench, "Lock").click();
    await says("Locked through July 31, 2025.");
  });

  test("the month is unlocked, with a reason, for an adjusting entry", async () => {
    await button(bench, "Unlock…").click();
    await field("Reason").fill("The CPA's adjustment");
    await button(bench, "Unlock").click();
    await says("Unlocked after June 30, 2025.");
    await postInJuly("Accrue the review fee", "400.00", { isAdjusting: true });
    await shows("Lapsed: Reviewer's sign-off");
    const journal = await bench.cells("Journal");
    expect(journal.find((row) => row.includes("Accrue the review fee"))).toContain("adjusting");
  });

  test("December's runs are posted from its checklist, and the year closes to the members", async () => {
    await field("Period").selectOption("2025-12-31");
    for (const title of ["Recurring entries are posted", "Schedules are posted", "Depreciation is posted"]) {
      await itemButton(title, "Preview and post…").click();
      await shows("Account Debit Credit");
      await button(bench, /^Post \d+ entr/).click();
      await shows(`Done: ${title}`);
    }
    await button(bench, "Final year-end close…").click();
    await shows(/This is not the month-end close .*Still open 1010 Checking/);
    await shows(/Profit \(loss\) closed [\d,.]+ .*3110 Capital, Avery Sample .*3120 Capital, Jordan Example/);
    await button(bench, "Make the final close…").click();
    await shows("Give a reason to go ahead");
    await isSound();
    await field("Reason to go ahead").fill("December's statements are lost");
    await field("Type FINAL to confirm").fill("FINAL");
    await button(bench, "Make the final close…").click();
    await bench.pane.getByRole("alertdialog").getByRole("button", { name: "Close for good" }).click();
    await shows("This period is closed.");

    const record = (await bench.cells("Journal")).find((row) => row.includes("close")).join(" ");
    expect(record).toContain("into the members' capital: December's statements are lost");
    expect(record).toMatch(/"open":\["1010 Checking/);
    await statusOnSheet("Closed through December 31, 2025").toBe("");
    await isSound();
  });

  test("a change to the closed year's cash flows shows them before and after, and needs a reason", async () => {
    const dialog = bench.pane.getByRole("alertdialog");
    await openScreen(bench, "Accounts");
    await button(bench, /Prepaid/)
      .first()
      .click();
    await button(bench, "Edit").click();
    await bench.pane.getByLabel("Cash flow", { exact: true }).selectOption("investing");
    await button(bench, "Save").click();
    await dialog
      .getByRole("row", { name: /^Net cash from investing/ })
      .first()
      .waitFor();
    await dialog.getByRole("button", { name: "Restate" }).click();
    await dialog.getByText("Say why these figures should change.").waitFor();
    await isSound();
    await dialog.getByLabel("Reason for restating").fill("It is a long-term deposit");
    await dialog.getByRole("button", { name: "Restate" }).click();
    await bench.pane.getByRole("contentinfo").getByText("The account is changed.").waitFor();
    const record = (await bench.cells("Journal")).findLast((row) => row.includes("updateAccount"));
    expect(record.join(" ")).toContain('"reason":"It is a long-term deposit"');
  });

  test("an account's new name needs a reason only when it is or was another's", async () => {
    const dialog = bench.pane.getByRole("alertdialog");
    const rename = async (account, name) => {
      await openScreen(bench, "Accounts");
      await button(bench, account).first().click();
      await button(bench, "Edit").click();
      await bench.pane.getByLabel("Name", { exact: true }).fill(name);
      await button(bench, "Save").click();
    };
    await rename(/Checking/, "Main account");
    await button(bench, "Edit").waitFor();
    await rename(/Prepaid/, "Checking");
    await dialog.getByRole("row", { name: /Prepaid.*now named “Checking”/ }).waitFor();
    await dialog.getByLabel("Reason for restating").fill("It was misnamed");
    await dialog.getByRole("button", { name: "Restate" }).click();
    await button(bench, "Edit").waitFor();
    const record = (await bench.cells("Journal")).findLast((row) => row.includes("renameAccount"));
    expect(record.join(" ")).toContain('"reason":"It was misnamed"');
  });
});
