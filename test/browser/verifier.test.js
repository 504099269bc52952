import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { DIST } from "../../scripts/paths.js";
import { exportProof } from "../../src/tasks/audit/proof";
import { makePackFile } from "../../src/tasks/pack/file";
import { zipPackage } from "../../src/tasks/package/package";
import { finish } from "../../src/values/progress";
import { checkpointText } from "../../src/journal/checkpoint";
import { writeBooksNote } from "../../src/journal/books-note";
import { after, keyNamed } from "../subjects/signatures/example";
import { goOn, roll } from "../tasks/rollover/support";
import { packageOf, twoYears } from "../tasks/package/example";
import { account, entry, journalAfter, STARTED } from "../support/books";
import { fileOf, statementOf } from "../support/workbooks";
import { newContext } from "./chromium.js";
import { noBrowser } from "./harness.js";
import { faultsOf } from "./pane-helpers.js";

const PAGE = join(DIST, "addin/verifier.html");
const FIRST = [...STARTED, entry("2026-01-10", "1000", "4000", "900")];
const earlier = journalAfter(FIRST);
const journal = journalAfter([
  ...FIRST,
  entry("2026-01-05", "6000", "1000", "350", { memo: "<img src=x onerror=alert(1)>" }),
  { do: "close", through: "2026-01-31" },
]);

describe.skipIf(noBrowser)("the verifier, opened from a file with no network", () => {
  const trouble = [];
  let context;
  let page;

  beforeAll(async () => {
    context = await newContext({ offline: true });
    page = await context.newPage();
    await page.goto(pathToFileURL(PAGE).href);
    page.on("request", (request) => trouble.push(request.url()));
    page.on("pageerror", (error) => trouble.push(error.message));
    // A style or a script that the page's policy stops is only logged.
    page.on("console", (message) => message.type() === "error" && trouble.push(message.text()));
  });
  afterEach(() => expect(trouble).toEqual([]));
  afterAll(() => context?.close());

  async function check(name, bytes, witness = "") {
    await page.fill("#witness", witness);
    return choose("#file", name, bytes);
  }

  async function choose(field, name, bytes) {
    await page.setInputFiles(field, {
      name,
      mimeType: "application/octet-stream",
      buffer: Buffer.from(bytes),
    });
    await page.locator(".verdict", { hasNotText: "…" }).waitFor();
    return page.innerText("#result");
  }

  const statements = async () => (await page.innerText(".desk")).replace(/\s+/g, " ");
  const figure = (label) => page.locator("tr", { hasText: label }).first().getByRole("button").first();
  const showReport = (name) => page.locator("nav").getByRole("button", { name, exact: true }).last().click();
  const focused = () => page.evaluate(() => document.activeElement.textContent);

  /** What is on the page while the browser prints it. */
  async function printed() {
    await page.emulateMedia({ media: "print" });
    await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
    const text = (await page.innerText("body")).replace(/\s+/g, " ");
    const controls = await page.locator("button:visible, input:visible").count();
    await page.evaluate(() => dispatchEvent(new Event("afterprint")));
    await page.emulateMedia({ media: null });
    return { text, controls };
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
    expect(await page.locator(".statement").count()).toBe(0);
    const sheet = statementOf(journal, { name: "balance-sheet" });
    const edited = { ...sheet, rows: sheet.rows.with(9, [sheet.rows[9][0], 5500]) };
    expect(await check("edited.xlsx", fileOf(journal, edited))).toMatch(
      /another sheet was changed[^]*Cell B10 holds 5500/,
    );
    expect(await statements()).toMatch(/Total assets 550\.00 .*Net income \(loss\) 550\.00/);
  });

  test("checks a balance against a seal, and says when a file is no workbook", async () => {
    const { books } = journal.tip;
    const text = await check("proof.json", exportProof(books, "1000"), books.seals.last().root);
    expect(text).toMatch(/was sealed[^]*USD 550\.00 debit/);
    expect(await check("notes.xlsx", "Dear CPA")).toMatch(/couldn't be checked/);
  });

  test("says what is wrong before any caution", async () => {
    const sheet = statementOf(earlier, { name: "balance-sheet" });
    const text = await check(
      "edited.xlsx",
      fileOf(journal, { ...sheet, rows: sheet.rows.with(9, ["Cash", 1]) }),
      checkpointText(earlier.tip.checkpoint),
    );
    expect(text).toMatch(/^[^\n]*was changed\s+What is wrong.*dated back/s);
  });

  test("calls the totals those after closing only on the day of a close", async () => {
    expect(await check("books.xlsx", fileOf(journal))).toContain("in USD, after closing entries");
    const february = goOn(journal, [entry("2026-02-02", "1000", "4000", "5")]);
    expect(await check("books.xlsx", fileOf(february))).not.toContain("after closing entries");
  });

  test("says what to do with the other files of a zip, and takes a note into its own field", async () => {
    for (const name of ["Example trial balance.CSV", "Example.iif"]) {
      expect(await check(name, "Account,Debit")).toContain("Give the package's whole .zip");
    }
    const note = writeBooksNote(earlier.tip, keyNamed("ann"));
    expect(await check("signature.txt", note)).toContain("Now drop the package");
    expect(await check("books.xlsx", fileOf(journal))).toMatch(/^Verified.*A note of the Journal/s);
    await page.setInputFiles("#note", []);
  });

  test("takes a package's zip, also as the earlier file, and reads neither again for a checkpoint", async () => {
    const zipOf = (books) => finish(zipPackage(packageOf(books, "2026-01-31"), readFileSync(PAGE)));
    await check("package.zip", zipOf(journal));
    expect(await choose("#earlier", "earlier.zip", zipOf(earlier))).toMatch(
      /^Verified.*Entry 2, 2026-01-05/s,
    );

    await page.evaluate(() => (File.prototype.arrayBuffer = () => Promise.reject(new Error("Read again"))));
    await page.fill("#witness", `WB-3-${"0".repeat(64)}`);
    await expect.poll(() => page.innerText(".verdict")).toMatch(/don't extend/);
    await page.evaluate(() => delete File.prototype.arrayBuffer);
    await page.setInputFiles("#earlier", []);
  });

  test("asks for a monthly pack's books, and takes them after it or with it", async () => {
    const { bytes } = finish(makePackFile(journal.tip, "2026-01"));
    const asFile = (name, content) => ({
      name,
      mimeType: "application/octet-stream",
      buffer: Buffer.from(content),
    });
    expect(await check("pack.xlsx", bytes)).toMatch(/can't be verified without its books.*holds no Journal/s);
    await page.setInputFiles("#file", asFile("books.xlsx", fileOf(journal)));
    await page.getByRole("heading", { name: "The pack is verified against the books" }).waitFor();
    expect(await page.innerText("#result")).toContain("pack.xlsx, against books.xlsx");
    await page.setInputFiles("#file", [asFile("old.xlsx", fileOf(earlier)), asFile("pack.xlsx", bytes)]);
    await page.getByRole("heading", { name: "This pack wasn't made from these books" }).waitFor();
  });

  test("asks for the retired workbook, and then follows a roll-forward, with its signatures", async () => {
    const { old, rolled } = roll(after(earlier, [{ do: "close", through: "2026-12-31" }, keyNamed("ann")]));
    await check("new.xlsx", fileOf(goOn(rolled, [entry("2027-01-04", "1000", "4000", "8")])));
    const december = fileOf(earlier);
    expect(await choose("#earlier", "december.xlsx", december)).toMatch(/^These books can't be compared/);
    expect(await choose("#retired", "old.xlsx", fileOf(old))).toMatch(
      /^Verified.*Signed by ann.*new.xlsx follows old.xlsx.*2027-01-04, 8.00/s,
    );
    expect(await page.$eval("#earlier", ({ files }) => files.length)).toBe(2);
    await page.setInputFiles("#earlier", []);
  });

  describe("with a package of a closed year, whose Journal goes on", () => {
    let verdict;
    beforeAll(
      async () => (verdict = await check("package.xlsx", packageOf(twoYears, "2025-12-31").workbook)),
    );

    test("shows that year's statements and net income, and what the cover warns of", async () => {
      expect(verdict).toMatch(/Net income \(loss\)\s+700\.00 from January 1, 2025 through December 31, 2025/);
      expect(verdict).toContain("4 entries dated after December 31, 2025");
      expect(await statements()).toMatch(
        /Balance Sheet As of December 31, 2025 .*Total assets 5,700\.00 .*Profit and Loss For the year ended December 31, 2025 .*Net income \(loss\) 700\.00/,
      );
      expect(await faultsOf({ pane: page })).toEqual([]);
    });

    test("shows the statements in whole dollars, with percents where a statement has them", async () => {
      const boxes = ["In whole dollars", "Percent of sales"].map((label) => page.getByLabel(label));
      for (const box of boxes) await box.check();
      expect(await statements()).toMatch(
        /whole dollars .*Total assets 5,700 .*Net income \(loss\) 700 70\.0%/,
      );
      for (const box of boxes) await box.uncheck();
    });

    test("goes down to a line's entry and back by keyboard", async () => {
      await figure("Total expenses").press("Enter");
      expect(await focused()).toBe("Lines behind Total expenses: 300.00");
      for (const key of ["Tab", "Tab", "Enter"]) await page.keyboard.press(key);
      expect(await statements()).toMatch(/Journal Entry 3 .*1000 Bank 300\.00 .*by Tester Rows \d+ to \d+/);
      expect(await faultsOf({ pane: page })).toEqual([]);

      await page.keyboard.press("Escape");
      expect(await focused()).toBe("3");
      await page.getByRole("button", { name: "Back" }).press("Enter");
      expect(await focused()).toBe("300.00");
      expect(await statements()).toContain("Balance Sheet");
    });

    test("prints the verdict, and then each statement on a page of its own, with no controls", async () => {
      const { text, controls } = await printed();
      const checkpoint = checkpointText(twoYears.tip.checkpoint);
      const statement = (title) => `Example Co ${title} .*?2025 Amounts in USD .*?${checkpoint}.*`;
      expect(text).toMatch(
        new RegExp(`Verified .*${statement("Balance Sheet")}${statement("Profit and Loss")}`),
      );
      expect(text.match(/Total assets/g)).toHaveLength(1);
      expect(controls).toBe(0);
      expect((await page.pdf()).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(3);
    });

    test("shows any report at other dates, or why it is refused", async () => {
      await page.getByLabel("To", { exact: true }).fill("2026-03-31");
      expect(await statements()).toMatch(/three months ended March 31, 2026 .*\(loss\) 1,240\.25/);
      await showReport("Cash flows");
      expect(await statements()).toContain("Cash at the end of the period 6,940.25");
      await page.getByLabel("From", { exact: true }).fill("2026-04-01");
      expect(await statements()).toContain("The period starts on April 1, 2026, after it ends");

      await showReport("Journal entry");
      await page.keyboard.type("99\n");
      expect(await statements()).toContain("There is no entry 99.");
    });
  });

  test.each([
    ["JPY", "1234567", "(1,234,567)"],
    ["KWD", "1234.005", "(1,234.005)"],
  ])("shows %s with its own decimals, and markup as text", async (currency, amount, loss) => {
    const markup = "<b>R&amp;D</b>";
    const books = journalAfter([
      { do: "create", name: markup, currency },
      ...STARTED.slice(1),
      account("6100", markup, "expense"),
      entry("2026-01-05", "6100", "1000", amount, { memo: markup }),
    ]);
    await check("books.xlsx", fileOf(books));
    expect(await statements()).toContain(`Net income (loss) ${loss}`);
    await figure("6100").click();
    expect(await statements()).toContain(`${markup} Lines behind 6100 ${markup}`);
    expect(await statements()).toContain(`Amounts in ${currency}`);
    expect(await page.locator("#result b").count()).toBe(0);
  });

  test("pages a long report, and prints it whole", async () => {
    const lines = [...Array(599).fill({ account: "6000", debit: "1" }), { account: "1000", credit: "599" }];
    await check(
      "books.xlsx",
      fileOf(journalAfter([...STARTED, { do: "post", date: "2026-01-05", memo: "Rent", lines }])),
    );
    await showReport("General ledger");
    expect(await page.locator("tbody tr").count()).toBe(500);
    await page.getByRole("button", { name: "Next" }).click();
    expect(await statements()).toMatch(
      /Rows 501 to 609 of 609 .*6000 Rent \(continued\) .*Total 599\.00 599\.00/,
    );
    expect((await printed()).text.match(/Rent 1000 Bank 1\.00/g)).toHaveLength(599);
  });
});
