import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { ROOT } from "../../scripts/paths.js";
import { whileServing } from "../support/serve";

const SALE = "Date,Account,Debit,Credit\n2026-01-05,Bank,12.50,\n2026-01-05,Sales,,12.50\n";

test("the packed package, installed elsewhere, imports, reports, verifies and serves", async () => {
  const folder = mkdtempSync(join(tmpdir(), "wb-pack-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const run = (program, words, cwd = folder) =>
    execFileSync(program, words, { cwd, encoding: "utf8", stdio: "pipe" });

  // Other tests are using the build, so it is packed as it is.
  const packed = run("npm", ["pack", "--ignore-scripts", "--json", "--pack-destination", folder], ROOT);
  const [{ filename, files }] = JSON.parse(packed.slice(packed.indexOf("[")));
  expect(
    files.map(({ path }) => path).filter((path) => /office\.js|univer|vendor|workbench/i.test(path)),
  ).toEqual([]);
  run("npm", ["install", "--offline", "--no-audit", "--prefix", folder, `./${filename}`]);

  const bin = join(folder, "node_modules/.bin/wb");
  writeFileSync(join(folder, "sale.csv"), SALE);
  run(bin, ["import", "sale.csv", "--out", "books.xlsx"]);
  expect(JSON.parse(run(bin, ["report", "books.xlsx", "profit-and-loss", "--json"])).figures.netIncome).toBe(
    "12.50",
  );
  expect(run(bin, ["verify", "books.xlsx"])).toMatch(/^Verified/);
  await whileServing(bin, async (address) => {
    expect(await (await fetch(`${address}index.html`)).text()).toContain("taskpane.js");
  });
});
