import { describe, expect, test } from "vitest";
import { createModel } from "../../dev/host/model.js";
import { saveModel } from "../../dev/host/node.js";
import { sampleCompany } from "../../src/starters/sample";
import { ownSheets } from "../../src/sheets/own-sheets";
import { writeWorkbook } from "../../src/xlsx/write";
import { readAddIns } from "../../src/xlsx/add-ins";
import { importScratch } from "../cli/import-scratch";
import { entry, journalAfter, STARTED } from "../support/books";
import { roll } from "../tasks/rollover/support";
import { randomBytes } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { noBrowser, openPane } from "./harness.js";
import { button, openScreen, screenText } from "./pane-helpers.js";

const { folder, wb } = importScratch();

/** The parts of an add-in that starts with the workbook, and keeps those texts there as settings. */
async function addInsHolding(...texts) {
  const addIns = readAddIns(await saveModel(Object.assign(createModel(), { startupBehavior: "load" })));
  const properties = texts.map((text, index) => `<we:property name="${index}" value="${text}"/>`);
  const setting = `<we:properties>${properties.join("")}</we:properties>`;
  const extensions = addIns.extensions.map(({ id, xml }) => ({
    id,
    xml: xml.replace("<we:properties/>", setting),
  }));
  return { ...addIns, extensions };
}

describe.skipIf(noBrowser)("the pane, under its content security policy", () => {
  test("rolls the sample company forward", async () => {
    const { tip, rows } = journalAfter([
      sampleCompany(),
      { do: "close", through: "2025-12-31", into: "members" },
    ]);
    const file = join(folder, "closed.xlsx");
    writeFileSync(file, writeWorkbook(ownSheets(tip, rows), await addInsHolding()));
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
      expect(await next.page.evaluate(() => window.workbench.model.startupBehavior)).toBe("load");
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

  test("on the web, says before retiring that the new workbook is too large to open, and offers it as a file", async () => {
    const { tip, rows } = journalAfter([
      ...STARTED,
      entry("2025-03-01", "6000", "1000", "900"),
      { do: "close", through: "2025-12-31" },
    ]);
    // Far quicker than the 15,000 rows that would make it as large.
    const addIns = await addInsHolding(...[1, 2].map(() => randomBytes(1_850_000).toString("base64")));
    const large = Buffer.from(writeWorkbook(ownSheets(tip, rows), addIns)).toString("base64");
    writeFileSync(join(folder, "small.xlsx"), writeWorkbook(ownSheets(tip, rows)));
    const bench = await openPane({ file: join(folder, "small.xlsx"), conditions: { web: true } });
    try {
      await bench.page.evaluate(
        (file) => window.workbench.host.faults.giveFile(Uint8Array.fromBase64(file)),
        large,
      );
      await openScreen(bench, "Roll forward");
      await button(bench, "Roll forward…").click();
      await bench.pane.getByRole("alertdialog").getByText("too large for Excel on the web").waitFor();
      expect(await bench.cells("Journal")).toHaveLength(rows.length + 1);
      await button(bench, "Roll forward, to download").click();
      // downloads.test.js holds that button to give a workbook that verifies.
      await button(bench, "Download it instead").waitFor();
      expect(await screenText(bench)).toMatch(/Excel didn't open the new workbook.*Make it again/);
    } finally {
      await bench.close();
    }
  });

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
