import { NO_BOOKS } from "../../src/subjects/registry";
import { accountsOf } from "../../src/books/chart/model";
import { decide } from "../../src/books/decide";
import { activityOf, balanceOf } from "../../src/books/ledger/queries";
import { addDays, dayNumber } from "../../src/values/day";
import { Dice } from "../../test/books/random/dice.js";
import { STAMP } from "../../test/support/books.js";
import { OPENING, someCommand, someDay } from "./oracle-commands.js";
import { ask, firstDifference, lineOf } from "./wire.js";

const SEQUENCES = { usual: 20, thorough: 200 };
const COMMANDS_EACH = 100;

/** Engines that are wrong on purpose: one in a verdict, and one only in its figures. */
const PLANTED = {
  "lets an entry into a closed period": (books, command) => {
    const periods = { ...books.periods, closedThrough: undefined };
    const decision = decide(command.do === "post" ? { ...books, periods } : books, command, STAMP);
    return decision.ok && command.do === "post"
      ? { ok: true, books: { ...decision.books, periods: books.periods } }
      : decision;
  },
  "forgets who had the last odd cent": (books, command) =>
    decide({ ...books, members: { ...books.members, closes: books.members.closes.clear() } }, command, STAMP),
};

/** A seeded sequence of commands, each with a period to report on afterwards. */
function sequenceOf(seed) {
  const dice = new Dice(seed);
  let books = NO_BOOKS;
  return Array.from({ length: OPENING.length + COMMANDS_EACH }, (_, index) => {
    const { command, words } = OPENING[index] ?? someCommand(dice, books);
    books = decide(books, command, STAMP).books ?? books;
    const to = someDay(dice, books);
    const from = addDays(to, -dice.below(30));
    return { command, from, to, request: lineOf([dayNumber(from) - 1n, dayNumber(to), ...words]) };
  });
}

/** What Programs/Oracle.lean should say at each step, going by the engine. */
function answersOf(sequence, engine) {
  let books = NO_BOOKS;
  return sequence.map(({ command, from, to }) => {
    const decision = engine(books, command);
    books = decision.books ?? books;
    const figures = accountsOf(books.chart).flatMap((account) => [
      account.code,
      balanceOf(books, account, { to }),
      activityOf(books, account, { from, to }),
    ]);
    return lineOf([decision.ok, books.entries.size, ...figures]);
  });
}

/** Runs the state machine of the proofs against `decide`. */
export async function oracle({ depth }) {
  const sequences = Array.from({ length: SEQUENCES[depth] }, (_, seed) => sequenceOf(seed));
  const requests = sequences.flat().map(({ request }) => request);
  const leans = await ask("oracle", requests);
  const answers = sequences.flatMap((each) =>
    answersOf(each, (books, command) => decide(books, command, STAMP)),
  );
  const difference = firstDifference(requests, answers, leans);
  if (difference) throw new Error(`The engine differs from the state machine.\n${difference}`);

  const kindOf = (request) => request.split("\t")[2];
  const taken = new Set(requests.filter((_, at) => answers[at].startsWith("true")).map(kindOf));
  const never = requests.map(kindOf).find((kind) => !taken.has(kind));
  if (never) throw new Error(`No ${never} command was accepted, so the comparison says little about it.`);

  const few = sequences.slice(0, 20);
  for (const [defect, engine] of Object.entries(PLANTED)) {
    const wrong = few.flatMap((each) => answersOf(each, engine));
    if (firstDifference(requests.slice(0, wrong.length), wrong, leans)) continue;
    throw new Error(`The comparison missed an engine that ${defect}.`);
  }
  const refused = answers.filter((answer) => answer.startsWith("false")).length;
  return `the engine agrees on ${answers.length} commands, ${refused} of them refused, and both planted defects were caught`;
}
