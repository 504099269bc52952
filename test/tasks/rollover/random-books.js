import * as v from "valibot";
import { fiscalYearEnd } from "../../../src/books/company/model";
import { decide, decideAsRecorded } from "../../../src/books/decide";
import { changeMarked } from "../../../src/books/field-marks";
import { append, appendAsRecorded } from "../../../src/journal/append";
import { addDays } from "../../../src/values/day";
import { finish } from "../../../src/values/progress";
import { usesIn } from "../../books/random/coverage";
import { Dice } from "../../books/random/dice";
import { COMPANIES, DRAW, SUBJECTS } from "../../books/random/run";
import { journalAfter, STAMP, STARTED, steadyClerk } from "../../support/books";

const MAKERS = [...new Set(DRAW)].filter(([name]) => name !== "create");
const WEIGHTED = DRAW.filter(([name]) => name !== "create");
const TRIES = 20;

const AS_NEW = { judge: decide, write: append };
const AS_FORMAT_1 = { judge: decideAsRecorded, write: appendAsRecorded };

/** Random books that favour each way to use a command that they haven't shown yet. */
export class RandomBooks {
  /** The accepted commands that had a key. */
  keyed = [];

  /**
   * Every third seed starts in format 1, and is upgraded by the work around its first year end. `uses` gathers the
   * ways in which the accepted commands were used, and may come with those of other books.
   */
  constructor(seed, uses) {
    this.uses = uses;
    this.dice = new Dice(seed);
    const [create, ...chart] = STARTED;
    const company = { ...create, ...COMPANIES[seed % COMPANIES.length], key: seed % 2 ? "start" : undefined };
    const setUp = [company, ...chart, ...SUBJECTS.flatMap((subject) => subject.setUp ?? [])];
    const isFormat1 = seed % 3 === 0;
    this.journal = journalAfter([setUp], isFormat1 ? 1 : undefined);
    this.how = isFormat1 ? AS_FORMAT_1 : AS_NEW;
    for (const use of usesIn(this.books, company)) this.uses.add(use);
  }

  get books() {
    return this.journal.tip.books;
  }

  /** A year's work, more on both sides of its end, its close, and more after that. */
  workThroughAYearEnd() {
    this.work(90);
    this.useEachCommand();
    this.how = AS_NEW;
    this.give({ do: "lock", through: addDays(this.nextYearEnd(), -60) });
    this.work(50);
    this.useEachCommand();
    this.close();
    this.work(30);
    this.useEachCommand();
    this.reconcileAfterTheClose();
  }

  /** Nearly all of the work comes before the close. Measuring what later work restates is most of a roll-forward. */
  workUpToAYearEnd() {
    this.work(90);
    this.how = AS_NEW;
    for (let round = 0; round < 3; round++) this.useEachCommand();
    this.close();
    this.reconcileAfterTheClose();
  }

  close() {
    const into = this.books.members.agreements.length > 0 && this.dice.chance(70) ? "members" : undefined;
    this.give({ do: "close", through: this.nextYearEnd(), into, key: this.someKey() });
  }

  /** A command that the books would accept, or undefined. */
  commandFrom([name, [, make]]) {
    let accepted;
    for (let tries = 0; tries < TRIES; tries++) {
      const fields = this.withSomeKeys(name, JSON.parse(JSON.stringify(make(this.books, this.dice))));
      const command = { do: name, ...fields, key: this.someKey() };
      const isNewUse = usesIn(this.books, command).some((use) => !this.uses.has(use));
      if (accepted && !isNewUse) continue;
      if (!this.how.judge(this.books, command, STAMP).records?.length) continue;
      if (isNewUse) return command;
      accepted = command;
    }
    return accepted;
  }

  give(command) {
    const { tip, rows, refusals } = finish(this.how.write(this.journal.tip, [command], steadyClerk()));
    if (refusals) throw new Error(`${JSON.stringify(command)}: ${refusals[0].message}`);
    this.journal = { tip, rows: this.journal.rows.concat(rows) };
    if (rows.length === 0) return;
    for (const use of usesIn(this.books, command)) this.uses.add(use);
    if (command.key) this.keyed.push(command);
  }

  /** Random statements seldom get as far as the new year, and only those have a report in both workbooks. */
  reconcileAfterTheClose() {
    const [name, [weight, make]] = MAKERS.find(([each]) => each === "reconcile");
    const date = addDays(this.books.periods.closedThrough, 120);
    this.attempt([name, [weight, (books, dice) => ({ ...make(books, dice), date })]]);
  }

  work(steps) {
    for (let step = 0; step < steps; step++) this.attempt(this.dice.pick(WEIGHTED));
  }

  useEachCommand() {
    const shuffled = MAKERS.map((maker) => [this.dice.below(1_000_000), maker]).sort(([a], [b]) => a - b);
    for (const [, maker] of shuffled) this.attempt(maker);
  }

  attempt(maker) {
    const command = this.commandFrom(maker);
    if (command) this.give(command);
  }

  nextYearEnd() {
    const { company, periods } = this.books;
    return fiscalYearEnd(company, addDays(periods.closedThrough ?? "2026-01-01", 1));
  }

  someKey() {
    return this.dice.maybe(55, this.dice.name("key"));
  }

  /** Names some entries by the key that posted them, where the field takes one. */
  withSomeKeys(name, fields) {
    const { schema } = this.books.rulebook.rules.get(name);
    const byKey = changeMarked(schema, fields, "namesEntry", (number) =>
      this.dice.chance(50) ? (this.books.keys.findKey(({ entry }) => entry === number) ?? number) : number,
    );
    return v.is(schema, byKey) ? byKey : fields;
  }
}
