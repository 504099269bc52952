import { describe, expect, test } from "vitest";
import { noBrowser, openPane } from "./harness.js";
import { button, faultsOf, helpersFor, openScreen, screenText, startBooks } from "./pane-helpers.js";

const HEADINGS = "Date,Description,Amount,Source Account";

describe.skipIf(noBrowser)("reading a bank's file, in the pane", () => {
  test("what is open is asked and remembered, and lines that don't tie wait for a yes", async () => {
    const bench = await openPane();
    const { field, shows } = helpersFor(() => bench);
    const choose = (name, ...rows) =>
      bench.pane
        .getByLabel(/^Choose (a|another) file$/)
        .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(rows.join("\n")) });
    try {
      await startBooks(bench, "Test Bakery");
      await openScreen(bench, "Bank files");
      await choose(
        "march.csv",
        HEADINGS,
        "2024-03-13,Paper Barn,65.00,Credit",
        "2024-03-14,Deli,40.00,Checking",
      );
      await shows("“Paper Barn” is written as 65.00");
      await button(bench, "Money out").click();
      await field("Which of the file's accounts?").selectOption({ label: "Checking, 1 line" });
      expect(await faultsOf(bench)).toEqual([]);
      await button(bench, "Add 1 line to Drafts").click();
      await shows("Added 1 line to Drafts");

      const april = [
        "2024-04-13,Fuel,7.00,Credit",
        "2024-04-14,Mill,1.00,Checking",
        "2024-04-15,Farm,2.00,Checking",
      ];
      await choose("april.csv", HEADINGS, ...april);
      await shows("Money out (3.00)");

      await choose(
        "may.csv",
        "Date,Description,Debit,Credit,Balance",
        "2024-05-13,Mill,1.00,,99.00",
        "2024-05-14,Farm,2.00,,90.00",
      );
      await shows("running balance is 90.00, but its lines give 97.00");
      expect(await screenText(bench)).not.toContain("to Drafts");
      await button(bench, "Use the lines anyway").click();
      await shows("Add 2 lines to Drafts");

      await choose("june.csv", "2024-06-13,Mill,1.00,", "2024-06-14,Sale,,5.00");
      await shows("No heading says which column holds the amount");
      await field("Or money in").selectOption("Column D");
      await field("And money out").selectOption("Column C");
      await shows("Money in 5.00");

      await choose("july.txt", "!Type:Bank", "D7/2'24", "T-4.00", "PMill", "^");
      await button(bench, "Month first: July 2, 2024").click();
      await shows("Money out (4.00)");
    } finally {
      await bench.close();
    }
  });
});
