import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { DIST } from "../../scripts/paths.js";
import { exportProof } from "../../src/tasks/audit/proof";
import { checkpointText } from "../../src/journal/checkpoint";
import { packageOf } from "../tasks/package/example";
import { entry, journalAfter, STARTED } from "../support/books";
import { fileOf, statementOf } from "../support/workbooks";
import { launchBrowser } from "./chromium.js";
import { noBrowser } from "./harness.js";

const FIRST = [...STARTED, entry("2026-01-10", "1000", "4000", "900")];
const earlier = journalAfter(FIRST);
const journal = journalAfter([
  ...FIRST,
  entry("2026-01-05", "6000", "1000", "350", { memo: "<img src=x onerror=alert(1)>" }),
  { do: "close", through: "2026-01-31" },
]);

describe.skipIf(noBrowser)("the verifier, opened from a file with no network", () => {
  const trouble = [];
  let browser;
  let page;

  beforeAll(async () => {
    browser = await launchBrowser();
    page = await (await browser.newContext({ offline: true })).newPage();
    await page.goto(pathToFileURL(join(DIST, "addin/verifier.html")).href);
    page.on("request", (request) => trouble.push(request.url()));
    page.on("pageerror", (error) => trouble.push(error.message));
  });
  afterAll(() => browser?.close());

  async function check(name, bytes, witness = "") {
    await page.fill("#witness", witness);
    await page.setInputFiles("#file", {
      name,
      mimeType: "application/octet-stream",
      buffer: Buffer.from(bytes),
    });
    await expect.poll(() => page.innerText(".verdict")).not.toMatch(/…/);
    expect(trouble).toEqual([]);
    return page.innerText("#result");
  }

  test("rebuilds every sheet of a package", async () => {
    const text = await check("package.xlsx", packageOf(journal, "2026-01-31").workbook);
    expect(text).toMatch(/^Verified.*Cover.*Entry testing.*Tie-out/s);
    expect(text).not.toContain("Not checked");
  });

  test("gives the verdict, the company, the period, the totals and the checkpoint", async () => {
    const text = await check("books.xlsx", fileOf(journal), checkpointText(earlier.tip.checkpoint));
    expect(text).toMatch(/^Verified/);
    for (const fact of [
      "Example Co",
      "January 5, 2026 to January 31, 2026",
      "550.00 debits, 550.00 credits",
    ]) {
      expect(text).toContain(fact);
    }
    expect(text).toContain(checkpointText(journal.tip.checkpoint));
    expect(text).toContain("Entry 2, 2026-01-05, 350.00: <img src=x onerror=alert(1)>");
  });

  test("names an edited row, and an edited statement's cell", async () => {
    const rows = journal.rows.with(6, { ...journal.rows[6], debit: 901 });
    expect(await check("edited.xlsx", fileOf({ ...journal, rows }))).toMatch(
      /don't verify[^]*Journal, row 8/,
    );
    const sheet = statementOf(journal, { name: "balance-sheet" });
    const edited = { ...sheet, rows: sheet.rows.with(9, [sheet.rows[9][0], 5500]) };
    expect(await check("edited.xlsx", fileOf(journal, edited))).toMatch(
      /another sheet was changed[^]*Cell B10 holds 5500/,
    );
  });

  test("checks a balance against a seal, and says when a file is no workbook", async () => {
    const { books } = journal.tip;
    const text = await check("proof.json", exportProof(books, "1000"), books.seals.last().root);
    expect(text).toMatch(/was sealed[^]*USD 550\.00 debit/);
    expect(await check("notes.xlsx", "Dear CPA")).toMatch(/couldn't be checked/);
  });
});
