import { describe, expect, test } from "vitest";
import { autoMatch } from "../../src/interchange/bank/matching/clearing";
import { cellsOf, HEADERS } from "../../src/journal/row";
import { categoriseWaiting } from "../../src/session/bank/categorise-waiting";
import { addRule, readRules } from "../../src/session/bank/rules";
import { remarksOn } from "../../src/session/drafts/remarks";
import { planRestore } from "../../src/session/journal/restore-plan";
import { draftRowsOf } from "../../src/tasks/repair/draft-rows";
import { toSerial } from "../../src/values/day";
import { finish } from "../../src/values/progress";
import { invoice, OWING, statementOf } from "../interchange/bank/matching/example";
import { journalAfter, STARTED } from "../support/books";
import { DIMENSIONS, NORTH, requiring, retagging, SOUTH, splitting, taggedLines } from "../support/tags";
import { csv, withBooks } from "./bank-example";

const RENT = [
  ["2026-02-01", "Rent", "6000", "100", ""],
  ["", "", "1000", "", "100"],
];
const TAGGED_RENT = {
  do: "post",
  date: "2026-01-20",
  memo: "Oak Properties",
  lines: [
    { account: "6000", debit: "100", dimensions: NORTH },
    { account: "1000", credit: "100" },
  ],
};

/** The sheet's own columns end at M, so the first dimension's is N. */
async function open(commands = DIMENSIONS) {
  const bench = await withBooks(commands);
  const { host, session, books } = bench;
  return {
    ...bench,
    headings: (name = "Drafts", own = 13) => host.model.sheet(name).read()[2].slice(own),
    async remarks() {
      await session.drafts.refresh();
      return session.drafts.summary.get().entries.flatMap(remarksOn);
    },
    async postDrafts() {
      const { entries } = await session.drafts.post();
      return entries.map(taggedLines);
    },
    last: () => taggedLines(books().entries.last()),
  };
}

describe("Drafts", () => {
  test("reads tags in any letter case, and clears them with their entry", async () => {
    const { host, headings, postDrafts } = await open();
    expect(headings()).toEqual(["Location", "Class"]);
    host.user.paste("Drafts", "A4", RENT);
    host.user.paste("Drafts", "N4", [
      [" north ", "RETAIL"],
      ["South", ""],
    ]);
    expect(await postDrafts()).toEqual([["6000 100 North Retail", "1000 -100 South"]]);
    expect(host.model.sheet("Drafts").read().slice(3).flat().join("")).toBe("");
  });

  test("names an unknown or missing value once, at its cell", async () => {
    const { host, remarks } = await open([...DIMENSIONS, requiring("6000", "Class")]);
    host.user.paste("Drafts", "A4", RENT);
    expect(await remarks()).toMatchObject([
      { row: 3, field: "dimensions", message: expect.stringContaining("requires a value of Class") },
    ]);
    host.user.type("Drafts", "O4", "Retial");
    const [remark, ...others] = await remarks();
    expect([remark.row, remark.column, others]).toEqual([3, 14, []]);
    expect(remark.message).toContain("Class has no value “Retial”");
  });

  test("gains a column beyond the user's own, follows a rename, and avoids its own headings", async () => {
    const { host, session, headings, postDrafts } = await open([]);
    host.user.type("Drafts", "N3", "Checked by");
    await session.post([DIMENSIONS[0], { do: "addDimension", name: "Kind", values: ["010", "020"] }]);
    await session.post([{ do: "updateDimension", dimension: "Location", name: "Store" }]);
    expect(headings()).toEqual(["Checked by", "Store", "Kind (dimension)"]);
    host.user.paste("Drafts", "A4", RENT);
    host.user.paste("Drafts", "N4", [["Pat", "North", "010"]]);
    host.user.type("Drafts", "O3", "location");
    expect(await postDrafts()).toEqual([["6000 100 North 010", "1000 -100"]]);
  });

  test("gains its columns on the release's sheet, whose Status is no dimension's", async () => {
    const { host, session, headings, postDrafts } = await open([]);
    const guide =
      "Type or paste entries below, a row for each line. A date or an empty row starts the next entry.";
    host.user.type("Drafts", "A2", guide);
    host.user.paste("Drafts", "F3", [["Status"], ["Ready"]]);
    await session.post([DIMENSIONS[0], { do: "addDimension", name: "Status", values: ["Ready", "Held"] }]);
    expect(headings()).toEqual(["Location", "Status (dimension)"]);
    host.user.paste("Drafts", "A4", RENT);
    host.user.type("Drafts", "N4", "south");
    expect(await postDrafts()).toEqual([["6000 100 South", "1000 -100"]]);
  });

  test("asks about a cell that looks like a tag in a column that is no dimension's", async () => {
    const { host, session, remarks } = await open();
    host.user.paste("Drafts", "A4", RENT);
    host.user.paste("Drafts", "N3", [
      ["Locaton", "Class", "Department"],
      ["North", "", "Sales"],
    ]);
    expect((await remarks()).map(({ message }) => message)).toEqual([
      expect.stringMatching(/^“North” under “Locaton” is left out.*If it is a Location/),
      expect.stringMatching(/^“Sales” under “Department” is left out.*add Department under Dimensions/),
    ]);
    expect(session.drafts.summary.get()).toMatchObject({ cautioned: 1, withoutColumn: ["Location"] });
    await session.drafts.addDimensionColumns();
    expect(session.drafts.summary.get().withoutColumn).toEqual([]);
  });

  test("refuses two columns that disagree, and says that a reversal keeps its own tags", async () => {
    const { host, remarks } = await open([...DIMENSIONS, TAGGED_RENT]);
    host.user.paste("Drafts", "A4", [
      ["2026-02-01", "Undo", "6000", "", "100"],
      ["", "", "1000", "100", ""],
    ]);
    host.user.type("Drafts", "L4", "Reverses entry 1");
    host.user.paste("Drafts", "N3", [
      ["Location", "Class", "Location"],
      ["South", "", "North"],
    ]);
    expect((await remarks())[0].message).toMatch(/^Two columns give Location/);
    host.user.type("Drafts", "P4", "south");
    expect((await remarks())[0].message).toMatch(/^A reversal takes its tags from entry 1/);
  });
});

describe("what is rescued from the Journal", () => {
  const { rows } = journalAfter([...STARTED, ...DIMENSIONS, TAGGED_RENT]);

  test("keeps its tags, and waits for a dimension that was lost with it", async () => {
    const { session, headings, remarks, postDrafts } = await open([]);
    await session.drafts.add(draftRowsOf(rows));
    expect(headings()).toEqual(["Location (dimension)"]);
    expect((await remarks())[0].message).toMatch(/^There is no dimension “Location”/);
    await session.post(DIMENSIONS);
    expect(await postDrafts()).toEqual([["6000 100 North", "1000 -100"]]);
  });

  test("has the retags that were found with it, and says how a line was split", () => {
    const rescued = (...changes) =>
      draftRowsOf(journalAfter([...STARTED, ...DIMENSIONS, TAGGED_RENT, ...changes]).rows)[0];
    const [rent, bank] = rescued(
      retagging(1, 1, { Class: "Trade" }),
      retagging(1, 1, { location: "South" }),
      splitting(1, 2, "3", "1"),
    );
    expect([rent.dimensions, bank.dimensions]).toEqual([{ Class: "Trade", location: "South" }, undefined]);
    expect(bank.note).toMatch(/^It was split 3 to North, 1 to South\./);
    const cleared = [{}, { Location: null }].map((tags) => rescued(retagging(1, 1, tags))[0].dimensions);
    expect(cleared).toEqual([undefined, undefined]);
  });

  test("keeps the tags of rows that were copied below it and changed", () => {
    const sheet = rows.map((row) => cellsOf(row).map((cell) => (cell.day ? toSerial(cell.day, 1900) : cell)));
    const copies = sheet
      .slice(-2)
      .map((cells) => cells.with(HEADERS.indexOf("Date"), toSerial("2026-02-20", 1900)));
    const { blocks } = planRestore([HEADERS, ...sheet, ...copies], rows, 1900).typedIn;
    expect(blocks.flat().map(({ dimensions }) => dimensions)).toEqual([NORTH, undefined]);
  });
});

describe("a bank file", () => {
  const rule = (books) => ({ contains: "oak", account: books.chart.get("6000"), dimensions: SOUTH });

  test("takes tags from a rule, on a sheet that came before the dimension", async () => {
    const { host, session, books, bring, rule: plainRule, headings, postDrafts } = await open([]);
    await plainRule("tolls", "6100");
    await session.post(DIMENSIONS);
    expect(headings("Bank rules", 4)).toEqual(["Location", "Class"]);
    await bring(csv("2026-02-01,OAK PROPERTIES,-100.00"));
    await addRule(session.workbook, books(), rule(books()));
    await categoriseWaiting(session);
    await bring(csv("2026-03-01,OAK PROPERTIES,-100.00"));
    expect(await postDrafts()).toEqual(Array(2).fill(["6000 100 South", "1000 -100 South"]));

    host.user.type("Bank rules", "E5", "Sooth");
    const { rules, findings } = await readRules(session.workbook, books());
    expect(rules.map(({ contains }) => contains)).toEqual(["tolls"]);
    expect(findings[0].message).toMatch(/^This rule isn't used\. Location has no value “Sooth”/);
  });

  test("takes them from the payee's last entry", async () => {
    const { bring, postDrafts } = await open([...DIMENSIONS, TAGGED_RENT]);
    await bring(csv("2026-03-20,OAK PROPERTIES,-120.00"));
    expect(await postDrafts()).toEqual([["6000 120 North", "1000 -120 North"]]);
  });

  const lines = [
    { account: "4000", amount: "600", dimensions: { ...NORTH, Class: "Trade" } },
    { account: "4000", amount: "400", dimensions: { ...SOUTH, Class: "Trade" } },
  ];
  const OWED = [...DIMENSIONS, ...OWING, { ...invoice("1001", ""), lines }];
  const clearedIn = (books) => finish(autoMatch(books, books.chart.get("1000"), "2026-01-31")).items.length;

  test("matches one deposit to a payment that its tags split", async () => {
    const payment = { do: "pay", document: "1001", date: "2026-01-20", amount: "1000", account: "1000" };
    const { books, bring } = await open([...OWED, payment]);
    const file = csv("2026-01-21,ACME TOOLS,1000.00");
    expect([await bring(file), await bring(file), clearedIn(books())]).toEqual([["match"], ["known"], 2]);
  });

  test("pays such an invoice less a fee, which has the tags that all of it has", async () => {
    const { books, bring, last } = await open(OWED);
    const file = statementOf(["01-21", "ACME TOOLS 1001", "970", { fee: "30" }]);
    expect([await bring(file, { fees: "6100" }), await bring(file, { fees: "6100" })]).toEqual([
      ["match"],
      ["known"],
    ]);
    expect([last(), clearedIn(books())]).toEqual([["6100 30 Trade", "1000 -30 Trade"], 3]);
  });
});
