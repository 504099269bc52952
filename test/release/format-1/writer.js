// This is bundled with the released commit's code, and runs nothing of main's.
import { afterRandomWork } from "../random-work.js";
import { CLOSED_IN_JUNE, SINCE_CORRECTED } from "./since-corrected.js";
import * as product from "./product.js";
import { NEARLY_TAXPAYER_NUMBERS, SCRIPT } from "./script.js";
import { packageOf, readCells, statementsOf, unlessRefused, workbookOf } from "./workbooks.js";

export { verdictOf } from "./workbooks.js";

const { addDays, finish } = product;

/** The kinds of record that the Journal can hold. `post` and `reverse` write an entry of their own kind. */
export const RECORD_KINDS = [...product.RULES.keys()]
  .filter((name) => name !== "post" && name !== "reverse")
  .concat("entry", "adjusting", "opening", "closing", "reversal", "continued");
export const REPORT_NAMES = product.REPORTS.map(({ name }) => name);
export const FUNCTION_NAMES = Object.keys(product.FORMULAS);

const COMPANIES = [
  { currency: "USD" },
  { currency: "JPY", fiscalYearStart: "04-06" },
  { currency: "KWD" },
  { currency: "EUR", fiscalYearStart: "07-01" },
  { currency: "USD", fiscalYearStart: "10-01" },
];
const NO_JOURNAL = { tip: product.EMPTY_TIP, rows: [] };

class WordyDice extends product.Dice {
  text() {
    return this.chance(20) ? this.pick(NEARLY_TAXPAYER_NUMBERS) : super.text();
  }
}

const newClerk = () => ({ ...product.steadyClerk(), sha256: product.nodeSha256 });

/** Posts each command on its own, and an array of them together. All must be accepted. */
function after(journal, commands, clerk) {
  return commands.reduce(({ tip, rows }, command) => {
    const posted = finish(product.append(tip, [command].flat(), clerk));
    if (!posted.ok) throw new Error(`${JSON.stringify(command)}: ${posted.refusals[0].message}`);
    return { tip: posted.tip, rows: rows.concat(posted.rows) };
  }, journal);
}

function afterYearEnd(journal, clerk) {
  const { company, periods, members, span } = journal.tip.books;
  const through = product.fiscalYearEnd(company, addDays(periods.closedThrough ?? span.first, 1));
  const into = members.agreements.length > 0 ? "members" : undefined;
  return after(journal, [{ do: "close", through, into }], clerk);
}

/** Deletes a row of the Journal sheet, and repairs it from the Recovery sheet. */
function afterRepair({ tip, rows }, clerk) {
  const cells = readCells(product.writeWorkbook(product.ownSheets(tip, rows)));
  cells.sheets.find(({ name }) => name === "Journal").rows.splice(Math.floor(rows.length / 2), 1);
  return finish(product.planRepair(cells, [], clerk));
}

/** Undefined when the release refuses, as it does for some books that main must roll forward. */
function rolledForward(journal, clerk) {
  const retired = finish(product.retired(journal, clerk));
  const rolled = unlessRefused(() => finish(product.rollForward(retired, clerk)));
  return { retired, rolled };
}

/** Closes a year, goes on working and rolls forward, twice over. One of the two years is packaged. */
function* twoYears(start, { packagedYear, work, clerk }) {
  let journal = start;
  let follows;
  for (const year of [1, 2]) {
    const closed = work(afterYearEnd(journal, clerk));
    const { retired, rolled } = rolledForward(closed, clerk);
    if (year === packagedYear) yield packageOf("package", closed, retired.tip.books.rollover.retiredAfter);
    yield workbookOf(`retired ${year}`, retired, { follows });
    if (!rolled) return;
    follows = `retired ${year}`;
    journal = work(rolled);
  }
  yield workbookOf("rolled forward", journal, { follows, statements: statementsOf(journal) });
  // No period has ended in this workbook yet, so the cover looks back past the cut-over.
  const early = addDays(journal.tip.books.rollover.carried.through, 20);
  yield* unlessRefused(() => [packageOf("early package", journal, early)]) ?? [];
}

function* sampleStory() {
  const journal = after(NO_JOURNAL, [product.sampleCompany()], newClerk());
  yield workbookOf("books", journal);
  yield packageOf("package", journal, "2025-12-31");
}

function* scriptedStory(script) {
  const clerk = newClerk();
  const journal = after(NO_JOURNAL, script, clerk);
  yield workbookOf("books", journal, { statements: statementsOf(journal) });
  yield packageOf("package", journal, "2026-12-31");
  yield workbookOf("retired", finish(product.retired(journal, clerk)));
}

function* julyStory() {
  const clerk = newClerk();
  const { retired, rolled } = rolledForward(after(NO_JOURNAL, CLOSED_IN_JUNE, clerk), clerk);
  yield workbookOf("retired", retired);
  yield workbookOf("rolled forward", rolled, { follows: "retired", statements: statementsOf(rolled) });
}

function* randomStory(seed) {
  const clerk = newClerk();
  const how = { dice: new WordyDice(seed), clerk, withKeys: seed % 2 === 0 };
  const work = (journal, steps = 50) => afterRandomWork(product, journal, { ...how, steps });
  const [create, ...chart] = product.STARTED;
  const company = { ...create, ...COMPANIES[seed % COMPANIES.length] };
  const setUp = product.SUBJECTS.flatMap((subject) => subject.setUp ?? []);

  const early = work(after(NO_JOURNAL, [company, ...chart, ...setUp], clerk), 200);
  const closedTooEarly = work(afterYearEnd(work(afterRepair(early, clerk)), clerk), 20);
  const { tip, rows } = closedTooEarly;
  const continued = finish(product.continueBeforeClose(tip, rows, "A late bill", clerk));
  const journal = work(continued);
  // Its statements name an earlier checkpoint, as most in a workbook in use do.
  yield workbookOf("books", { ...journal, drafts: continued.drafts }, { statements: statementsOf(early) });
  yield* twoYears(journal, { packagedYear: seed % 3 === 1 ? 1 : 2, work, clerk });
}

const NAMED_STORIES = {
  sample: sampleStory,
  script: () => scriptedStory(SCRIPT),
  "since corrected": () => scriptedStory(SINCE_CORRECTED),
  "rolled forward in July": julyStory,
};

/** The workbooks of a story, which is one of those names or the seed of random books. */
export function write(story) {
  return [...(NAMED_STORIES[story] ?? randomStory)(story)];
}
