import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { entry } from "../support/books";
import { damagedFormat1, format1Before } from "../support/format-1";
import { importScratch } from "./import-scratch";

const { folder, wb } = importScratch();
const rent = entry("2027-06-01", "6000", "1000", "350");
const noticesOf = ({ stderr }) => stderr.split("\n").filter((line) => line.includes("format 2"));

beforeAll(() => {
  const files = {
    "open.xlsx": format1Before("close"),
    "closed.xlsx": format1Before("retire"),
    "damaged.xlsx": damagedFormat1(),
    "rent.jsonl": [rent, rent].map((command) => JSON.stringify(command)).join("\n"),
    "nothing.jsonl": "",
    "later.jsonl": JSON.stringify({ do: "addProject", id: "annex", name: "Annex" }),
    "sale.csv": "Date,Account,Debit,Credit,Memo\n2027-06-01,1000,5,,Sale\n2027-06-01,4000,,5,Sale\n",
  };
  for (const [name, contents] of Object.entries(files)) writeFileSync(join(folder, name), contents);
});

test.each([
  ["import sale.csv --books open.xlsx --out imported.xlsx", "imported.xlsx"],
  ["repair damaged.xlsx --out repaired.xlsx", "repaired.xlsx"],
  ["continue closed.xlsx --reason Early --out continued.xlsx", "continued.xlsx"],
  ["rollover closed.xlsx --out new.xlsx --retired retired.xlsx", "retired.xlsx"],
])("wb %s says once that it upgraded the books", (line, written) => {
  const run = wb(...line.split(" "));
  expect([run.status, noticesOf(run)]).toEqual([0, [expect.stringContaining(`${written} is now marked`)]]);
  expect(run.stdout).not.toContain("format 2");
});

test("apply prints a line for each command and none for the upgrade, which it makes only once", () => {
  const first = wb("apply", "rent.jsonl", "--books", "open.xlsx", "--out", "first.xlsx", "--json");
  expect([first.stdout, noticesOf(first).length]).toEqual(['{"ok":true}\n{"ok":true}\n', 1]);
  const second = wb("apply", "rent.jsonl", "--books", "first.xlsx", "--out", "second.xlsx");
  expect([second.status, noticesOf(second)]).toEqual([0, []]);
});

test.each(["apply nothing.jsonl --books open.xlsx --out same.xlsx", "repair damaged.xlsx"])(
  "wb %s records nothing, and so says nothing of the format",
  (line) => {
    const run = wb(...line.split(" "));
    expect([run.status, noticesOf(run)]).toEqual([0, []]);
  },
);

test("going back from a close doesn't list the upgrade among the things to do again", () => {
  wb("apply", "later.jsonl", "--books", "closed.xlsx", "--out", "later.xlsx");
  const run = wb("continue", "later.xlsx", "--reason", "Early", "--out", "again.xlsx");
  expect(run.stderr.match(/^To do again.*/gm)).toEqual([expect.stringContaining("Annex")]);
});
