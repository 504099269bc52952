import { expect, test } from "vitest";
import { auditWorkbook } from "../../../src/journal/audit";
import { keyDisclosures } from "../../../src/subjects/signatures/disclosures";
import { checkLink } from "../../../src/tasks/rollover/chain";
import { finish } from "../../../src/values/progress";
import {
  after,
  ANN,
  attempt,
  BOB,
  CAROL,
  keyNamed,
  replacing,
  WORKED,
} from "../../subjects/signatures/example";
import { workbookOf } from "../../support/books";
import { seedsOf } from "../../support/seeds";
import { forged } from "../../support/workbooks";
import { roll } from "../../tasks/rollover/support";
import { Dice } from "./dice";
import { SUBJECTS, WITH_A_KEY } from "./run";

const KEYS = [ANN, BOB, CAROL, keyNamed("dan"), keyNamed("alias", "ann")];
const MAKERS = Object.assign({}, ...SUBJECTS.map(({ commands }) => commands));
const BORROWED = ["post", "post", "signOff", "signOff", "signOff", "withdrawSignOff", "lock", "unlock"];
const POSTED = WITH_A_KEY.filter((name) => name !== "carrySigner");

function stepFor(books, dice) {
  if (dice.chance(8))
    return replacing(dice.pick(KEYS), dice.chance(30) ? dice.pick(KEYS) : keyNamed(`new-${dice.below(9)}`));
  if (dice.chance(10)) {
    return {
      do: "requireDifferentKeys",
      required: !books.checklists.requiresKeys,
      reason: dice.maybe(70, "Staff"),
    };
  }
  const name = dice.pick(BORROWED);
  const command = { do: name, ...MAKERS[name][1](books, dice), key: dice.maybe(20, dice.name("key")) };
  return [JSON.parse(JSON.stringify(command)), dice.maybe(80, dice.pick(KEYS))];
}

const audit = (journal) => finish(auditWorkbook(workbookOf(journal)));

test.each(seedsOf(1))(
  "random signed books verify, roll forward, and fail when rewritten (seed %i)",
  (seed) => {
    const dice = new Dice(seed);
    let journal = WORKED;
    const isUnreached = (name) => !journal.rows.some(({ kind }) => kind === name);
    for (let step = 0; step < 50 || (step < 500 && POSTED.some(isUnreached)); step++) {
      const { ok, tip, rows } = attempt(journal, stepFor(journal.tip.books, dice));
      if (ok) journal = { tip, rows: [...journal.rows, ...rows] };
    }
    expect(POSTED.filter(isUnreached)).toEqual([]);
    expect(keyDisclosures(audit(journal).tip.books)).toEqual(keyDisclosures(journal.tip.books));

    // No rule minds a salt, so only a signature can show that one has changed.
    const signatures = journal.rows.filter(({ kind }) => kind === "sign").map(({ seq }) => seq);
    for (let tries = 0; tries < 3; tries++) {
      const seq = dice.between(1, signatures.at(-1) - 1);
      const { problems } = audit(forged(journal, (rows) => (rows[seq - 1].salt = `s${"f".repeat(32)}`)));
      expect(problems).toMatchObject([{ row: signatures.find((each) => each > seq) + 1 }]);
    }

    const { old, rolled } = roll(after(journal, { do: "close", through: "2026-12-31" }));
    expect(finish(checkLink(rolled, old)).problems).toEqual([]);
    expect(rolled.tip.books.checklists.requiresKeys).toBe(journal.tip.books.checklists.requiresKeys);
    expect(keyDisclosures(audit(rolled).tip.books)).toEqual(keyDisclosures(journal.tip.books));
  },
);
