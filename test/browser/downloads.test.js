import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { strFromU8 } from "fflate";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { ROOT } from "../../scripts/paths.js";
import { fileOfText } from "../../src/interchange/file-text";
import { verdictOn } from "../../src/tasks/audit/verdict";
import { finish } from "../../src/values/progress";
import { readWorkbook } from "../../src/xlsx/read";
import { importScratch } from "../cli/import-scratch";
import { entry, journalAfter, STARTED } from "../support/books";
import { fileOf } from "../support/workbooks";
import { noBrowser, openPane } from "./harness.js";
import { button, helpersFor, openScreen, pickIn } from "./pane-helpers.js";

const { folder } = importScratch();

function paneFilesWith(pattern) {
  return readdirSync(join(ROOT, "taskpane"), { recursive: true })
    .filter(
      (name) => /\.tsx?$/.test(name) && pattern.test(readFileSync(join(ROOT, "taskpane", name), "utf8")),
    )
    .map((name) => name.replaceAll("\\", "/"))
    .sort();
}

test("the pane has one way to download, and each use of it is tried on a Mac", () => {
  expect(paneFilesWith(/createObjectURL|\bdownload\s*=/)).toEqual(["kit/download.tsx"]);
  const triedInTheirOwnTests = ["form1099/tin-file.tsx", "pack/make.tsx", "package/package.tsx"];
  const triedHere = [
    "check/check.tsx",
    "export/export.tsx",
    "kit/new-workbook.tsx",
    "signatures/own-key.tsx",
    "verify/seals.tsx",
  ];
  expect(paneFilesWith(/<Download\b/)).toEqual([...triedInTheirOwnTests, ...triedHere].sort());
});

describe.skipIf(noBrowser)("on a Mac that loses downloads, the second way gives", () => {
  let bench;
  beforeAll(async () => {
    const file = join(folder, "closed.xlsx");
    const rent = entry("2025-03-01", "6000", "1000", "900", { memo: "March rent" });
    writeFileSync(file, fileOf(journalAfter([...STARTED, rent, { do: "close", through: "2025-12-31" }])));
    bench = await openPane({ file, conditions: { mac: true } });
  });
  afterAll(() => bench?.close());

  const { field, shows } = helpersFor(() => bench);
  const press = (name) => button(bench, name).click();

  /** What the saving page would be given, once the download of that button has been lost. */
  async function bytesBehind(label) {
    await bench.page.evaluate(() => navigator.clipboard.writeText(""));
    await press(label);
    await shows("on a Mac it may not have");
    await press("Copy the file");
    const copied = () => bench.page.evaluate(() => navigator.clipboard.readText());
    await expect.poll(copied).not.toBe("");
    const { name, bytes } = fileOfText(await copied());
    expect(await bench.page.evaluate(() => window.workbench.lostDownloads.splice(0))).toEqual([name]);
    return bytes;
  }
  const textBehind = async (label) => strFromU8(await bytesBehind(label));

  test("an export", async () => {
    await openScreen(bench, "Export");
    await press("Make the export");
    expect(await textBehind("Download")).toContain("March rent");
  });

  test("a balance's proof", async () => {
    await openScreen(bench, "Verify and compare");
    await pickIn(bench, "Account", "1000");
    expect(await textBehind("Save the proof")).toContain("2025-12-31");
  });

  test("a key's backup", async () => {
    await openScreen(bench, "Signing keys");
    await press("Make a key…");
    await field("Name").fill("Ann Lee");
    for (const label of ["Passphrase", "Passphrase again"]) await field(label).fill("gravel lantern orchard");
    await press("Make the key");
    expect(JSON.parse(await textBehind("Save the backup")).verifier).toMatch(/^Ann-Lee\+/);
  });

  test("the trial file of Check this Excel", async () => {
    await openScreen(bench, "Check this Excel");
    expect(await textBehind("Try a download")).toBe("This download arrived.\n");
  });

  test("the workbook that a roll-forward makes", async () => {
    await openScreen(bench, "Roll forward");
    await press("Roll forward…");
    await bench.pane.evaluate(
      () => (window.Excel.createWorkbook = () => Promise.reject(new Error("No window"))),
    );
    await bench.pane.getByRole("alertdialog").getByRole("button", { name: "Roll forward" }).click();
    const next = readWorkbook(await bytesBehind("Download it instead"));
    expect(finish(verdictOn(next, [])).status).toBe("verified");
  });
});
