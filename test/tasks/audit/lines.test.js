import { describe, expect, test } from "vitest";
import { createModel } from "../../../dev/host/model.js";
import { User } from "../../../dev/host/user.js";
import { writeXlsx } from "../../../dev/workbench/page/write-xlsx.js";
import { linesSheet } from "../../../src/sheets/lines-sheet";
import { ownSheets } from "../../../src/sheets/own-sheets";
import { openDelivery } from "../../../src/tasks/audit/delivery";
import { verdictOn } from "../../../src/tasks/audit/verdict";
import { summaryOf } from "../../../src/tasks/audit/wording";
import { finish } from "../../../src/values/progress";
import { journalAfter } from "../../support/books";
import { STORES } from "../../support/stores";

// The headers are in A5:R5, and the twelve lines in rows 6 to 17. Debit is column K.
const MADE = journalAfter(STORES);
const LINES = finish(linesSheet(MADE.tip, {}));

async function verdictAfter(change, journal = MADE) {
  const model = createModel({ sheets: [...ownSheets(journal.tip, journal.rows), structuredClone(LINES)] });
  change(new User(model, "user"), model.sheet("Lines"));
  const verdict = finish(verdictOn(openDelivery(await writeXlsx(model, "WB")), []));
  const said = [
    ...verdict.problems.map(({ message }) => message),
    ...summaryOf(verdict).cautions.flatMap(({ lines }) => lines),
  ];
  return { ...verdict, said: said.join("\n") };
}

describe("a Lines sheet still verifies", () => {
  test.each([
    ["as it was made", () => {}, /^$/],
    ["sorted", (user) => user.table("Lines").sort("Signed amount"), /^$/],
    ["with a code made a number", (user) => user.type("Lines", "F6", "1000"), /^$/],
    ["in another format", (user) => user.format("Lines", "K6:M17", { numberFormat: "$#,##0.00" }), /^$/],
    ["filtered", (user) => user.table("Lines").filter("Account", (code) => code === "4000"), /hides 9 rows/],
    ["with a column hidden", (user) => user.hideColumn("Lines", 10), /1 hidden column/],
    ["with a note far below", (user) => user.type("Lines", "K25", "5"), /K25/],
    [
      "with a column and rows put in",
      (user) => {
        user.insertColumns("Lines", 0);
        user.insertRows("Lines", 0, 2);
        user.insertRows("Lines", 9);
        user.insertColumns("Lines", 4);
        user.paste("Lines", "E7", [["Debit %"], [5]]);
      },
      /a column “Debit %” that isn't from the books/,
    ],
  ])("%s", async (_, change, told) => {
    const { status, checked, said } = await verdictAfter(change);
    expect(said).toMatch(told);
    expect(status).toBe("verified");
    expect(checked).toContain("Lines");
  });

  test("after a retag, but is out of date", async () => {
    const later = journalAfter([
      ...STORES,
      { do: "retag", entry: 7, line: 1, dimensions: { Location: "South" } },
    ]);
    const { status, said } = await verdictAfter(() => {}, later);
    expect(status).toBe("verified");
    expect(said).toMatch(
      /^Lines: 2 figures have changed, such as the debits of Location “South”, from 0.00 to 30.00/,
    );
  });
});

test.each([
  [
    "an amount typed over",
    (user) => user.type("Lines", "K6", "900"),
    /K6 holds 900, but the books give 1000/,
  ],
  [
    "the last amount typed over",
    (user) => user.type("Lines", "L17", "9"),
    /L17 holds 9, but the books give 30/,
  ],
  ["an amount made text", (user) => user.type("Lines", "K6", "'1000"), /K6 holds “1000”/],
  [
    "a tag typed over",
    (user) => user.type("Lines", "Q7", "South"),
    /Q7 holds “South”, but the books give “North”/,
  ],
  ["a line deleted", (user) => user.deleteRows("Lines", 6), /lacks 1 line/],
  [
    "a line repeated",
    (user, sheet) => user.pasteCells("Lines", "A18", sheet.read("A7:R7")),
    /Row 18 is no line/,
  ],
  ["a formula added as a line", (user) => user.type("Lines", "M18", "=500"), /Row 18 is no line/],
  [
    "a line added past a gap in the table",
    (user) => {
      user.table("Lines").resize("A5:R30");
      user.type("Lines", "M25", "500");
    },
    /Row 25 is no line/,
  ],
  ["two headers swapped", (user) => user.paste("Lines", "K5", [["Credit", "Debit"]]), /but the books give/],
  ["a look-alike column", (user) => user.type("Lines", "S5", "DEBIT "), /S5 isn't from the books/],
  ["the table cut short", (user) => user.table("Lines").resize("A5:R10"), /stops short .* row 17/],
  ["a header renamed", (user) => user.type("Lines", "K5", "Dr"), /“Debit” was renamed or deleted/],
  [
    "a lying format",
    (user) => user.format("Lines", "K6", { numberFormat: '"5,000"' }),
    /K6 has a number format/,
  ],
  ["a picture over it", (user) => user.draw("Lines", "K6:L8"), /covered by a picture/],
  ["its dates reworded", (user) => user.type("Lines", "A2", "Lines of 2026"), /A2 holds/],
  ["its stamp cleared", (user) => user.clear("Lines", "A3"), /looks like a sheet that Witness Books made/],
  [
    "its heading pushed down",
    (user) => user.insertRows("Lines", 0, 20),
    /looks like a sheet that Witness Books made/,
  ],
])("it fails with %s", async (_, change, fault) => {
  const { status, said } = await verdictAfter(change);
  expect(said).toMatch(fault);
  expect(status).toBe("altered");
});
