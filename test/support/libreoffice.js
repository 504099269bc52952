import { execFile, spawnSync } from "node:child_process";
import { mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { test } from "vitest";

const isInstalled = spawnSync("soffice", ["--version"]).status === 0;
const mustRun = isInstalled || process.env.CI === "true";
if (!mustRun)
  console.warn("\n*** LibreOffice (soffice) was not found. The tests that need it are SKIPPED. ***\n");

/** `test`, skipped without LibreOffice. In CI it runs regardless, and so fails. */
export const testWithLibreOffice = test.skipIf(!mustRun);

/** Without this setting, LibreOffice keeps the results that a file has stored. */
const ALWAYS_RECALCULATE = `<?xml version="1.0" encoding="UTF-8"?>
<oor:items xmlns:oor="http://openoffice.org/2001/registry">
  <item oor:path="/org.openoffice.Office.Calc/Formula/Load">
    <prop oor:name="OOXMLRecalcMode" oor:op="fuse"><value>0</value></prop>
  </item>
</oor:items>`;

/** Each of the workbooks as LibreOffice saves it. It starts once for them all. */
async function convertAll(workbooks, format, { recalculates } = {}) {
  const folder = await mkdtemp(join(tmpdir(), "wb-soffice-"));
  try {
    const inputs = workbooks.map((_, index) => join(folder, `book${index}.xlsx`));
    await Promise.all(inputs.map((input, index) => writeFile(input, workbooks[index])));
    if (recalculates) {
      await mkdir(join(folder, "profile", "user"), { recursive: true });
      await writeFile(join(folder, "profile", "user", "registrymodifications.xcu"), ALWAYS_RECALCULATE);
    }
    // With a profile of its own, it doesn't hand the job to a LibreOffice that is already running.
    const profile = `-env:UserInstallation=${pathToFileURL(join(folder, "profile"))}`;
    const job = ["--headless", "--convert-to", format, "--outdir", join(folder, "out"), ...inputs];
    await promisify(execFile)("soffice", [profile, ...job], { timeout: 110_000 + 3000 * inputs.length });
    const ending = format.split(":")[0];
    return await Promise.all(
      inputs.map((_, index) => readFile(join(folder, "out", `book${index}.${ending}`))),
    );
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** An .xlsx file as LibreOffice saves it in a format such as "pdf", "xls" or "csv". */
export async function convert(workbook, format, how) {
  const [converted] = await convertAll([workbook], format, how);
  return converted;
}

export function resaveAll(workbooks) {
  return convertAll(workbooks, "xlsx");
}

export function resave(workbook) {
  return convert(workbook, "xlsx");
}

/** Saved again, with every formula worked out afresh. */
export function recalculate(workbook) {
  return convert(workbook, "xlsx", { recalculates: true });
}
