import * as v from "valibot";
import { canonicalJson, isFields, type Fields } from "../values/json";
import { gather } from "../values/lists";
import { shorten } from "../values/text";
import { hasStarted, withEntry, type Books } from "./books";
import type { NewEntry } from "./entries/model";
import * as field from "./fields";
import { checkNoTin, withoutTins } from "./input-checks/no-tin";
import { entriesOf, type BookRecord } from "./record";
import { refusal, type Refusal } from "./refusal";
import { checkNotRetired } from "./rollover/cut-over";
import type { Effect, ReadCommand } from "./rule";
import type { Stamp } from "./stamp";
import { ACCOUNT_GUARDS, ENTRY_GUARDS, RULES } from "./subjects";

export interface Accepted {
  readonly ok: true;
  readonly books: Books;
  /** Empty when nothing was due, or the command repeats its key. */
  readonly records: readonly BookRecord[];
  readonly key?: string;
}

export interface Rejected {
  readonly ok: false;
  readonly refusals: readonly Refusal[];
}

export type Decision = Accepted | Rejected;

const keySchema = v.object({ key: field.name });

const reject = (...refusals: Refusal[]): Rejected => ({ ok: false, refusals });

function postEntry(books: Books, draft: NewEntry, stamp: Stamp): Decision {
  const refusals = gather(ENTRY_GUARDS, (guard) => guard(books, draft));
  if (refusals.length > 0) return { ok: false, refusals };
  const entry = Object.assign({}, draft, { number: books.entries.size + 1, stamp });
  return { ok: true, books: withEntry(books, entry), records: [{ entry }] };
}

function runEffects(start: Books, effects: readonly Effect[], stamp: Stamp): Decision {
  let books = start;
  const records: BookRecord[] = [];
  for (const effect of effects) {
    const step =
      "entry" in effect ? postEntry(books, effect.entry, stamp) : decide(books, effect.command, stamp);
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
    .flatMap((account) => ACCOUNT_GUARDS.flatMap((guard) => guard(before, account)));
}

function carryOut(books: Books, kind: string, command: ReadCommand, stamp: Stamp): Decision {
  const plan = command.plan();
  if (Array.isArray(plan)) return { ok: false, refusals: plan };
  const effects = runEffects(books, plan.effects ?? [], stamp);
  if (!effects.ok || plan.sentence === undefined) return effects;

  const after = plan.apply?.(effects.books, { entries: entriesOf(effects.records), stamp }) ?? effects.books;
  const refusals = checkChangedAccounts(effects.books, after);
  if (refusals.length > 0) return { ok: false, refusals };
  const sentence = shorten(plan.sentence, field.MEMO_LENGTH);
  const note = { kind, sentence, fields: command.fields, result: plan.attest?.(effects.books) };
  return { ok: true, books: after, records: [{ note }, ...effects.records] };
}

function carryOutOnce(books: Books, kind: string, command: ReadCommand, stamp: Stamp, key: string): Decision {
  const content = canonicalJson([kind, command.fields]);
  const earlier = books.keys.get(key);
  if (earlier?.content === content) return { ok: true, books, records: [] };
  if (earlier) {
    const message = `The key “${key}” was already used for something else. Use a new key, or repeat that command exactly.`;
    return reject(refusal("key-reused", message, "key"));
  }
  const decision = carryOut(books, kind, command, stamp);
  if (!decision.ok || decision.records.length === 0) return decision;
  const posted = entriesOf(decision.records);
  const keys = decision.books.keys.set(key, { content, entry: posted[0]?.number, count: posted.length });
  return { ...decision, books: { ...decision.books, keys }, key };
}

function unknownCommand(input: Fields): Refusal {
  const problem =
    typeof input.do === "string"
      ? `There is no command “${shorten(input.do, 40)}”.`
      : "The command has no name.";
  return refusal("unknown-command", `${problem} Set "do" to one of: ${[...RULES.keys()].join(", ")}.`, "do");
}

function judge(books: Books, input: unknown, stamp: Stamp): Decision {
  if (!isFields(input)) {
    return reject(
      refusal("bad-field", 'A command is one JSON object, such as {"do":"lock","through":"2026-01-31"}.'),
    );
  }
  const { do: name, key: givenKey, ...fields } = input;
  const rule = typeof name === "string" ? RULES.get(name) : undefined;
  if (!rule) return reject(unknownCommand(input));
  if (!hasStarted(books) && rule.name !== "create") {
    return reject(refusal("no-books", "This workbook has no books yet. Create them first."));
  }
  const [retired] = checkNotRetired(books, rule.name);
  if (retired) return reject(retired);
  const command = rule.read(books, fields);
  if (Array.isArray(command)) return { ok: false, refusals: command };
  const keyed = givenKey === undefined ? undefined : v.safeParse(keySchema, { key: givenKey });
  if (keyed?.success === false) return reject(...keyed.issues.map(field.refusalOfIssue));
  const key = keyed?.output.key;
  const tins = checkNoTin(books, key === undefined ? command.fields : { ...command.fields, key });
  const decision =
    key === undefined
      ? carryOut(books, rule.name, command, stamp)
      : carryOutOnce(books, rule.name, command, stamp, key);
  if (tins.length === 0) return decision;
  // An effect that carries the same text is refused for it too, which needn't be said twice.
  const others = decision.ok ? [] : decision.refusals.filter(({ code }) => code !== tins[0]?.code);
  return { ok: false, refusals: [...tins, ...others] };
}

/**
 * The only place that says yes or no to a command. It is pure: the books that it was given stay as they
 * were, and an accepted command comes with its records and the books that follow from them.
 */
export function decide(books: Books, input: unknown, stamp: Stamp): Decision {
  const decision = judge(books, input, stamp);
  return decision.ok ? decision : { ok: false, refusals: decision.refusals.map(withoutTins) };
}
