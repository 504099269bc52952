import { describe, expect, test } from "vitest";
import { readStamp } from "../../../../src/sheets/report-stamp";
import { STALE_WARNING, withStaleWarning } from "../../../../src/sheets/stale-warning";
import { fileOf, statementOf } from "../../../support/workbooks";
import { Editor } from "./editor";
import { cautionIn, lastWeek, placeOf, thisWeek, TO, verdictOf } from "./example";
import { addPicture, font } from "./things";

function sheetOf(journal, name) {
  const sheet = statementOf(journal, { name: "profit-and-loss", to: TO }, name);
  return withStaleWarning(sheet, readStamp(sheet.rows), { books: "Books", journal: "Journal" });
}
const NOW = sheetOf(thisWeek, "Now");
const FILE = fileOf(thisWeek, NOW, sheetOf(lastWeek, "Then"));
const NET = NOW.rows.findIndex(([label]) => label?.startsWith?.("Net income")) + 1;
const [STAMP, CHECKPOINT] = [`A${NOW.rows.length - 1}`, `A${NOW.rows.length}`];
const [[STAMP_WORDS]] = NOW.rows.slice(-2);
const BELOW = NOW.rows.length + 2;

function after(edit) {
  const book = new Editor(FILE);
  edit({ book, now: book.sheet("Now") });
  return verdictOf(book.bytes);
}

const showingWarning = (book) =>
  book.sheet("Then").replace(/(<c r="A7".*?<v>)/, (start) => start + STALE_WARNING);

describe("books that are worked in", () => {
  test("say under the headline which statements the books have outrun", () => {
    const verdict = after(({ book }) => showingWarning(book));
    expect([verdict.status, ...cautionIn(verdict, "Out of date")]).toEqual([
      "verified",
      expect.stringMatching(/^Then: 3 figures .* Net income \(loss\), from 840.25 to 50,840.25/),
    ]);
  });

  test.each([
    ["a stamp cleared", ({ now }) => now.clear(STAMP).clear(CHECKPOINT), "Now!A1"],
    ["a space before the stamp", ({ now }) => now.type(STAMP, ` ${STAMP_WORDS}`), "Now!A1"],
    [
      "a stamp in look-alike letters",
      ({ now }) => now.clear("A1").type(STAMP, STAMP_WORDS.replace("Books", "Bооks")),
      `Now!${STAMP}`,
    ],
    ["the chart's stamp cleared", ({ book }) => book.sheet("Accounts").clear("A3"), "Accounts!A3"],
    [
      "a format that is another figure",
      ({ now }) => now.style(`B${NET}`, { numberFormat: '"45,210.33"' }),
      `Now!B${NET}`,
    ],
    ["a hidden row", ({ now }) => now.row(NET, { hidden: 1 }), `Now!A${NET}`],
    [
      "“Adjusted net income” under a statement",
      ({ now }) => now.type(`A${BELOW}`, "Adjusted net income"),
      `Now!A${BELOW}`,
    ],
    [
      "the warning of its age in white",
      ({ book }) => showingWarning(book).style("A7", { font: font({ color: 'theme="0"' }) }),
      "Then!A7",
    ],
  ])("fail for %s", (_, edit, place) => {
    const { status, problems } = after(edit);
    expect([status, ...problems.map(placeOf)]).toEqual(["altered", place]);
  });

  test.each([
    ["a ratio under a statement", ({ now }) => now.paste(`A${BELOW}`, [["Margin", 0.99]])],
    ["a chart under a statement", ({ now }) => addPicture(now, `A${BELOW}:B${BELOW + 9}`)],
    ["a statement hidden, and another deleted", ({ book }) => book.hide("Now").delete("Then")],
    ["the Books tab renamed", ({ book }) => book.rename("Books", "About these books")],
    ["the Journal tab renamed", ({ book }) => book.rename("Journal", "All records")],
    ["the chart and the drafts deleted", ({ book }) => book.delete("Accounts", "Drafts")],
    [
      "a statement made one's own, by deleting our heading and stamp",
      ({ now }) =>
        now
          .clear(STAMP)
          .clear(CHECKPOINT)
          .replace(/<row r="1".*?(<row r="8")/s, "$1"),
    ],
  ])("pass with %s", (_, edit) => expect(after(edit).problems).toEqual([]));
});
