import { choiceOf } from "../../src/interchange/bank/matching/choices";
import { surveyOf } from "../../src/interchange/bank/plan";
import { importBankLines } from "../../src/session/bank/import";
import { addRule } from "../../src/session/bank/rules";
import { waitingOf } from "../../src/session/bank/waiting";
import { finish } from "../../src/values/progress";
import { readingOf } from "../interchange/bank/files";
import { CHART } from "../interchange/bank/matching/example";
import { openSession } from "../support/session";

export const csv = (...rows) => ["Date,Description,Amount", ...rows].join("\n");

export async function withBooks(commands = []) {
  const { host, session } = await openSession([...CHART, ...commands]);
  const books = () => session.standing.get().books;
  const drafts = () => waitingOf(books(), session.drafts.summary.get().entries);

  /**
   * Imports a file's text or a statement, and gives what became of each line. `reject`, `skip` and `tick` hold
   * places in the file, and `byHand` holds matches as { at: places, ids }.
   */
  async function bring(file, options = {}) {
    const { code = "1000", reject = [], skip = [], tick = [], byHand = [], fees } = options;
    const reading = typeof file === "string" && readingOf(file, { chosen: { outflows: "negative" } });
    const statement = reading ? reading.statements[0] : file;
    const account = books().chart.get(code);
    const linesAt = (places) => places.map((at) => statement.lines[at]);
    await session.drafts.refresh();
    const { proposed } = finish(
      surveyOf({ books: books(), waiting: drafts(), rules: [] }, account, statement),
    );
    const chosen = [
      ...linesAt(tick).map((line) => choiceOf(proposed.find(({ lines }) => lines.includes(line)))),
      ...byHand.map(({ at, ...choice }) => ({ ...choice, lines: linesAt(at) })),
    ];
    const plan = await importBankLines(session, {
      account,
      statement,
      layout: reading.layout,
      choices: { chosen, rejected: new Set(linesAt(reject)), skipped: new Set(linesAt(skip)) },
      feeAccount: books().chart.get(fees),
    });
    return plan.map(({ match, isSkipped }) => match?.kind ?? (isSkipped ? "skipped" : "new"));
  }
  const waiting = () =>
    session.drafts.summary
      .get()
      .entries.map(({ rows }) => `${rows[0].values.memo}: ${rows[0].values.account}`);
  const rule = (contains, code) =>
    addRule(session.workbook, books(), { contains, account: books().chart.get(code) });
  return { host, session, books, drafts, bring, waiting, rule };
}
