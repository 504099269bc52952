import { spawnSync } from "node:child_process";
import { linkSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { unzipSync } from "fflate";
import { beforeEach, describe, expect, test } from "vitest";
import { createModel } from "../../dev/host/model.js";
import { saveModel } from "../../dev/host/node.js";
import { Chain } from "../../src/journal/chain";
import { checkpointText } from "../../src/journal/checkpoint";
import { ownSheets } from "../../src/sheets/own-sheets";
import { readAddIns } from "../../src/xlsx/add-ins";
import { readWorkbook } from "../../src/xlsx/read";
import { writeWorkbook } from "../../src/xlsx/write";
import { portableSha256 } from "../../src/journal/sha256";
import { EXAMPLE } from "../reports/example";
import { entry, journalAfter, STARTED } from "../support/books";

const BIN = resolve(import.meta.dirname, "../../bin/wb.js");
const SALE = entry("2026-03-01", "1000", "4000", "10.00");
const STRAY = entry("2026-03-01", "1000", "9999", "10.00");

let folder;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "wb-cli-"));
  return () => rmSync(folder, { recursive: true });
});

const write = (name, content) => writeFileSync(join(folder, name), content);
const read = (name) => readFileSync(join(folder, name));
const files = () => readdirSync(folder).sort();
const jsonl = (commands) => commands.map((command) => JSON.stringify(command)).join("\n");

function wb(...args) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...args], {
    cwd: folder,
    encoding: "utf8",
  });
  expect(stderr).not.toMatch(/\n\s+at /);
  return { status, stdout, stderr };
}

/** Gives the books' checkpoint. `change` may alter the sheets before they are written. */
function writeBooks(name, commands, change = (sheets) => sheets) {
  const { tip, rows } = journalAfter(commands);
  write(name, writeWorkbook(change(ownSheets(tip, rows))));
  return checkpointText(tip.checkpoint);
}

test("books that start the add-in still do once wb has written them again", async () => {
  const addIns = readAddIns(await saveModel(Object.assign(createModel(), { startupBehavior: "load" })));
  const { tip, rows } = journalAfter([...STARTED, SALE, { do: "close", through: "2026-12-31" }]);
  write("a.xlsx", writeWorkbook(ownSheets(tip, rows), addIns));
  write("in.jsonl", jsonl([entry("2027-01-05", "1000", "4000", "10.00")]));
  wb("apply", "in.jsonl", "--books", "a.xlsx", "--out", "b.xlsx");
  wb("rollover", "b.xlsx", "--out", "new.xlsx", "--retired", "old.xlsx");
  expect(addIns.extensions).toHaveLength(1);
  expect(["new.xlsx", "old.xlsx"].map((name) => readAddIns(read(name)))).toEqual([addIns, addIns]);
});

describe("apply", () => {
  test("reads a file as Notepad saves it, and records who posted", () => {
    write("in.jsonl", `\uFEFF${jsonl(EXAMPLE).replaceAll("\n", "\r\n \r\n")}\r\n`);
    const { status, stdout } = wb("apply", "in.jsonl", "--out", "b.xlsx", "--json", "--by", "Pat");
    expect([status, stdout]).toEqual([0, '{"ok":true}\n'.repeat(EXAMPLE.length)]);
    const { sheets } = readWorkbook(read("b.xlsx"));
    expect(sheets.map(({ name }) => name)).toEqual(["Books", "Journal", "Accounts", "Drafts", "Recovery"]);
    expect(sheets[1].rows.at(-1)).toContain("Pat");
    expect(wb("verify", "b.xlsx").stdout).toMatch(/^Verified: Example Co, 6 entries/);
  });

  test("names every refused line and writes nothing, unless told to keep going", () => {
    write("in.jsonl", `${jsonl([...STARTED, STRAY])}\n\n{oops\n${jsonl([SALE])}`);
    write("b.xlsx", "as it was");
    const strict = wb("apply", "in.jsonl", "--out", "b.xlsx");
    expect(strict.status).toBe(1);
    expect(strict.stderr).toMatch(/line 7: .*9999.*\n.*line 9: This line is not JSON/);
    expect(String(read("b.xlsx"))).toBe("as it was");

    const lenient = wb("apply", "in.jsonl", "--out", "b.xlsx", "--keep-going", "--json");
    const results = lenient.stdout.trim().split("\n").slice(STARTED.length).map(JSON.parse);
    expect(results.map(({ refusals }) => refusals?.[0].code)).toEqual([
      "unknown-account",
      "bad-json",
      undefined,
    ]);
    expect(lenient.status).toBe(1);
    expect(wb("verify", "b.xlsx").stdout).toMatch(/1 entry/);
    expect(files()).toEqual(["b.xlsx", "in.jsonl"]);
  });

  test("prints cautions apart from what programs read, and still writes the books", () => {
    const commands = [...STARTED, { ...SALE, date: "2206-03-01" }, SALE, SALE];
    write("in.jsonl", jsonl(commands));
    const { status, stdout, stderr } = wb("apply", "in.jsonl", "--out", "b.xlsx", "--json");
    expect([status, stdout]).toEqual([0, '{"ok":true}\n'.repeat(commands.length)]);
    expect(stderr.trim().split("\n")).toEqual([
      expect.stringMatching(/^Caution: in.jsonl, line 7: The date, March 1, 2206, is more than six months/),
      expect.stringMatching(/^Caution: in.jsonl, line 9: Entry 2 has the same date/),
      expect.stringMatching(/^Wrote b.xlsx: 3 entries/),
    ]);
  });

  test("leaves its input as it was, and says what the output lacks", () => {
    writeBooks("a.xlsx", EXAMPLE, ([books, journal, accounts, drafts]) => [
      books,
      { ...journal, rows: journal.rows.map((row) => [...row, "Checked"]) },
      accounts,
      { ...drafts, rows: [...drafts.rows, ["2026-03-02", "Not yet"]] },
      { name: "Budget", columns: [], rows: [[1]], styles: [] },
    ]);
    write("in.jsonl", jsonl([SALE]));
    const before = read("a.xlsx");
    expect(wb("apply", "in.jsonl", "--books", "a.xlsx", "--out", "b.xlsx").stderr).toContain(
      "Left behind in a.xlsx: your own columns on “Journal”, the unposted rows on “Drafts”, the sheet “Budget”.",
    );
    linkSync(join(folder, "a.xlsx"), join(folder, "link.xlsx"));
    for (const out of ["./a.xlsx", "link.xlsx", "in.jsonl"]) {
      expect(wb("apply", "in.jsonl", "--books", "a.xlsx", "--out", out).status).toBe(2);
    }
    expect(read("a.xlsx").equals(before)).toBe(true);
  });
});

describe("verify", () => {
  const problemsOf = (...args) => {
    const { status, stdout } = wb("verify", ...args, "--json");
    return [status, ...JSON.parse(stdout).problems.map(({ sheet, row }) => `${sheet} ${row}`)];
  };

  test("names an edited row, and no other command uses such books", () => {
    const edit = (row) => row.map((cell) => (cell === 300.25 ? 3000.25 : cell));
    writeBooks("b.xlsx", EXAMPLE, ([books, journal]) => [
      books,
      { ...journal, rows: journal.rows.with(-1, edit(journal.rows.at(-1))) },
    ]);
    expect(problemsOf("b.xlsx")).toEqual([1, "Journal 21"]);
    expect(wb("report", "b.xlsx", "trial-balance")).toMatchObject({ status: 1, stdout: "" });
  });

  test("checks that books extend a checkpoint or an older file", () => {
    const old = writeBooks("old.xlsx", EXAMPLE);
    const latest = writeBooks("new.xlsx", [...EXAMPLE, SALE]);
    writeBooks("rewritten.xlsx", [...EXAMPLE.with(-2, SALE), SALE]);
    expect(problemsOf("new.xlsx", "--checkpoint", old, "--against", "old.xlsx")).toEqual([0]);
    expect(problemsOf("old.xlsx", "--checkpoint", latest)).toEqual([1, "Journal 22"]);
    expect(problemsOf("old.xlsx", "--against", "new.xlsx")).toEqual([1, "Journal 22"]);
    expect(problemsOf("rewritten.xlsx", "--checkpoint", old)).toEqual([1, "Journal 21"]);
    expect(problemsOf("rewritten.xlsx", "--against", "old.xlsx")).toEqual([1, "Journal 18"]);
  });

  test("exits 3 for books from a newer version", () => {
    const { tip, rows } = journalAfter(STARTED);
    const last = { ...rows.at(-1), kind: "somethingNew" };
    last.hash = new Chain(portableSha256).hashOf(rows.at(-2).hash, last);
    const checkpoint = { rows: rows.length, hash: last.hash };
    write("b.xlsx", writeWorkbook(ownSheets({ ...tip, checkpoint }, rows.with(-1, last))));
    expect(problemsOf("b.xlsx")).toEqual([3, "Journal 7"]);
  });
});

describe("report", () => {
  test("gives figures as JSON, a table for the terminal, and a statement as a file", () => {
    writeBooks("b.xlsx", EXAMPLE);
    const { figures, from } = JSON.parse(wb("report", "b.xlsx", "profit-and-loss", "--json").stdout);
    expect([from, figures.netIncome, figures["total.6000"]]).toEqual(["2026-01-01", "-544.85", "845.10"]);
    expect(wb("report", "b.xlsx", "profit-and-loss").stdout).toMatch(
      /\nNet income \(loss\) +\(544\.85\)\n +=+\n$/,
    );
    expect(wb("report", "b.xlsx", "balance-sheet", "--out", "s.xlsx").status).toBe(0);
    expect(readWorkbook(read("s.xlsx")).sheets[0].rows.findLast(([, total]) => total)[1].value).toBe(7155.15);
    expect(
      wb("report", "b.xlsx", "profit-and-loss", "--from", "2026-02-02", "--to", "2026-02-01").status,
    ).toBe(1);
  });

  test("writes the lines as an Excel Table", () => {
    writeBooks("b.xlsx", EXAMPLE);
    expect(wb("report", "b.xlsx", "lines", "--out", "l.xlsx").status).toBe(0);
    const { rows } = readWorkbook(read("l.xlsx")).sheets[0];
    const table = Buffer.from(unzipSync(read("l.xlsx"))["xl/tables/table1.xml"]).toString();
    expect(table).toContain(`displayName="Lines" ref="A5:Q${rows.length}"`);
  });

  test("keeps a memo from becoming a formula in CSV, and a negative amount a number", () => {
    const memos = ["=1+1", "+1", "-1", "@A1", "a;=1"];
    writeBooks("b.xlsx", [
      ...STARTED,
      ...memos.map((memo) => entry("2026-01-01", "6000", "1000", "1.00", { memo })),
    ]);
    const lines = wb("report", "b.xlsx", "general-ledger", "--of", "1000", "--csv").stdout.split("\n");
    expect(lines.slice(3, 8).map((line) => line.split(",")[3])).toEqual([
      "'=1+1",
      "'+1",
      "'-1",
      "'@A1",
      '"a;=1"',
    ]);
    expect(lines[3]).toMatch(/,1\.00,-1\.00$/);
  });
});

test("sample writes books that verify", () => {
  expect(wb("sample", "--out", "s.xlsx").status).toBe(0);
  expect(wb("verify", "s.xlsx").stdout).toMatch(/^Verified: .*fictional/);
});

test("balances gives each file its own options, follows includes, and goes on past a bad file", () => {
  write("2026.part", "2026-01-01 Sale\n  Bank  1.500 EUR\n  Sales\n");
  write("main.ledger", "include *.part\n");
  write("bad.ledger", "2026-01-01 Sale\n  Bank  1 EUR\n  Sales  2 EUR\n");
  const { status, stdout } = wb("balances", "--decimal-comma", "main.ledger", "bad.ledger", "main.ledger");
  const lines = stdout.split("\n").filter((line) => /^(==|!!)|Bank$/.test(line));
  expect(lines).toEqual([
    "== main.ledger",
    "EUR|1500|Bank",
    "== bad.ledger",
    expect.stringMatching(/^!! ERROR/),
    "== main.ledger",
    "EUR|1.5|Bank",
  ]);
  expect(status).toBe(1);
});

test.each([
  [["verify", "missing.xlsx"], /no such file/],
  [["verify", "text.xlsx"], /not an \.xlsx workbook/],
  [["verify", "folder"], /It is a folder/],
  [["verify", "text.xlsx", "--checkpoint", "WB-1"], /isn't a checkpoint/],
  [["report", "text.xlsx", "\u001b[2Jnonsense"], /no report “ \[2Jnonsense”/],
  [["report", "text.xlsx", "entry", "--to", "31/01/2026"], /YYYY-MM-DD/],
  [["report", "text.xlsx", "entry", "--json", "--csv"], /cannot be used with/],
  [["apply", "text.xlsx"], /--out/],
  [["apply", "utf16.jsonl", "--out", "b.xlsx"], /Save it as UTF-8/],
  [["sample", "--out", "missing/s.xlsx"], /no such file or folder/],
  [["sample", "--out", "text.xlsx/s.xlsx"], /no such folder/],
  [["sample", "--out", "folder"], /Couldn't write/],
  [["\u001b[2J"], /unknown command ' \[2J'/],
])("wb %j exits 2, says why, and leaves nothing", (args, message) => {
  write("text.xlsx", "Just text");
  write("utf16.jsonl", Buffer.from(`\uFEFF${jsonl(STARTED)}`, "utf16le"));
  mkdirSync(join(folder, "folder"));
  expect(wb(...args)).toEqual({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
  expect(files()).toEqual(["folder", "text.xlsx", "utf16.jsonl"]);
});

test("pack writes a month's pack, which verifies only with its books", () => {
  const { tip, rows } = journalAfter([...STARTED, SALE]);
  write("books.xlsx", writeWorkbook(ownSheets(tip, rows)));
  expect(wb("pack", "books.xlsx", "--month", "2026-03", "--out", "pack.xlsx").status).toBe(0);
  expect(wb("verify", "pack.xlsx")).toEqual({
    status: 1,
    stdout: "",
    stderr: expect.stringMatching(/holds no Journal.*--books/s),
  });
  expect(wb("verify", "pack.xlsx", "--books", "books.xlsx")).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^The pack is verified against the books: Example Co/),
  });
});

test("package writes a zip with the verifier and a workbook that verifies", () => {
  const { tip, rows } = journalAfter([...STARTED, SALE]);
  write("books.xlsx", writeWorkbook(ownSheets(tip, rows)));
  const pack = (out) => wb("package", "books.xlsx", "--to", "2026-03-31", "--out", out);
  expect(["out.pdf", "books.xlsx", "out.zip"].map((out) => pack(out).status)).toEqual([2, 2, 0]);
  const zipped = unzipSync(read("out.zip"));
  expect(Object.keys(zipped)).toContain("verifier.html");
  write("package.xlsx", zipped["Example Co 2026-03-31.xlsx"]);
  expect(JSON.parse(wb("verify", "package.xlsx", "--json").stdout)).toMatchObject({
    ok: true,
    unchecked: [],
  });
});
