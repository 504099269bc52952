import { describe, expect, test } from "vitest";
import { sampleCompany } from "../../src/starters/sample";
import { ownSheets } from "../../src/sheets/own-sheets";
import { writeWorkbook } from "../../src/xlsx/write";
import { importScratch } from "../cli/import-scratch";
import { entry, journalAfter, STARTED } from "../support/books";
import { roll } from "../tasks/rollover/support";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { noBrowser, openPane } from "./harness.js";
import { button, openScreen, screenText } from "./pane-helpers.js";

const { folder, wb } = importScratch();

describe.skipIf(noBrowser)("the pane, under its content security policy", () => {
  test("rolls the sample company forward", async () => {
    const { tip, rows } = journalAfter([
      sampleCompany(),
      { do: "close", through: "2025-12-31", into: "members" },
    ]);
    const file = join(folder, "closed.xlsx");
    writeFileSync(file, writeWorkbook(ownSheets(tip, rows)));
    const bench = await openPane({ file });
    try {
      const blocked = [];
      bench.page.context().on("console", (message) => {
        if (message.text().includes("Content Security Policy")) blocked.push(message.text());
      });
      await bench.restartAddin();
      await openScreen(bench, "Roll forward");
      await button(bench, "Roll forward…").click();
      const dialog = bench.pane.getByRole("alertdialog");
      const next = await bench.newTab(() => dialog.getByRole("button", { name: "Roll forward" }).click());
      await bench.pane.getByText("This workbook is retired").waitFor();
      await next.pane.getByText("Verified").first().waitFor();
      await bench.save(join(folder, "old.xlsx"));
      await next.save(join(folder, "new.xlsx"));
      expect(wb("verify", "new.xlsx", "--previous", "old.xlsx").stdout).toContain(
        "new.xlsx follows old.xlsx",
      );

      expect(await button(next, "The year before").getAttribute("aria-disabled")).toBe("true");
      await openScreen(next, "1099s");
      await expect.poll(() => screenText(next)).toContain("2026");
      expect(await screenText(next)).not.toContain("2025");
      await openScreen(next, "Accounts");
      await next.pane.getByLabel("Balances as of").fill("2025-12-15");
      await next.pane.getByLabel("Balances as of").press("Tab");
      await expect
        .poll(() => screenText(next))
        .toContain("For December 15, 2025, open the earlier workbook.");
      expect(await screenText(next)).not.toContain("Assets");

      await openScreen(next, "Periods");
      await button(next, "Lock…").click();
      await next.pane.getByLabel("Lock through").fill("2025-11-30");
      await next.pane.getByLabel("Lock through").press("Tab");
      await button(next, "Lock").click();
      await expect.poll(() => screenText(next)).toContain("already closed through December 31, 2025");
      expect(await screenText(next)).not.toContain("checklist of");

      await openScreen(next, "Periods");
      await next.pane.getByText("Closed too early?").click();
      await expect.poll(() => screenText(next)).toContain("Open that workbook, and choose Periods");

      await openScreen(next, "Projects");
      await next.pane.getByText("Courtyard").first().click();
      await button(next, /profit and loss/i).click();
      await expect.poll(async () => JSON.stringify(await next.cells())).toContain("Profit and Loss to Date");

      await openScreen(next, "Verify and compare");
      const choose = (label, path) => next.pane.getByLabel(label, { exact: true }).setInputFiles(path);
      await choose("Compare with a file…", file);
      await next.pane.getByText("can't be compared without the retired workbook").waitFor();
      await choose("Add the retired workbook…", join(folder, "old.xlsx"));
      await next.pane.getByText("This workbook follows old.xlsx").waitFor();
      expect(blocked).toEqual([]);
    } finally {
      await bench.close();
    }
  }, 240_000);

  test("shows a payee's whole calendar year after a roll-forward at June 30", async () => {
    const [create, ...chart] = STARTED;
    const { rolled } = roll(
      journalAfter([
        { ...create, fiscalYearStart: "07-01" },
        ...chart,
        { do: "addParty", name: "Ash Painting", roles: ["contractor"], form1099: "NEC" },
        entry("2025-03-01", "6000", "1000", "900", { party: "Ash Painting", memo: "Spring painting" }),
        { do: "close", through: "2025-06-30" },
      ]),
    );
    const file = join(folder, "july.xlsx");
    writeFileSync(file, writeWorkbook(ownSheets(rolled.tip, rolled.rows)));
    const bench = await openPane({ file });
    try {
      await openScreen(bench, "1099s");
      await bench.pane.getByRole("list", { name: "Payees" }).getByText("Ash Painting").click();
      await expect.poll(() => screenText(bench)).toMatch(/Payments in 2025 Spring painting.*900\.00/);
      await openScreen(bench, "Export");
      await expect.poll(() => screenText(bench)).toContain("Only some of the entries through June 30, 2025");
    } finally {
      await bench.close();
    }
  });
});
