import { hash } from "node:crypto";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { answerTo } from "./answers.js";
import { loadRelease } from "./build.js";
import { asMainAnswers, asMainIsAsked, isCorrected } from "./corrections.js";
import * as main from "./main.js";
import { afterRandomWork } from "./random-work.js";
import { RELEASES } from "./releases.js";

const { addDays, finish } = main;

const EXIT_NEWER = 3;

const seedsThrough = (last) => Array.from({ length: last }, (_, index) => index + 1);
const USUAL_SEEDS = seedsThrough(2);
const SEEDS = seedsThrough(Number(process.env.WB_RELEASE_SEEDS ?? USUAL_SEEDS.length));

const scratch = mkdtempSync(join(tmpdir(), "wb-release-"));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

/** The release's own `wb verify` must say that it is out of date, and never that the books are damaged. */
function expectNewer(release, file) {
  const path = join(scratch, "books.xlsx");
  writeFileSync(path, file);
  const { status, stderr } = release.wb("verify", path);
  expect(status, stderr).toBe(EXIT_NEWER);
}

/** A verdict lists a sheet by its name, and may add a remark in brackets. */
function sheetsIn(list, { sheets }) {
  const isListed = (name) => list.some((line) => line === name || line.startsWith(`${name} (`));
  return sheets.map(({ name }) => name).filter(isListed);
}

/**
 * A statement that still shows a memo which was removed afterwards is altered, even to the release that made it. A
 * few random books have one, and main must find fault with no other sheet.
 */
function expectVerifiedAsReleased({ name, records, verdict: released }, cells, verdict) {
  const stale = records?.includes("redact") ? released.problems.map(({ sheet }) => sheet) : [];
  expect(
    verdict.problems.filter(({ sheet }) => !stale.includes(sheet)),
    name,
  ).toEqual([]);
  expect([released.status, verdict.status], name).toEqual(
    Array(2).fill(stale.length > 0 ? "altered" : "verified"),
  );
  expect(verdict.checked, name).toHaveLength(released.checked.length);
  expect(sheetsIn(verdict.unchecked, cells), name).toEqual(sheetsIn(released.unchecked, cells));
}

function differencesFrom({ answers }, tip) {
  return answers.flatMap(({ question, answer: released }) => {
    const now = JSON.parse(
      JSON.stringify(answerTo(main, asMainAnswers(tip, question), asMainIsAsked(tip.books, question))),
    );
    return Object.keys({ ...released, ...now })
      .filter((part) => !isDeepStrictEqual(now[part], released[part]))
      .filter((part) => !(question.report && isCorrected(tip.books, question.report, part)))
      .map((part) => ({ question, part, released: released[part], now: now[part] }));
  });
}

function afterPosting({ tip, rows }, command, clerk) {
  const posted = finish(main.append(tip, [command], clerk));
  expect(posted.refusals, JSON.stringify(command)).toBeUndefined();
  return { tip: posted.tip, rows: rows.concat(posted.rows) };
}

/** Random commands, then a lock and a close at the next year end. */
function afterAnotherYear(journal, seed) {
  const clerk = main.newClerk();
  const how = { dice: new main.Dice(seed), clerk, steps: 50, withKeys: seed % 2 === 0 };
  // Removing a memo would spoil the statements that show it, and has a test of its own.
  const SUBJECTS = main.SUBJECTS.map(({ commands: { redact, ...commands } }) => ({ commands }));
  const worked = afterRandomWork({ ...main, SUBJECTS }, journal, how);
  const { company, periods, span } = worked.tip.books;
  const through = main.fiscalYearEnd(company, addDays(periods.closedThrough ?? span.first, 1));
  const locked = afterPosting(worked, { do: "lock", through }, clerk);
  return afterPosting(locked, { do: "close", through }, clerk);
}

/** The workbook as the add-in would leave it: the books' own sheets as they now are, and the others as they were. */
function withOwnSheetsOf(file, cells) {
  const own = main.cellsOf(file).sheets;
  const others = cells.sheets.filter(({ name }) => !own.some((sheet) => sheet.name === name));
  return { ...cells, sheets: [...own, ...others] };
}

function expectLinked(later, earlier, name) {
  expect(main.follows(later, earlier), name).toBe(true);
  expect(finish(main.checkLink(later, earlier)).problems, name).toEqual([]);
}

function expectToRollForward(journal, name) {
  const retired = finish(main.retired(journal, main.newClerk()));
  const rolled = finish(main.rollForward(retired, main.newClerk()));
  expectLinked(main.journalOf(main.cellsOf(main.fileOf(rolled))), retired, name);
}

describe.each(RELEASES)("the release of format $format", (listed) => {
  let release;
  beforeAll(async () => {
    release = await loadRelease(listed);
  });

  describe.each([...listed.stories, ...SEEDS])("story %s", (story) => {
    let workbooks;
    const ofKind = (wanted) => workbooks.filter(({ kind }) => kind === wanted);

    beforeAll(async () => {
      workbooks = (await release.workbooksOf(story)).map((workbook) => {
        const cells = main.readCells(workbook.path);
        let journal;
        return { ...workbook, cells, journal: () => (journal ??= main.journalOf(cells)) };
      });
      return () => (workbooks = undefined);
    });

    test("main verifies each workbook, and checks every sheet that the release did", () => {
      for (const workbook of workbooks) {
        const verdict = main.verdictOf(workbook.cells);
        expectVerifiedAsReleased(workbook, workbook.cells, verdict);
        expect(verdict.checkpoint, workbook.name).toBe(workbook.verdict.checkpoint);
      }
    });

    test("main gives the same figures, formula results and exports", () => {
      for (const workbook of ofKind("open"))
        expect(differencesFrom(workbook, workbook.journal().tip), workbook.name).toEqual([]);
    });

    test("main posts to the books, locks and closes them, verifies them again and rolls them forward", () => {
      for (const workbook of ofKind("open")) {
        const posted = afterAnotherYear(workbook.journal(), workbook.journal().rows.length);
        const cells = withOwnSheetsOf(main.fileOf(posted), workbook.cells);
        expectVerifiedAsReleased(workbook, cells, main.verdictOf(cells));
        expect(release.writer.verdictOf(cells).status, workbook.name).toBe("newer");
        expectToRollForward(posted, workbook.name);
      }
    });

    // The sample is the largest story, and to save time the release doesn't retire it.
    if (story === "sample") return;

    test("main checks each roll-forward that the release made, and can make it again", () => {
      expect(ofKind("retired")).not.toEqual([]);
      for (const { name, follows, journal } of workbooks.filter((workbook) => workbook.follows))
        expectLinked(journal(), workbooks.find((earlier) => earlier.name === follows).journal(), name);
      for (const { name, journal } of ofKind("retired")) expectToRollForward(journal(), name);
    });
  });

  describe("the usual stories", () => {
    let workbooks;
    const allOf = (part) => workbooks.flatMap((workbook) => workbook[part] ?? []);
    const missingFrom = (found, wanted) => wanted.filter((each) => !found.includes(each));

    beforeAll(async () => {
      const stories = [...listed.stories, ...USUAL_SEEDS];
      workbooks = (await Promise.all(stories.map(release.workbooksOf))).flat();
    });

    test("hold a record of every command, and a statement sheet of every report", () => {
      expect(missingFrom(allOf("records"), release.writer.RECORD_KINDS)).toEqual([]);
      expect(missingFrom(allOf("statements"), release.writer.REPORT_NAMES)).toEqual([]);
    });

    test("have figures of every report, and a result of every function", () => {
      const answered = allOf("answers")
        .filter(({ answer }) => Object.keys(answer).length > 0 && !answer.refused && !answer.error)
        .map(({ question }) => question.report?.name ?? question.formula);
      const { REPORT_NAMES, FUNCTION_NAMES } = release.writer;
      expect(missingFrom(answered, [...REPORT_NAMES, ...FUNCTION_NAMES])).toEqual([]);
    });

    test("all verify in the release, and include books that were rolled forward twice", () => {
      expect(new Set(allOf("verdict").map(({ status }) => status))).toEqual(new Set(["verified"]));
      expect(allOf("follows")).toContain("retired 2");
    });

    test("are what the release wrote with the packages that it was locked to", () => {
      const written = workbooks.map(({ verdict, answers }) => [verdict, answers]);
      const advice = release.movedPackages.map((moved) => moved.advice).join("; ");
      const message = advice
        ? `A newer package may have changed what the release writes. Keep the old one: ${advice}`
        : "If you changed the writer, put the new fingerprint in releases.js";
      expect(hash("sha256", JSON.stringify(written)), message).toBe(listed.fingerprint);
    });
  });

  test("main names the figures that it has since corrected, and no others", async () => {
    const correctedIn = async (story) => {
      const { path } = (await release.workbooksOf(story)).find(({ kind }) => kind === "package");
      const { corrected } = main.verdictOf(main.readCells(path));
      return Object.fromEntries(corrected.map(({ sheet, figures }) => [sheet, figures]));
    };
    const found = await correctedIn("since corrected");
    expect(Object.keys(found)).toEqual(["Cover", "Receivables aging", "Cash basis", "Checklist"]);
    expect(found.Cover).toContainEqual({
      figure: "1099 worksheet",
      shown: "nothing",
      corrected: "in the package",
    });
    expect(found["Receivables aging"]).toEqual([
      { figure: "control", shown: "4,400.00", corrected: "3,700.00" },
    ]);
    expect(found["Cash basis"]).toContainEqual({
      figure: "4100 Services, Cash basis",
      shown: "800.00",
      corrected: "0.00",
    });

    // The sample's one credit note, of 145.00, was applied to an invoice. It is never cash, and no total moves.
    const sample = await correctedIn("sample");
    expect(Object.keys(sample)).toEqual(["Cash basis"]);
    expect(sample["Cash basis"]).toContainEqual({
      figure: "4090 Refunds and discounts, Cash basis",
      shown: "(145.00)",
      corrected: "0.00",
    });
    expect(sample["Cash basis"].filter(({ figure }) => !/^40[129]0 /.test(figure))).toEqual([]);
  });

  test("main asks for the owner's payments that the release's roll-forward left behind", async () => {
    const workbooks = await release.workbooksOf("rolled forward in July");
    const [retired, rolled] = workbooks.map(({ path }) => main.journalOf(main.readCells(path)));
    const worksheet = ({ tip }) => main.runReport(tip.books, { name: "1099", to: "2026-12-31" }).figures;
    expect(worksheet(retired).get("Contractor.undetermined")).toBe(250000n);
    expect(finish(main.checkLink(rolled, retired))).toEqual({
      problems: [],
      sinceCorrected: [expect.stringMatching(/Contractor in 2026 is 2,500.00 in the old workbook and 0.00/)],
    });
    expect(worksheet(rolled).get("status")).toBe("incomplete");

    const answer = { do: "setPaymentsLeftBehind", party: "Contractor", paid: "2500" };
    const answered = afterPosting(rolled, answer, main.newClerk());
    expect(Object.fromEntries(worksheet(answered))).toMatchObject({
      status: "complete",
      "Contractor.paid": 250000n,
      "Contractor.status": "reportable",
    });
    expectToRollForward(afterPosting(answered, { do: "close", through: "2027-06-30" }, main.newClerk()));
  });

  test("its wb verify passes its own books", async () => {
    const [{ path, verdict }] = await release.workbooksOf("script");
    const { status, stdout } = release.wb("verify", path);
    expect(status).toBe(0);
    expect(stdout).toContain(verdict.checkpoint);
  });

  test("it calls main's new books newer", () => {
    expectNewer(release, main.fileOf(main.journalAfter(main.STARTED)));
  });

  test("main upgrades the books with its first posting, and only then", async () => {
    const [{ path }] = await release.workbooksOf("script");
    const released = main.journalOf(main.readCells(path));
    const post = (journal, command) => afterPosting(journal, command, main.newClerk());
    const addedTo = (journal) => journal.rows.slice(released.rows.length).map(({ kind }) => kind);

    const nothingDue = post(released, { do: "lock", through: "2026-01-31" });
    expect(addedTo(nothingDue)).toEqual([]);
    const once = post(nothingDue, { do: "addProject", id: "N1", name: "New" });
    const twice = post(once, { do: "addProject", id: "N2", name: "Newer" });
    expect(addedTo(twice)).toEqual(["upgrade", "addProject", "addProject"]);
    expectNewer(release, main.fileOf(once));
  });

  test("main removes a memo from a retired workbook, and the chain still holds", async () => {
    const workbooks = await release.workbooksOf(USUAL_SEEDS[0]);
    const later = workbooks.find(({ follows }) => follows);
    const earlier = workbooks.find(({ name }) => name === later.follows);
    const retired = main.journalOf(main.readCells(earlier.path));
    const { number: entry } = retired.tip.books.entries.find(({ memo, origin }) => memo && !origin);
    const file = main.fileOf(
      afterPosting(retired, { do: "redact", entry, reason: "Private" }, main.newClerk()),
    );
    expectLinked(main.journalOf(main.readCells(later.path)), main.journalOf(main.cellsOf(file)));
    expectNewer(release, file);
  });

  test("the add-in leaves the books as the release verifies them, until it posts", async () => {
    const [workbook] = await release.workbooksOf("script");
    const cells = main.readCells(workbook.path);
    const { host, session } = await main.openSession([], { ...cells, askToUpgrade: async () => true });
    await session.verify();
    await host.settle();
    expect(session.standing.get().status).toBe("verified");

    const journalIn = ({ sheets }) => sheets.find(({ name }) => name === "Journal").rows;
    expect(journalIn(host.model.contents())).toEqual(journalIn(cells));
    expect(release.writer.verdictOf(host.model.contents())).toEqual(workbook.verdict);

    const posted = await session.post([{ do: "addProject", id: "N1", name: "New" }]);
    expect(posted.ok).toBe(true);
    await host.settle();
    expect(main.verdictOf(host.model.contents()).status).toBe("verified");
    expect(release.writer.verdictOf(host.model.contents()).status).toBe("newer");
  });
});
