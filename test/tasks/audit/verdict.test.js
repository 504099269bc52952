import { describe, expect, test } from "vitest";
import { checkProof, exportProof } from "../../../src/tasks/audit/proof";
import { checkpointWitness, verdictOn, workbookWitness } from "../../../src/tasks/audit/verdict";
import { passagesOf } from "../../../src/tasks/audit/wording";
import { checkpointText } from "../../../src/journal/checkpoint";
import { finish } from "../../../src/values/progress";
import { account, entry, journalAfter, STARTED } from "../../support/books";
import { forged, rowsOf, saved, statementOf } from "../../support/workbooks";

// The chart ends on row 7, so entry 1 is on rows 8 and 9, and entry 2 on rows 10 and 11.
const QUARTER = [
  ...STARTED,
  entry("2026-01-10", "1000", "4000", "900"),
  entry("2026-03-31", "6000", "1000", "350"),
];
const LATER = [
  entry("2026-04-05", "6000", "1000", "20", { memo: "April" }),
  entry("2026-02-01", "1000", "4000", "75", { memo: "Slipped in" }),
  account("6100", "Travel", "expense"),
  { do: "close", through: "2026-04-30" },
];
const quarter = journalAfter(QUARTER);
const now = journalAfter([...QUARTER, ...LATER]);
const SHEETS = [
  statementOf(quarter, { name: "profit-and-loss" }, "Q1"),
  statementOf(now, { name: "general-ledger" }, "GL"),
];

const verdict = (workbook, ...witnesses) => finish(verdictOn(workbook, witnesses));
const placesOf = ({ problems }) => problems.map(({ sheet, row, cell }) => `${sheet} ${cell ?? row}`);
const pinned = ({ tip }) => checkpointWitness(checkpointText(tip.checkpoint));

function after(edit) {
  const workbook = saved(now, ...SHEETS);
  const rowOf = (label) => rowsOf(workbook, "Q1").find(([first]) => first?.endsWith?.(label));
  edit({ workbook, rowOf, rows: rowsOf(workbook, "Q1") });
  return verdict(workbook);
}

describe("derived sheets", () => {
  const rowNumber = (label) => SHEETS[0].rows.findIndex(([first]) => first?.endsWith(label)) + 1;
  const last = SHEETS[0].rows.length;
  const [sales, total] = [rowNumber("Sales"), rowNumber("Net income (loss)")];

  test("are rebuilt at the checkpoint that each names", () => {
    const { status, checked, unchecked } = after(() => {});
    expect(status).toBe("verified");
    expect(checked).toEqual([
      "Accounts",
      expect.stringMatching(/^Q1 \(as it stood 11 Journal rows ago\)$/),
      "GL",
    ]);
    expect(unchecked).toEqual(["Drafts (not posted)"]);
  });

  test.each([
    ["a figure typed over", ({ rowOf }) => (rowOf("Sales")[1] = 950), `Q1 B${sales}`],
    [
      "a total typed over with its own value",
      ({ rowOf }) => (rowOf("Net income (loss)")[1] = 900),
      `Q1 B${total}`,
    ],
    ["a swapped formula", ({ rowOf }) => (rowOf("Net income (loss)")[1].formula = "=450*2"), `Q1 B${total}`],
    ["a false stored result", ({ rowOf }) => (rowOf("Net income (loss)")[1].value = 950), `Q1 B${total}`],
    ["a changed title", ({ rows }) => (rows[2][0] = "For the year"), "Q1 A3"],
    [
      "a report that isn't one",
      ({ rows }) => (rows.at(-2)[0] = rows.at(-2)[0].replace("profit", "prophet")),
      `Q1 A${last - 1}`,
    ],
    [
      "a checkpoint of other books",
      ({ rows }) => (rows.at(-1)[0] = rows.at(-1)[0].replace(/.{8}$/, "00000000")),
      `Q1 A${last}`,
    ],
    [
      "a layout that never existed",
      ({ rows }) => (rows.at(-2)[0] = rows.at(-2)[0].replace(/layout \d+/, "layout 0")),
      `Q1 A${last - 1}`,
    ],
    ["a changed account", ({ workbook }) => (rowsOf(workbook, "Accounts")[4][2] = "expense"), "Accounts C5"],
    ["another company's name", ({ workbook }) => (rowsOf(workbook, "Books")[2][1] = "Other Co"), "Books B3"],
    ["a poisoned recovery copy", ({ workbook }) => (rowsOf(workbook, "Recovery")[1][3] += " "), "Recovery 2"],
  ])("give away %s", (_, edit, place) => {
    const found = after(edit);
    expect([found.status, ...placesOf(found)]).toEqual(["altered", place]);
  });

  test("may have notes beside and below them", () => {
    const found = after(({ rowOf, rows }) => {
      rowOf("Sales").push("", "agreed to the bank");
      rows.push([], ["Reviewed"]);
    });
    expect(found.status).toBe("verified");
  });

  test("in a later layout aren't verified, and ask for a later version", () => {
    const found = after(({ rows }) => (rows.at(-2)[0] = rows.at(-2)[0].replace(/layout \d+/, "layout 99")));
    expect([found.status, ...placesOf(found)]).toEqual(["newer", `Q1 A${last - 1}`]);
    expect(found.problems[0].message).toMatch(/Update Witness Books/);
  });
});

describe("with the whole chain hashed again", () => {
  const closeRow = now.rows.findIndex(({ kind }) => kind === "close");

  test.each([
    [
      "a forged seal",
      (rows) => (rows[closeRow].data = rows[closeRow].data.replace(/"seal":".{8}/, '"seal":"00000000')),
      closeRow + 2,
    ],
    [
      "a balanced change under a close",
      (rows) => ([rows[6].debit, rows[7].credit] = [800, 800]),
      closeRow + 2,
    ],
    ["rows swapped in sequence", (rows) => rows.splice(1, 0, ...rows.splice(6, 2)), 3],
  ])("%s fails replay", (_, forge, row) =>
    expect(placesOf(verdict(saved(forged(now, forge))))).toEqual([`Journal ${row}`]),
  );

  test("a consistent rewrite passes alone, and fails against a checkpoint", () => {
    const rewritten = saved(forged(quarter, (rows) => ([rows[6].debit, rows[7].credit] = [800, 800])));
    expect(verdict(rewritten).status).toBe("verified");
    const found = verdict(rewritten, pinned(quarter));
    expect([found.status, ...placesOf(found)]).toEqual(["unwitnessed", "Journal 11"]);
    expect(placesOf(verdict(rewritten, finish(workbookWitness(saved(quarter)))))).toEqual(["Journal 8"]);
  });
});

describe("a witness", () => {
  test("that the books extend has what was added listed, backdated entries first", () => {
    const titles = passagesOf(verdict(saved(now), pinned(quarter))).slice(1, 4);
    expect(titles).toMatchObject([
      {
        title: "Added since, and dated back to March 31, 2026 or earlier",
        lines: ["Entry 4, 2026-02-01, 75.00: Slipped in"],
      },
      {
        title: "Added since, with later dates",
        lines: ["Entry 3, 2026-04-05, 20.00: April", expect.stringContaining("Closing")],
      },
      {
        title: "Other records added since",
        lines: expect.arrayContaining(["Closed the books through April 30, 2026"]),
      },
    ]);
  });

  test("that is longer shows that the books are an older copy", () => {
    expect(verdict(saved(quarter), pinned(now)).problems[0].message).toMatch(/older copy/);
  });

  test("that went another way has its extra entries found, whatever their numbers", () => {
    const theirs = journalAfter([
      ...QUARTER,
      entry("2026-04-01", "6000", "1000", "1", { memo: "Theirs" }),
      LATER[0],
    ]);
    const [comparison] = verdict(saved(now), finish(workbookWitness(saved(theirs)))).comparisons;
    expect(comparison).toMatchObject({
      kind: "parts",
      seq: 11,
      extra: [{ memo: "Theirs" }, { memo: "Theirs" }],
    });
  });
});

describe("a balance proof", () => {
  const { books } = now.tip;
  const proof = exportProof(books, "1000");
  const seal = JSON.parse(now.rows.find(({ kind }) => kind === "close").data).result.seal;

  test("holds against the seal in the Journal, and tells nothing of other accounts", () => {
    expect(checkProof(proof, `Seal: ${seal}`)).toMatchObject({
      status: "proved",
      lines: [expect.stringContaining("USD 605.00 debit"), expect.anything()],
    });
    expect(proof).not.toMatch(/Retained|Sales/);
  });

  test("fails when its figure or the seal is another, and proves nothing by itself", () => {
    expect(checkProof(proof.replace("605.00", "6050.00"), seal).status).toBe("false");
    expect(checkProof(proof, "0".repeat(64)).status).toBe("false");
    expect(checkProof(proof).status).toBe("unwitnessed");
    expect(() => checkProof("{}")).toThrow(/isn't a balance proof/);
    expect(() => exportProof(quarter.tip.books, "1000")).toThrow(/none yet/);
  });
});
