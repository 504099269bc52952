import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { checkOutput } from "../../src/cli/files";
import { writeWhole } from "../../src/cli/write-whole";
import { ownSheets } from "../../src/sheets/own-sheets";
import { writeWorkbook } from "../../src/xlsx/write";
import { entry, journalAfter, STARTED } from "../support/books";
import { BIN, importScratch } from "./import-scratch";

const { folder, wb } = importScratch();
const at = (name) => join(folder, name);
const drafts = () => fs.readdirSync(folder).filter((name) => name.endsWith(".tmp"));

/** Runs a line of shell, in which `wb` is the command line. */
function shell(line) {
  const script = `wb() { exec "${process.execPath}" $NODE_FLAGS "${BIN}" "$@"; }; ${line}`;
  return spawnSync("sh", ["-c", script], { cwd: folder, encoding: "utf8" });
}

beforeAll(() => {
  const sales = Array.from({ length: 30 }, () => entry("2026-03-01", "1000", "4000", "10.00"));
  const { tip, rows } = journalAfter([...STARTED, ...sales]);
  fs.writeFileSync(at("b.xlsx"), writeWorkbook(ownSheets(tip, rows)));
});

describe.skipIf(process.platform !== "linux")("output that can't all be written", () => {
  test.each([
    ["ulimit -f 1; wb export b.xlsx --format csv > b.csv", "larger than a file may be"],
    ["wb report b.xlsx trial-balance --csv > /dev/full", "The disk is full"],
  ])("%s fails in one line", (line, reason) => {
    const { status, stderr } = shell(line);
    expect([status, stderr.trim().split("\n")]).toEqual([2, [expect.stringContaining(reason)]]);
  });

  test("an interrupt while a file is written leaves it whole, and no draft", () => {
    const interrupting = `const fs = require("node:fs"), { renameSync } = fs;
      fs.renameSync = (...names) => (process.kill(process.pid, "SIGINT"), renameSync(...names));`;
    fs.writeFileSync(at("interrupt.cjs"), interrupting);
    const { signal } = shell("NODE_FLAGS='-r ./interrupt.cjs'; wb report b.xlsx trial-balance --out r.xlsx");
    expect([signal, drafts(), fs.existsSync(at("r.xlsx"))]).toEqual(["SIGINT", [], true]);
  });
});

describe.skipIf(process.platform === "win32")("replacing a file", () => {
  test.each([0o600, 0o664])("keeps its mode, and a link to it (%i)", (mode) => {
    const [file, link] = [at(`${mode}.xlsx`), at(`${mode}-link.xlsx`)];
    fs.symlinkSync(`${mode}.xlsx`, link);
    writeWhole(link, Buffer.from("old"));
    fs.chmodSync(file, mode);
    writeWhole(link, Buffer.from("new"));
    expect([fs.readFileSync(file, "utf8"), fs.statSync(file).mode & 0o777]).toEqual(["new", mode]);
    expect(fs.lstatSync(link).isSymbolicLink()).toBe(true);
  });
});

describe("the name of a workbook to write", () => {
  test.each(["x.csv", "x.XLS", "x.xlsm", "x.json", "x.pdf"])("can't be %s", (name) => {
    expect(() => checkOutput(at(name), [])).toThrow("End the name in .xlsx");
  });

  test.each(["x.XLSX", "books", "books.2026", "x.xlsx.new", "x.dat", "x.zip"])("can be %s", (name) => {
    expect(() => checkOutput(at(name), [])).not.toThrow();
  });

  test("must be in a folder that exists", () => {
    expect(() => checkOutput(at("gone/x.xlsx"), [])).toThrow("no such file or folder");
  });
});

describe("a wrong file given to apply", () => {
  const linesOf = (text) => text.trim().split("\n");

  test("gets one message", () => {
    fs.writeFileSync(at("in.csv"), "2026-03-01,Rent,5\n".repeat(500));
    const { status, stderr } = wb("apply", "in.csv", "--out", "o.xlsx");
    expect([status, linesOf(stderr)]).toEqual([1, [expect.stringContaining("in.csv holds no commands")]]);
  });

  test("has only its first refusals listed, where it is JSON", () => {
    fs.writeFileSync(at("in.jsonl"), '{"level":"info"}\n'.repeat(500));
    expect(linesOf(wb("apply", "in.jsonl", "--out", "o.xlsx").stderr).slice(50)).toEqual([
      "And 450 more refusals. --json lists them all.",
      expect.stringContaining("Refused 500 of 500 commands"),
    ]);
  });
});
