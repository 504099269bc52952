// Usage: npm run build && node scripts/screenshots.js. It remakes docs/images/ from the sample company.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { openWorkbench } from "../test/browser/harness.js";
import { button, fillEntry, openScreen } from "../test/browser/pane-helpers.js";
import { ROOT } from "./paths.js";

const IMAGES = join(ROOT, "docs/images");

async function onSampleCompany(theme, takePictures) {
  const bench = await openWorkbench({ theme, width: 1500, height: 860 });
  async function picture(name, take = bench.screenshotPane) {
    for (const dismiss of await button(bench, "Dismiss").all()) await dismiss.click();
    await bench.page.mouse.move(0, 0);
    await take.call(bench, join(IMAGES, `${name}.png`));
  }
  try {
    await button(bench, /^Open the sample company/).click();
    await bench.pane.getByText("This is the sample company").waitFor();
    await takePictures(bench, picture);
  } finally {
    await bench.close();
  }
}

/** The workbench's grid shows no charts, so the pack's summary is printed by LibreOffice and Poppler. */
function pictureOfPack() {
  const cwd = mkdtempSync(join(tmpdir(), "wb-picture-"));
  const run = (program, ...words) => execFileSync(program, words, { cwd, stdio: "pipe" });
  const wb = (...words) => run(process.execPath, join(ROOT, "bin/wb.js"), ...words);
  wb("sample", "--out", "books.xlsx");
  wb("pack", "books.xlsx", "--month", "2025-11", "--out", "pack.xlsx");
  run("soffice", "--headless", "--convert-to", "pdf", "pack.xlsx");
  run("pdftoppm", "-png", "-r", "80", "-f", "2", "-singlefile", "pack.pdf", join(IMAGES, "pack"));
  rmSync(cwd, { recursive: true });
}

mkdirSync(IMAGES, { recursive: true });
pictureOfPack();

await onSampleCompany("light", async (bench, picture) => {
  await picture("home");

  await openScreen(bench, "Post");
  const lines = [
    ["rent", "1200", ""],
    ["checking", "", "1020"],
  ];
  await fillEntry(bench, { date: "Jan 2, 2026", memo: "January rent", lines });
  await bench.pane.getByLabel("Memo", { exact: true }).focus();
  await picture("post");

  await openScreen(bench, "Reports");
  await button(bench, /^Profit and loss Revenue/).click();
  await button(bench, "Run report").click();
  await bench.pane.getByText("The report is on the sheet").waitFor();
  const { name } = (await bench.sheets()).find(({ isActive }) => isActive);
  const rows = await bench.cells(name);
  const row = rows.findIndex((cells) => cells.some((cell) => /Rent$/.test(cell)));
  await bench.select(`B${row + 1}`);
  await bench.pane.getByRole("list", { name: "Lines" }).waitFor();
  await picture("statement", bench.screenshot);

  await openScreen(bench, "Close");
  await button(bench, "Lock…").waitFor();
  await picture("checklist");

  await openScreen(bench, "Drafts");
  await button(bench, "Open the sheet").click();
  await bench.paste("Drafts!A4", [
    ["2026-01-05", "Printer paper", "6090 Office supplies", "42.10", ""],
    ["", "", "1010 Checking", "", "42.10"],
    ["2026-01-06", "Lunch with a client", "6080 Meals", "68.00", ""],
    ["", "", "1010 Checking", "", "86.00"],
  ]);
  await button(bench, "Post 1 draft").waitFor();
  await bench.select("Drafts!A6");
  await picture("drafts", bench.screenshot);
});

await onSampleCompany("dark", async (bench, picture) => {
  await openScreen(bench, "Journal");
  await bench.pane.getByRole("list", { name: "Entries" }).waitFor();
  await picture("journal-dark");
});
