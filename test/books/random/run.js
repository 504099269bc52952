import { append } from "../../../src/journal/append";
import { finish } from "../../../src/values/progress";
import { journalAfter, STARTED, steadyClerk } from "../../support/books";
import { Dice } from "./dice";

/** Each exports `commands`, and may export `setUp` commands and a `check(books)` of its own laws. */
export const SUBJECTS = Object.values(import.meta.glob("./*.subject.js", { eager: true }));

/** For each report that needs an `of`: what to ask it about, in some books and from some day on. */
export const ASKED_OF = Object.assign({}, ...SUBJECTS.map(({ askedOf }) => askedOf));

/** Only the released version's books have a use for these, so test/release/ gives them. */
export const FOR_FORMAT_1 = ["upgrade", "setPaymentsLeftBehind"];

/** These are for clerks who have keys, so signing.test.js gives them. */
export const WITH_A_KEY = ["sign", "replaceKey", "requireDifferentKeys", "carrySigner"];

const MAKERS = SUBJECTS.flatMap((subject) => Object.entries(subject.commands));
export const DRAW = MAKERS.flatMap((maker) => Array(Math.ceil(maker[1][0] * 5)).fill(maker));
export const COMPANIES = [
  { currency: "USD" },
  { currency: "USD", fiscalYearStart: "07-01" },
  { currency: "JPY", fiscalYearStart: "04-06" },
  { currency: "KWD" },
];

export const COMMAND_NAMES = MAKERS.map(([name]) => name);

/** Gives random commands to new books, and yields each with its result and the Journal before and after. */
export function* randomRun(seed, steps) {
  const dice = new Dice(seed);
  const clerk = steadyClerk();
  const [create, ...chart] = STARTED;
  const setUp = SUBJECTS.flatMap((subject) => subject.setUp ?? []);
  let journal = journalAfter([{ ...create, ...COMPANIES[seed % COMPANIES.length] }, ...chart, ...setUp]);
  // A command that is seldom in order gets more turns, until it has been accepted.
  let waiting = MAKERS;
  for (let step = 0; step < steps; step++) {
    const [name, [, make]] = dice.pick(dice.chance(30) ? waiting : DRAW);
    const key = dice.maybe(15, `key ${dice.below(40)}`);
    const command = JSON.parse(JSON.stringify({ do: name, ...make(journal.tip.books, dice), key }));
    const result = finish(append(journal.tip, [command], clerk));
    const before = journal;
    if (result.ok) journal = { tip: result.tip, rows: [...journal.rows, ...result.rows] };
    if (result.rows?.length) waiting = waiting.filter(([other]) => other !== name);
    yield { command, result, before, after: journal };
  }
}
