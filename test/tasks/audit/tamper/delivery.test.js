import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { openDelivery } from "../../../../src/tasks/audit/delivery";
import { verdictOn } from "../../../../src/tasks/audit/verdict";
import { passagesOf, summaryOf } from "../../../../src/tasks/audit/wording";
import { zipPackage } from "../../../../src/tasks/package/package";
import { finish } from "../../../../src/values/progress";
import { readWorkbook } from "../../../../src/xlsx/read";
import { entry } from "../../../support/books";
import { fileOf } from "../../../support/workbooks";
import { extended } from "../../package/example";
import {
  addedIn,
  BELOW,
  earlier,
  edited,
  honest,
  INCOME,
  lastWeek,
  NET,
  placeOf,
  rowOf,
  SALES,
  thisWeek,
  verdictOf,
  shownOn,
} from "./example";

const NAME = "Example Co 2026-06-30";
const [CSV, IIF] = [`${NAME} trial balance.csv`, `${NAME}.iif`];
const filesOf = (made) => unzipSync(finish(zipPackage(made, strToU8("<html>"))));
const FILES = filesOf(honest);

const zipWith = (changes) =>
  zipSync(Object.fromEntries(Object.entries({ ...FILES, ...changes }).filter(([, bytes]) => bytes)), {
    level: 0,
  });
const changed = (name, change) => zipWith({ [name]: strToU8(change(strFromU8(FILES[name]))) });
const linesIn = ({ problems }) => problems.map(({ sheet, row }) => `${sheet} ${row}`);

describe("the zip", () => {
  test("has its CSV and IIF checked, and not its copy of the verifier", () => {
    const { status, packageTo, checked, unchecked } = verdictOf(zipWith({}));
    expect([status, packageTo, checked.slice(-2)]).toEqual(["verified", "2026-06-30", [CSV, IIF]]);
    expect(unchecked).toEqual([expect.stringMatching(/^verifier\.html/)]);
  });

  const lineOf = (name, text) =>
    strFromU8(FILES[name])
      .split("\n")
      .findIndex((line) => line.includes(text)) + 1;

  test.each([
    [
      "another balance",
      () => changed(CSV, (text) => text.replaceAll("51200.50", "1200.50")),
      `${CSV} ${lineOf(CSV, "Sales")}`,
    ],
    [
      "an amount without its zeros",
      () => changed(IIF, (text) => text.replace("\t50000.00", "\t5")),
      `${IIF} ${lineOf(IIF, "\t50000.00")}`,
    ],
    [
      "a line more",
      () => changed(CSV, (text) => `${text}9000,Other,revenue,,0.00,5.00,-5.00,0.00`),
      `${CSV} ${strFromU8(FILES[CSV]).split("\n").length}`,
    ],
    [
      "last week's IIF",
      () => zipWith({ [IIF]: filesOf(earlier)[IIF] }),
      `${IIF} ${lineOf(IIF, "\t50000.00")}`,
    ],
    [
      "a changed trial balance under a name like the true one's",
      () => zipWith({ [`${NAME} trial balance .csv`]: strToU8("Account") }),
      `${NAME} trial balance .csv 1`,
    ],
    ["no trial balance", () => zipWith({ [CSV]: undefined }), "trial balance.csv 1"],
    [
      "a second, changed IIF",
      () => zipWith({ "Final 2026-06-30.IIF": strToU8("!TRNS") }),
      "Final 2026-06-30.IIF 1",
    ],
  ])("fails for %s", (_, make, line) => {
    const verdict = verdictOf(make());
    expect([verdict.status, ...linesIn(verdict)]).toEqual(["altered", line]);
    expect(summaryOf(verdict).headline).toMatch(/another file of the package was changed/);
  });

  test.each([
    [
      "semicolons and an empty row",
      () => changed(CSV, (text) => text.replaceAll(",", ";").replace("\r\n", "\r\n;;\r\n")),
    ],
    ["other line endings", () => changed(IIF, (text) => text.replaceAll("\r\n", "\n"))],
    ["a byte-order mark and an empty last line", () => changed(CSV, (text) => `\uFEFF${text}\r\n`)],
    [
      "amounts as a spreadsheet saves them",
      () => changed(CSV, (text) => text.replace(/\.00\b|(\.\d)0\b/g, "$1")),
    ],
    [
      "a folder and its litter, as macOS zips them",
      () =>
        zipSync({
          Package: { ...FILES, ".DS_Store": strToU8("x") },
          __MACOSX: { [`._${NAME}.xlsx`]: strToU8("x") },
        }),
    ],
  ])("passes with %s", (_, make) => {
    const verdict = verdictOf(make());
    expect([verdict.problems, verdict.additions]).toEqual([[], []]);
  });

  test("has any other file listed", () => {
    const verdict = verdictOf(zipWith({ "2025 trial balance.csv": strToU8("x") }));
    expect(addedIn(verdict)).toEqual(["2025 trial balance.csv: a file that isn't of the package"]);
  });

  test("is refused with two workbooks, or none", () => {
    expect(() => openDelivery(zipWith({ "Final.xlsx": honest.workbook }))).toThrow(/holds 2 workbooks/);
    expect(() => openDelivery(zipWith({ [`${NAME}.xlsx`]: undefined }))).toThrow(/not an \.xlsx workbook/);
  });
});

describe("a package whose Journal goes on", () => {
  function withJournalOf(journal, made) {
    const [delivery, own] = [made.workbook, fileOf(journal)].map((file) => openDelivery(file));
    const sheets = delivery.sheets.map(
      (sheet) => own.sheets.find(({ name }) => name === sheet.name) ?? sheet,
    );
    return finish(verdictOn({ ...delivery, sheets }, []));
  }

  test("fails when the later rows change its figures", () => {
    const verdict = withJournalOf(thisWeek, earlier);
    const { status, problems } = verdict;
    expect([status, summaryOf(verdict).headline]).toEqual([
      "altered",
      expect.stringMatching(/has changed since this package/),
    ]);
    expect(problems.map(placeOf)).toEqual(
      expect.arrayContaining(
        [INCOME, "Locks and unlocks"].map((name) => `${name}!A${shownOn(name, earlier.workbook).length}`),
      ),
    );
    expect(problems[0].message).toMatch(/The Journal has 4 rows from after this package was made/);
  });

  test("passes when they are of a later period", () => {
    const { status, checked } = withJournalOf(
      extended(lastWeek, [entry("2026-08-03", "6000", "1000", "25")]),
      earlier,
    );
    expect([status, checked[0]]).toEqual(["verified", "Cover (as it stood 2 Journal rows ago)"]);
  });
});

test("a changed cell is named before the totals that follow from it, on whatever sheet", () => {
  const result = `B${rowOf("Cover", "Tie-out")}`;
  const withResult = (sheet, address, value) =>
    sheet.replace(sheet.cellXml(address), (cell) => cell.replace(/<v>.*<\/v>/, `<v>${value}</v>`));
  const { problems } = verdictOf(
    edited(({ book, income }) => {
      withResult(book.sheet("Cover"), result, "THE STATEMENTS DO NOT AGREE WITH THE JOURNAL.");
      withResult(income, `D${SALES - 1}`, 7);
      withResult(income, `B${NET}`, 840.25).type(`B${SALES}`, 1200.5);
    }),
  );
  expect(problems.map(placeOf)).toEqual([
    `${INCOME}!B${SALES}`,
    `Cover!${result}`,
    `${INCOME}!D${SALES - 1}`,
    `${INCOME}!B${NET}`,
  ]);
});

test("no number of tick marks keeps a line under the report out of the list", () => {
  const ticks = [..."abcdefghij"].map((tick) => [tick]);
  const added = addedIn(
    verdictOf(edited(({ income }) => income.paste("E9", ticks).type(`A${BELOW}`, "Subject to tax"))),
  );
  expect([added[0], added.at(-1)]).toEqual([
    `${INCOME}, in A${BELOW}: “Subject to tax”`,
    `${INCOME}: 4 more, beside the report`,
  ]);
});

test("the verdict repeats what the cover warns of, and says when there is no cover", () => {
  const linesOf = (file, wanted) => passagesOf(verdictOf(file)).find(({ title }) => title === wanted).lines;
  expect(linesOf(honest.workbook, "About this package")).toContainEqual(
    expect.stringMatching(/1 entry dated after June 30/),
  );
  expect(linesOf(fileOf(thisWeek), "Not checked")).toContainEqual(
    expect.stringMatching(/Whether a report was left out/),
  );
});

test("totals that were saved without results pass, unless Excel is told not to work them out", () => {
  const stripped = (settings) =>
    edited(({ book, income }) => {
      income.replace(/(<\/f>)<v>.*?<\/v>/g, "$1");
      book.replace("xl/workbook.xml", "</workbook>", `${settings}$&`);
    });
  expect(verdictOf(stripped("")).status).toBe("verified");
  expect(verdictOf(stripped('<calcPr calcMode="manual"/>')).status).toBe("altered");
});

test("cells that come without their look are never plain green", () => {
  const { tone, headline } = summaryOf(finish(verdictOn(readWorkbook(honest.workbook), [])));
  expect([tone, headline]).toEqual(["doubtful", "The cells verify, but how they look wasn't checked"]);
});
