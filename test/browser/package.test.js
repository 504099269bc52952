import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { verdictOn } from "../../src/tasks/audit/verdict";
import { finish } from "../../src/values/progress";
import { readWorkbook } from "../../src/xlsx/read";
import { noBrowser, openPane } from "./harness.js";
import { button, faultsOf, helpersFor, openScreen } from "./pane-helpers.js";

describe.skipIf(noBrowser)("the sample company's package, on a Mac", () => {
  let bench;
  let folder;
  beforeAll(async () => {
    folder = await mkdtemp(join(tmpdir(), "wb-package-"));
    bench = await openPane({ conditions: { mac: true } });
    await button(bench, /^Open the sample company/).click();
    await bench.pane.getByText("This is the sample company").waitFor();
  }, 180_000);
  afterAll(async () => {
    await bench?.close();
    await rm(folder, { recursive: true, force: true });
  });

  const { shows } = helpersFor(() => bench);

  test("the entries are tested, with a chart of first digits", async () => {
    await openScreen(bench, "Test the entries");
    await shows(/Digit Found Expected 1 [\d.]+% 30\.1% .* 9 [\d.]+% 4\.6%/);
    expect(await faultsOf(bench)).toEqual([]);
    await button(bench, /^Reversals after a period's end/).click();
    await shows(/Oct 1, 2025 · Reverses entry \d+, of 2025-09-30/);
  });

  test("its download is lost, and the browser saves a zip whose workbook verifies", async () => {
    await openScreen(bench, "Package for the CPA");
    await bench.pane.getByLabel("As of", { exact: true }).fill("June 30, 2025");
    await button(bench, "Make the package").click();
    await shows(/Ready: \d+ sheets .*entries dated after June 30, 2025/);
    expect(await faultsOf(bench)).toEqual([]);

    const [name, path] = ["Sample Gardens LLC fictional 2025-06-30", join(folder, "package.zip")];
    await button(bench, "Download the zip").click();
    await shows("on a Mac it may not have");
    expect(await bench.page.evaluate(() => window.workbench.lostDownloads)).toEqual([`${name}.zip`]);
    expect(await faultsOf(bench)).toEqual([]);
    expect(await bench.saveThroughBrowser(path)).toBe(`${name}.zip`);
    const files = unzipSync(await readFile(path));
    expect(strFromU8(files["verifier.html"])).toContain("<title>Witness Books verifier</title>");
    const verdict = finish(verdictOn(readWorkbook(files[`${name}.xlsx`]), []));
    expect(verdict).toMatchObject({ status: "verified", unchecked: [] });
    // The CPA needs no add-in, and mustn't be asked to install ours.
    expect(Object.keys(unzipSync(files[`${name}.xlsx`])).join()).not.toContain("webextension");
  });

  test("it opens as a new workbook", async () => {
    const copy = await bench.newTab(() => button(bench, "Open the workbook").click());
    expect((await copy.cells("Cover")).slice(1, 3).map(([title]) => title)).toEqual([
      "Package for the CPA",
      "For the six months ended June 30, 2025",
    ]);
    await copy.close();
  });
});
