import ExcelJS from "exceljs";
import { describe, expect, test } from "vitest";
import { summaryOf } from "../../../../src/tasks/audit/wording";
import { resaveAll, testWithLibreOffice } from "../../../support/libreoffice";
import { fileOf, statementOf } from "../../../support/workbooks";
import { DISGUISES } from "./disguises";
import { addedIn, edited, honest, lastWeek, placeOf, thisWeek, verdictOf } from "./example";
import { HONEST_EDITS } from "./honest-edits";

function expectFound(file, [name, , place, words]) {
  const verdict = verdictOf(file);
  const [first = {}] = verdict.problems;
  expect.soft([verdict.status, summaryOf(verdict).tone], name).toEqual(["altered", "bad"]);
  expect.soft(placeOf(first), name).toEqual(typeof place === "string" ? place : expect.stringMatching(place));
  expect.soft(first.message, name).toEqual(expect.stringMatching(words));
}

function expectGreen(file, [name, , added]) {
  const verdict = verdictOf(file);
  expect.soft([summaryOf(verdict).tone, verdict.problems], name).toEqual(["good", []]);
  expect.soft(addedIn(verdict), name).toEqual(added ? [added] : []);
}

describe.each(Object.entries(DISGUISES))("a package fails for %s:", (_, disguises) => {
  test.each(disguises)("%s", (...disguise) => expectFound(edited(disguise[1]), disguise));
});

describe("a package stays green", () => {
  test("as it was made", () => expectGreen(honest.workbook, []));

  test.each(HONEST_EDITS)("with %s", (...edit) => expectGreen(edited(edit[1]), edit));

  test("when another library has read and written it", async () => {
    const book = await new ExcelJS.Workbook().xlsx.load(honest.workbook);
    expectGreen(await book.xlsx.writeBuffer(), []);
  });
});

describe("saving in LibreOffice changes no verdict", () => {
  const disguises = Object.values(DISGUISES)
    .flat()
    .filter(([, , , , { lost } = {}]) => !lost);
  const named = (list, ...names) => names.map((name) => list.find(([each]) => each === name));
  const allOf = (edits) => edited((parts) => edits.forEach(([, edit]) => edit(parts)));

  testWithLibreOffice("on some edits, made together", async () => {
    const some = named(
      disguises,
      "a format that is another figure",
      "the cover's warning in a hidden row",
      "a row one point high",
      "a text box",
      "“Net income, adjusted” under the report",
      "the plug's date shown in July",
      "last week's locks and entry testing",
      "the tie-out deleted",
    );
    const harmless = named(
      HONEST_EDITS,
      "tick marks beside the report",
      "a sign-off under the report",
      "a note on a figure",
      "a logo beside the title",
      "losses marked in red",
      "bold",
      "Excel's Accounting format",
      "a sheet of one's own",
      "the Journal's tab renamed",
      "a statement's tab renamed",
    );
    const working = fileOf(thisWeek, statementOf(lastWeek, { name: "general-ledger" }));
    const [bad, good, books] = (await resaveAll([allOf(some), allOf(harmless), working])).map(verdictOf);
    for (const [name, , place, words] of some) {
      const found = bad.problems.filter((problem) => placeOf(problem) === place);
      expect(
        found.map(({ message }) => message),
        name,
      ).toContainEqual(expect.stringMatching(words));
    }
    expect([good.problems, addedIn(good).length]).toEqual([[], 6]);
    expect([books.problems, books.checked.length]).toEqual([[], 2]);
  });

  // It takes a second for each, so it is one of the slow audits.
  if (!process.env.WB_RESAVE_EACH) return;

  test("on each edit by itself", { timeout: 900_000 }, async () => {
    const files = await resaveAll([...disguises, ...HONEST_EDITS].map(([, edit]) => edited(edit)));
    disguises.forEach((disguise, index) => expectFound(files[index], disguise));
    HONEST_EDITS.forEach((edit, index) => expectGreen(files[disguises.length + index], edit));
  });
});
