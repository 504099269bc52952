import type { Command } from "commander";
import { hasStarted } from "../books/books";
import type { Caution } from "../books/caution";
import { cautionsOfBatch, withCautions, type Judged } from "../books/input-checks/cautions";
import { refusal, type Refusal } from "../books/refusal";
import { dayGiven } from "../books/stamp";
import { append, type Clerk } from "../journal/append";
import type { Row } from "../journal/row";
import type { Tip } from "../journal/tip";
import { labelOfKey, type SigningKey } from "../subjects/signatures/rules/keys";
import { sign } from "../subjects/signatures/rules/sign";
import { parseJson } from "../values/json";
import { finish } from "../values/progress";
import { countOf } from "../values/text";
import { clerkFor, loadBooks, saveBooks } from "./books-file";
import { EXIT, Failure } from "./failure";
import { checkOutput, readText } from "./files";
import { KEY_HELP, loadKey } from "./keys";
import { firstOf, printJson, tell, tellCautions } from "./terminal";

interface Options {
  readonly books?: string;
  readonly out: string;
  readonly keepGoing?: boolean;
  readonly json?: boolean;
  readonly by?: string;
  readonly key?: string;
}

interface Outcome {
  /** In the file, from 1. */
  readonly line: number;
  readonly refusals: readonly Refusal[];
  /** Of a command that recorded something. */
  readonly judged?: Judged;
}

const MOST_REFUSALS_SHOWN = 50;
/** A line that is at least an attempt at a command. */
const COMMAND_LINE = /^[ \t]*\{[ \t]*\S/m;

const NOT_JSON = refusal(
  "bad-json",
  'This line is not JSON. Write each command on one line, such as {"do":"lock","through":"2026-01-31"}.',
);

/** Goes on past a refusal, so that one run finds them all. */
function runLines(start: Tip, text: string, clerk: Clerk): { tip: Tip; rows: Row[]; outcomes: Outcome[] } {
  let tip = start;
  const rows: Row[] = [];
  const run = (command: unknown): Omit<Outcome, "line"> => {
    if (command === undefined) return { refusals: [NOT_JSON] };
    const appended = finish(append(tip, [command], clerk));
    if (!appended.ok) return { refusals: appended.refusals };
    const judged = appended.decision && withCautions(tip.books, appended.decision, dayGiven(clerk.stamp));
    tip = appended.tip;
    for (const row of appended.rows) rows.push(row);
    // Without its books, or a long file would keep every version of them.
    return {
      refusals: [],
      judged: judged && { ok: true, records: judged.records, cautions: judged.cautions },
    };
  };
  const outcomes = text
    .split(/\r\n?|\n/)
    .flatMap((line, index) => (line.trim() === "" ? [] : [{ line: index + 1, ...run(parseJson(line)) }]));
  return { tip, rows, outcomes };
}

/** The file is judged as one batch, so a stray date is found wherever it stands. */
function cautionsOf(file: string, { books }: Tip, outcomes: readonly Outcome[], { stamp }: Clerk): Caution[] {
  const decisions = outcomes.map(({ judged, refusals }): Judged => judged ?? { ok: false, refusals });
  return cautionsOfBatch(books, decisions, dayGiven(stamp)).map(({ code, message, command }) => ({
    code,
    message: `${file}, line ${outcomes[command]?.line}: ${message}`,
  }));
}

function printOutcome({ refusals }: Outcome): void {
  const reasons = refusals.map(({ code, message, field }) => ({ code, message, field }));
  printJson(reasons.length === 0 ? { ok: true } : { ok: false, refusals: reasons });
}

function wrongFile(file: string): string {
  return `${file} holds no commands, which are a line of JSON each. Give a workbook of books with --books, and bring in another program's file with wb import.`;
}

function describeRefusals(file: string, refused: readonly Outcome[]): string[] {
  const lines = refused.flatMap(({ line, refusals }) =>
    refusals.map(({ message }) => `${file}, line ${line}: ${message}`),
  );
  return firstOf(lines, MOST_REFUSALS_SHOWN, "refusal", "--json lists them all.");
}

function describeSigning({ verifier }: SigningKey, rows: readonly Row[]): string {
  const count = rows.filter(({ kind }) => kind === sign.name).length;
  if (count > 0) return `Signed ${countOf(count, "record")} with the key ${labelOfKey(verifier)}.`;
  return "Nothing was signed, since no new sign-off, lock or close was recorded. To sign the books as they stand, use wb sign.";
}

async function apply(file: string, options: Options): Promise<void> {
  checkOutput(options.out, [file, options.books, options.key]);
  if (/\.xlsx$/i.test(file)) throw new Failure(EXIT.unusable, wrongFile(file));
  const text = readText(file);
  // A program that reads --json counts on a line for each of the file's.
  if (!options.json && text.trim() !== "" && !COMMAND_LINE.test(text)) {
    throw new Failure(EXIT.refused, wrongFile(file));
  }
  const key = options.key === undefined ? undefined : await loadKey(options.key);
  const start = loadBooks(options.books);
  const clerk = { ...clerkFor(options.by), key };
  const { outcomes, ...added } = runLines(start.tip, text, clerk);
  tellCautions(cautionsOf(file, start.tip, outcomes, clerk));
  const refused = outcomes.filter(({ refusals }) => refusals.length > 0);
  if (options.json) outcomes.forEach(printOutcome);
  else tell(describeRefusals(file, refused));

  const tally = `Refused ${refused.length} of ${countOf(outcomes.length, "command")}`;
  if (refused.length > 0 && !options.keepGoing) {
    throw new Failure(
      EXIT.refused,
      `${tally}, so nothing was written. Correct them, or skip them with --keep-going.`,
    );
  }
  if (!hasStarted(added.tip.books)) {
    throw new Failure(
      EXIT.refused,
      `There are no books to write. Start ${file} with a "create" command, or give --books.`,
    );
  }
  saveBooks(options.out, start, added);
  if (key) tell(describeSigning(key, added.rows));
  if (refused.length > 0) throw new Failure(EXIT.refused, `${tally}. The others are in ${options.out}.`);
}

export function registerApply(program: Command): void {
  program
    .command("apply")
    .description("Run commands, a line of JSON each, and write the books")
    .argument("<file>", "the commands (.jsonl)")
    .option("--books <file>", "the books to start from (.xlsx)")
    .requiredOption("--out <file>", "where to write the books (.xlsx)")
    .option("--keep-going", "skip refused commands, and still write the books")
    .option("--json", "print a line of JSON for each command")
    .option("--by <name>", "who is posting, for the Journal's By column")
    .option("--key <file>", `sign each signOff, lock, close and replaceKey with this key. ${KEY_HELP}`)
    .action(apply);
}
