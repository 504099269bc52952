import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { importScratch } from "../cli/import-scratch";
import { entry, journalAfter, STARTED } from "../support/books";
import { format1Before } from "../support/format-1";
import { fileOf } from "../support/workbooks";
import { noBrowser, openPane } from "./harness.js";
import { button, faultsOf, fillEntry, openScreen, screenText } from "./pane-helpers.js";

const { folder } = importScratch();

describe.skipIf(noBrowser)("format-1 books in the pane", () => {
  test("asks before the first record, from the ribbon or a form, and keeps what was typed", async () => {
    const file = join(folder, "format-1.xlsx");
    writeFileSync(file, format1Before("close"));
    const bench = await openPane({ file });
    try {
      // These books take only dates in 2027, which would be questioned until they have come.
      await bench.page.clock.setSystemTime("2027-06-30T12:00:00");
      const question = bench.pane.getByRole("alertdialog", { name: "Mark this workbook as format 2?" });
      const answer = (name) => question.getByRole("button", { name }).click();
      const journal = await bench.cells("Journal");
      await openScreen(bench, "Verify and compare");
      await expect.poll(() => screenText(bench)).toContain("Format of these books 1");

      await bench.paste("Drafts!A4", [
        ["2027-06-02", "Sale", "1000", "20", ""],
        ["", "", "4000", "", "20"],
      ]);
      const drafts = await bench.cells("Drafts");
      await bench.ribbon("Post drafts");
      await answer("Cancel");
      await bench.pane.getByText("Nothing was recorded.").waitFor();
      expect(await bench.cells("Drafts")).toEqual(drafts);

      await bench.ribbon("New entry");
      const lines = [
        ["6000", "350", ""],
        ["1000", "", "350"],
      ];
      await fillEntry(bench, { date: "2027-06-01", memo: "June rent", lines });
      await bench.pane.locator("[type=submit]").click();
      await question.getByText("Nothing already recorded changes.").waitFor();
      expect(await faultsOf(bench)).toEqual([]);
      await answer("Cancel");
      await bench.pane.getByText("Nothing was recorded.").waitFor();
      expect(await bench.pane.getByLabel("Memo", { exact: true }).inputValue()).toBe("June rent");
      expect(await bench.cells("Journal")).toEqual(journal);

      await bench.pane.locator("[type=submit]").click();
      await answer("Mark as format 2");
      await bench.pane.getByText(/^Posted entry/).waitFor();
      await bench.ribbon("Post drafts");
      await bench.pane.getByText("Posted 1 entry.").waitFor();
      const kinds = (await bench.cells("Journal")).slice(journal.length).map(([, kind]) => kind);
      expect(kinds).toEqual(["upgrade", "entry", "entry", "entry", "entry"]);

      await openScreen(bench, "Verify and compare");
      await button(bench, "Verify").click();
      await expect.poll(() => screenText(bench)).toMatch(/Format of these books 2 .*Verified/);
    } finally {
      await bench.close();
    }
  });

  test("the question takes the focus when it follows another, and a refusal is forgotten on the next try", async () => {
    const file = join(folder, "closed.xlsx");
    const commands = [
      ...STARTED,
      entry("2025-03-01", "1000", "4000", "5"),
      { do: "close", through: "2025-12-31" },
    ];
    writeFileSync(file, fileOf(journalAfter(commands, 1)));
    const bench = await openPane({ file });
    try {
      const dialog = (name) => bench.pane.getByRole("alertdialog", { name });
      const question = dialog("Mark this workbook as format 2?");
      async function rollForward() {
        await button(bench, "Roll forward…").click();
        await dialog("Retire this workbook?").getByRole("button", { name: "Roll forward" }).click();
        await question.waitFor();
      }
      await openScreen(bench, "Roll forward");
      await rollForward();
      await expect.poll(() => bench.pane.evaluate(() => document.activeElement.textContent)).toBe("Cancel");
      await bench.page.keyboard.press("Escape");
      await bench.pane.getByText("Nothing was recorded.").waitFor();

      await rollForward();
      await bench.newTab(() => question.getByRole("button", { name: "Mark as format 2" }).click());
      await bench.pane.getByText("Look for the new workbook").waitFor();
      expect(await bench.pane.getByText("Nothing was recorded.").count()).toBe(0);
    } finally {
      await bench.close();
    }
  });
});
