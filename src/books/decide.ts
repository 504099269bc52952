import * as v from "valibot";
import { canonicalJson, isFields, type Fields } from "../values/json";
import { gather } from "../values/lists";
import { shorten } from "../values/text";
import { hasStarted, withEntry, type Books } from "./books";
import { upgrade } from "./company/upgrade";
import type { Decision, Rejected } from "./decision";
import { withCurrentTags } from "./dimensions/parts";
import type { NewEntry } from "./entries/model";
import * as field from "./fields";
import { LATEST_FORMAT } from "./formats";
import { withCautions } from "./input-checks/cautions";
import { checkNoTin, checkPartyText, withoutTins } from "./input-checks/no-tin";
import { readWithReason } from "./reason";
import { entriesOf, type BookRecord } from "./record";
import { distinct, refusal, type Refusal } from "./refusal";
import { checkNotRetired } from "./rollover/cut-over";
import { judgeAtCutOver } from "./rollover/judging";
import { ownFormatOf } from "./rollover/model";
import type { Effect, IfNew, ReadCommand } from "./rule";
import { cutTo } from "./spelling";
import { dayGiven, type Stamp } from "./stamp";
import { keepTrail } from "./trail/keep";

/** How a command reached the books. Its effects reach them in the same way. */
interface Giving {
  readonly stamp: Stamp;
  readonly ifNew: IfNew;
}

const keySchema = v.object({ key: field.name });

const reject = (...refusals: Refusal[]): Rejected => ({ ok: false, refusals });

function postEntry(books: Books, planned: NewEntry, { stamp, ifNew }: Giving): Decision {
  const lines = withCurrentTags(books, planned.lines);
  const draft = lines === planned.lines ? planned : { ...planned, lines };
  const refusals = gather(books.rulebook.entryGuards, (guard) => guard(books, draft, ifNew));
  if (refusals.length > 0) return { ok: false, refusals };
  const entry = Object.assign({}, draft, { number: books.entries.size + 1, stamp });
  return { ok: true, books: withEntry(books, entry), records: [{ entry }] };
}

function runEffects(start: Books, effects: readonly Effect[], giving: Giving): Decision {
  let books = start;
  const records: BookRecord[] = [];
  for (const effect of effects) {
    const step =
      "entry" in effect ? postEntry(books, effect.entry, giving) : judge(books, effect.command, giving);
    if (!step.ok) return step;
    books = step.books;
    for (const record of step.records) records.push(record);
  }
  return { ok: true, books, records };
}

function checkChangedAccounts(before: Books, after: Books): Refusal[] {
  if (before.chart === after.chart) return [];
  return [...after.chart.values()]
    .filter((account) => account !== before.chart.get(account.code, account))
    .flatMap((account) => before.rulebook.accountGuards.flatMap((guard) => guard(before, account)));
}

function carryOut(books: Books, kind: string, command: ReadCommand, giving: Giving): Decision {
  const plan = command.plan(giving.ifNew);
  if (Array.isArray(plan)) return { ok: false, refusals: plan };
  const effects = runEffects(books, plan.effects ?? [], giving);
  if (!effects.ok || plan.sentence === undefined) return effects;

  const outcome = { entries: entriesOf(effects.records), stamp: giving.stamp };
  const after = plan.apply?.(effects.books, outcome) ?? effects.books;
  const refusals = checkChangedAccounts(effects.books, after);
  if (refusals.length > 0) return { ok: false, refusals };
  const sentence = cutTo(field.MEMO_LENGTH, plan.sentence);
  const note = { kind, sentence, fields: command.fields, result: plan.attest?.(effects.books) };
  return { ok: true, books: after, records: [{ note }, ...effects.records] };
}

function carryOutOnce(
  books: Books,
  kind: string,
  command: ReadCommand,
  giving: Giving,
  key: string,
): Decision {
  const content = canonicalJson([kind, command.fields]);
  const earlier = books.keys.get(key);
  if (earlier?.content === content) return { ok: true, books, records: [] };
  if (earlier) {
    const message = `The key “${key}” was already used for something else. Use a new key, or repeat that command exactly.`;
    return reject(refusal("key-reused", message, "key"));
  }
  const decision = carryOut(books, kind, command, giving);
  if (!decision.ok || decision.records.length === 0) return decision;
  const posted = entriesOf(decision.records);
  const keys = decision.books.keys.set(key, { content, entry: posted[0]?.number, count: posted.length });
  return { ...decision, books: { ...decision.books, keys }, key };
}

function unknownCommand({ rulebook }: Books, input: Fields): Refusal {
  const problem =
    typeof input.do === "string"
      ? `There is no command “${shorten(input.do, 40)}”.`
      : "The command has no name.";
  const names = [...rulebook.rules.keys()].join(", ");
  return refusal("unknown-command", `${problem} Set "do" to one of: ${names}.`, "do");
}

function judge(books: Books, input: unknown, giving: Giving): Decision {
  if (!isFields(input)) {
    return reject(
      refusal("bad-field", 'A command is one JSON object, such as {"do":"lock","through":"2026-01-31"}.'),
    );
  }
  const { do: name, key: givenKey, ...fields } = input;
  const rule = typeof name === "string" ? books.rulebook.rules.get(name) : undefined;
  if (!rule) return reject(unknownCommand(books, input));
  if (rule.since > ownFormatOf(books.rollover, books.format)) {
    return reject(refusal("unknown-command", `Format ${books.format} has no command ${rule.name}.`, "do"));
  }
  if (!hasStarted(books) && rule.name !== "create") {
    return reject(refusal("no-books", "This workbook has no books yet. Create them first."));
  }
  const [retired] = checkNotRetired(books, rule.name);
  if (retired) return reject(retired);
  const command = readWithReason(books, rule, fields);
  const given = Array.isArray(command) ? fields : command.fields;
  const unfit = giving.ifNew(() => checkPartyText(rule.schema, given));
  if (Array.isArray(command)) return { ok: false, refusals: [...unfit, ...command] };
  if (unfit.length > 0) return { ok: false, refusals: unfit };
  const keyed = givenKey === undefined ? undefined : v.safeParse(keySchema, { key: givenKey });
  if (keyed?.success === false) return reject(...keyed.issues.map(field.refusalOfIssue));

  const key = keyed?.output.key;
  const tins = giving.ifNew(() =>
    checkNoTin(books, key === undefined ? command.fields : { ...command.fields, key }),
  );
  const decision =
    key === undefined
      ? carryOut(books, rule.name, command, giving)
      : carryOutOnce(books, rule.name, command, giving, key);
  if (tins.length === 0) return decision;
  // An effect that carries the same text is refused for it too, which needn't be said twice.
  const others = decision.ok ? [] : decision.refusals.filter(({ code }) => code !== tins[0]?.code);
  return { ok: false, refusals: [...tins, ...others] };
}

function followed(before: Books, decision: Decision): Decision {
  if (!decision.ok || decision.records.length === 0) return decision;
  const entries = entriesOf(decision.records);
  let { books } = decision;
  for (const follow of books.rulebook.followers) {
    const next = follow(before, books, entries);
    if (Array.isArray(next)) return { ok: false, refusals: next };
    books = next;
  }
  return books === decision.books ? decision : { ...decision, books };
}

function finished(before: Books, judged: Decision, stamp: Stamp): Decision {
  const decision = followed(before, judged);
  if (!decision.ok) return { ok: false, refusals: distinct(decision.refusals.map(withoutTins)) };
  return keepTrail(decision.upgrade?.books ?? before, decision, stamp);
}

/** A new command is judged by the latest rules. Earlier books are upgraded only if it records something. */
function judgeUpgraded(books: Books, input: unknown, giving: Giving): Decision {
  const isUpgrade = isFields(input) && input.do === upgrade.name;
  if (books.format === LATEST_FORMAT || isUpgrade) return judge(books, input, giving);
  const upgraded = judge(books, upgrade.command({}), giving);
  if (!upgraded.ok) return upgraded;
  const decision = judge(upgraded.books, input, giving);
  if (!decision.ok) return decision;
  return decision.records.length > 0 ? { ...decision, upgrade: upgraded } : { ...decision, books };
}

const RUN: IfNew = (check) => check();
const PASS_OVER: IfNew = () => [];

/** `decide` without its cautions, for writing what has already been asked about. */
export function decideWithoutCautions(books: Books, input: unknown, stamp: Stamp): Decision {
  const giving = { stamp, ifNew: RUN };
  const decision = judgeAtCutOver(books, LATEST_FORMAT, (now) => judgeUpgraded(now, input, giving));
  return finished(books, decision, stamp);
}

/**
 * The only place that says yes or no to a new command. It is pure: the books that it was given stay as they
 * were, and an accepted command comes with its records, the books that follow from them, and any cautions.
 */
export function decide(books: Books, input: unknown, stamp: Stamp): Decision {
  const decision = decideWithoutCautions(books, input, stamp);
  return decision.ok ? withCautions(books, decision, dayGiven(stamp)) : decision;
}

/**
 * The same for a command that is already on record, to replay it or to carry it forward: by the rules of the
 * books' own format, and without the checks that are only for new input.
 */
export function decideAsRecorded(books: Books, input: unknown, stamp: Stamp): Decision {
  const giving = { stamp, ifNew: PASS_OVER };
  const decision = judgeAtCutOver(books, books.format, (now) => judge(now, input, giving));
  return finished(books, decision, stamp);
}
