import { describe, expect, test } from "vitest";
import { noBrowser, openPane } from "./harness.js";
import { button, faultsOf, fillEntry, helpersFor, openScreen, startBooks } from "./pane-helpers.js";

const JANUARY = {
  name: "january.csv",
  mimeType: "text/csv",
  buffer: Buffer.from(`Date,Description,Amount,Running Bal.
01/06/2024,DEPOSIT,"1,000.00","1,000.00"
01/15/2024,MONTHLY FEE 0115,-2.75,997.25
01/15/2024,MONTHLY FEE 0115,-2.75,994.50`),
};

describe.skipIf(noBrowser)("the bank, in the pane", () => {
  test("a file comes in once, the month reconciles, and a late entry is flagged", async () => {
    const bench = await openPane();
    const { field, shows, says } = helpersFor(() => bench);
    async function post(date, debit, credit, amount) {
      await openScreen(bench, "Post");
      await fillEntry(bench, {
        date,
        memo: "By hand",
        lines: [
          [debit, amount, ""],
          [credit, "", amount],
        ],
      });
      await bench.page.keyboard.press("Control+Enter");
      await says(`dated ${date}`);
    }
    try {
      await startBooks(bench, "Test Bakery");
      await post("Jan 5, 2024", "1010", "4010", "1000");
      await post("Jan 28, 2024", "6100", "1010", "100");

      await openScreen(bench, "Bank files");
      await field("Choose a file").setInputFiles(JANUARY);
      await bench.pane.getByRole("checkbox", { name: /May be entry 1/ }).click();
      await button(bench, "Add a rule for MONTHLY FEE 0115").first().click();
      await bench.pane.getByRole("combobox", { name: "Book it to" }).fill("6030");
      await bench.page.keyboard.press("Tab");
      await button(bench, "Add the rule").click();
      await shows("by the rule “monthly fee”");
      expect(await faultsOf(bench)).toEqual([]);
      await button(bench, "Add 2 lines to Drafts").click();
      await shows("Added 2 lines to Drafts");
      await field("Choose a file").setInputFiles(JANUARY);
      await shows("Every line of this file was imported before.");
      await openScreen(bench, "Drafts");
      await button(bench, "Post 2 drafts").click();
      await says(/^Posted 2/);

      await openScreen(bench, "Reconcile");
      await button(bench, /^1010 Checking/).click();
      await field("Statement date").fill("Jan 31, 2024");
      await field("Ending balance").fill("994.50");
      await shows("Difference 994.50");
      await bench.page.keyboard.press("Enter");
      expect(await bench.pane.locator(":focus").getAttribute("type")).toBe("checkbox");
      await button(bench, "Auto-match").click();
      await shows("Difference 0.00");
      expect(await faultsOf(bench)).toEqual([]);
      await button(bench, "Finish").click();
      await button(bench, "Report").click();
      await says(/^The report is on/);
      const amounts = (await bench.cells()).map((row) => row[4]);
      expect(amounts).toEqual(expect.arrayContaining([994.5, 100]));

      await post("Jan 20, 2024", "6100", "1010", "7");
      await openScreen(bench, "Home");
      await button(bench, /^1 entry is dated into a reconciled span/).click();
      await shows("1 line posted into the reconciled span");
    } finally {
      await bench.close();
    }
  });
});
