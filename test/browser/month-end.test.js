import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { noBrowser, openPane } from "./harness.js";
import { button, faultsOf, fillEntry, helpersFor, openScreen, startBooks } from "./pane-helpers.js";

describe.skipIf(noBrowser)("month-end postings in the pane", () => {
  let bench;
  beforeAll(async () => {
    bench = await openPane();
    await startBooks(bench, "Test Press");
    await openScreen(bench, "Post");
    const lines = [
      ["1510", "1200", ""],
      ["1400", "600", ""],
    ];
    await fillEntry(bench, { date: "2024-01-01", memo: "Press", lines });
    await fill({ "Account 3": "1010", "Credit 3": "1800" });
    await press("Post entry");
    await bench.pane.getByRole("contentinfo").getByText("Posted entry 1").waitFor();
  });
  afterAll(() => bench?.close());

  const press = (name) => button(bench, name).click();
  const { shows } = helpersFor(() => bench);

  async function fill(values) {
    for (const [label, text] of Object.entries(values)) {
      const input = bench.pane.getByLabel(label, { exact: true }).first();
      await input.fill(text);
      await input.press((await input.getAttribute("role")) === "combobox" ? "Enter" : "Tab");
    }
  }

  test("an asset is added from its purchase, depreciated and sold", async () => {
    await openScreen(bench, "Fixed assets");
    await press("Add an asset");
    await fill({ "Cost account": "1510", "Acquired by entry": "press", "Life in months": "12" });
    expect(await faultsOf(bench)).toEqual([]);
    await press("Add asset");
    await shows("1 entry for 100.00, through Jan 31, 2024");
    await press("Review");
    await press("Post depreciation");
    await press(/^Press.*1,100\.00/);
    await press("Dispose");
    await fill({ "Sold or scrapped on": "2024-04-15", Proceeds: "0" });
    await shows("Will post 2 entries");
    await press("Post disposal");
    await shows("loss of 850.00.");
  });

  test("a correction doesn't offer the gain account for the proceeds, and asks if it is chosen", async () => {
    await press(/^Correct disposal/);
    await shows("Will post 4 entries");
    expect(await bench.pane.getByLabel("Proceeds went to", { exact: true }).first().inputValue()).toBe("");
    await fill({ Proceeds: "900", "Proceeds went to": "4920" });
    await press("Post correction");
    const dialog = bench.pane.getByRole("alertdialog");
    expect(await dialog.innerText()).toContain("The proceeds of 900.00 go to 4920 Gain or loss on disposals");
    expect(await faultsOf(bench)).toEqual([]);
    await expect.poll(() => bench.pane.locator(":focus").innerText()).toBe("Cancel");
    await bench.pane.locator(":focus").press("Enter");
    await dialog.waitFor({ state: "hidden" });
    await fill({ "Proceeds went to": "1010" });
    await press("Post correction");
    await shows("Proceeds of 900.00, for a gain of 50.00.");
  });

  test("a prepaid is scheduled from its payment, and run for each month due", async () => {
    await openScreen(bench, "Prepaids and deferrals");
    await press("Add a schedule");
    await fill({ "Prepaid account": "1400", "Paid or billed by entry": "press", "Expense account": "6050" });
    await press("Add schedule");
    await shows("4 entries for 200.00, through Apr 30, 2024");
    await press("Review");
    await press("Post entries");
    await shows("1400 Prepaid expenses Agrees 400.00");

    await press("Add a schedule");
    await fill({ "Prepaid account": "1400" });
    await bench.pane.getByRole("combobox", { name: "Paid or billed by entry" }).fill("press");
    await bench.page.keyboard.press("Tab");
    await shows("is already used in full by the schedule");
  });
});
