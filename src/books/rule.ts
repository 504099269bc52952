import * as v from "valibot";
import type { Fields } from "../values/json";
import type { Books } from "./books";
import type { Account } from "./chart/model";
import type { Role } from "./chart/role-list";
import type { Entry, NewEntry } from "./entries/model";
import { findMarked } from "./field-marks";
import { labelOfField, refusalOfIssue } from "./fields";
import { LATEST_FORMAT, type Format } from "./formats";
import { refusal, type Refusal } from "./refusal";
import type { Stamp } from "./stamp";
import type { Memo, Worded } from "./wording";

declare const CHECKED: unique symbol;

/** A command that its rule's `command` made, which is how code below the list of subjects gives a typed one. */
export type CheckedCommand = { readonly do: string; readonly [CHECKED]: true };

export interface PlannedEntry extends NewEntry {
  readonly memo: Memo;
}

/** Something that a command brings about. Each is checked in its turn, and may refuse the whole command. */
export type Effect = { readonly entry: PlannedEntry } | { readonly command: CheckedCommand };

export interface Outcome {
  /** What the effects posted, in order. */
  readonly entries: readonly Entry[];
  readonly stamp: Stamp;
}

/** What a command that is in order will do. */
export interface Plan {
  /**
   * The Memo of the command's own record, from the `wording.ts` beside the rule.
   * Only `post` and `reverse` have none, since their entry is their record.
   */
  readonly sentence?: Worded;
  readonly effects?: readonly Effect[];
  /** Facts to put in the record beside the command's fields, from the books after the effects. */
  readonly attest?: (books: Books) => Fields;
  /** The command's own change to the books, made after the effects. */
  readonly apply?: (books: Books, outcome: Outcome) => Books;
}

/** The command succeeds, and nothing is recorded. */
export const NOTHING_DUE: Plan = {};

/**
 * Runs a check on new input, and passes over it for a command that is already on record. Such a check may
 * only refuse, and can be changed freely.
 */
export type IfNew = (check: () => Refusal[]) => Refusal[];

/** A command that has its rule's shape. */
export interface ReadCommand {
  /** In the one spelling that is recorded. */
  readonly fields: Fields;
  readonly plan: (ifNew: IfNew) => Plan | Refusal[];
}

export interface Rule {
  readonly name: string;
  /** The first format that has the command. */
  readonly since: Format;
  readonly schema: v.GenericSchema;
  /** It has a record to hold a `reason`, and no field of that name. */
  readonly takesAnyReason: boolean;
  readonly read: (books: Books, fields: Fields) => ReadCommand | Refusal[];
}

/** Nothing writes to a command, so its lists may be read-only. */
type Given<Value> = Value extends readonly (infer Item)[]
  ? readonly Given<Item>[]
  : { readonly [Name in keyof Value]: Given<Value[Name]> };

export interface TypedRule<Name extends string, Input> extends Rule {
  readonly name: Name;
  readonly command: (fields: Input) => CheckedCommand;
}

/** The command of a rule, or the union of those of several. */
export type InputOf<Of> =
  Of extends TypedRule<infer Name, infer Input>
    ? { readonly do: Name; readonly key?: string; readonly reason?: string } & Input
    : never;

/** A subject's say on every new entry, whichever command makes it. */
export type EntryGuard = (books: Books, entry: NewEntry, ifNew: IfNew) => Refusal[];

/**
 * A subject's last word on a whole command, for what only its outcome shows: the books with the subject's own
 * state brought up to date, or why the command is refused. `entries` are those that it posted.
 */
export type Follower = (before: Books, after: Books, entries: readonly Entry[]) => Books | Refusal[];

/** A subject's say on an account as `updateAccount` would leave it. */
export type AccountGuard = (books: Books, account: Account) => Refusal[];

/** A subject's say on giving a role to an account. */
export type RoleGuard = (books: Books, role: Role, account: Account) => Refusal[];

type SchemaOf<Shape extends v.ObjectEntries> = v.StrictObjectSchema<Shape, undefined>;

export type CommandOf<Shape extends v.ObjectEntries> = v.InferOutput<SchemaOf<Shape>>;

interface RuleOptions<Shape extends v.ObjectEntries> {
  /** For a command that the first format doesn't have. */
  readonly since?: Format;
  /** For a command whose entry is its only record. */
  readonly isEntry?: boolean;
  /** For a command that the Journal records in other words than it may be given in. */
  readonly respell?: (books: Books, command: CommandOf<Shape>) => CommandOf<Shape>;
}

function checkFormatHas(format: Format, schema: v.GenericSchema, fields: Fields): Refusal[] {
  // Looking through every line of every entry would slow replay.
  if (format === LATEST_FORMAT) return [];
  return findMarked(schema, fields, "since")
    .filter(({ mark }) => mark > format)
    .map(({ path }) => refusal("bad-field", `${labelOfField(path)} isn't a field of format ${format}.`));
}

/**
 * A command: its fields, and what it does or why it can't. The schema's output is what is recorded and
 * read back, so it must be JSON and must pass the schema unchanged.
 */
export function defineRule<Name extends string, Shape extends v.ObjectEntries>(
  name: Name,
  shape: Shape,
  plan: (books: Books, command: CommandOf<Shape>, ifNew: IfNew) => Plan | Refusal[],
  { since = 1, isEntry, respell }: RuleOptions<Shape> = {},
): TypedRule<Name, Given<v.InferInput<SchemaOf<Shape>>>> {
  const schema = v.strictObject(shape);
  return {
    name,
    since,
    schema,
    takesAnyReason: !isEntry && !("reason" in shape),
    command: (fields) => ({ ...fields, do: name }) as unknown as CheckedCommand,
    read(books, fields) {
      const result = v.safeParse(schema, fields, { abortPipeEarly: true });
      if (!result.success) return result.issues.map(refusalOfIssue);
      const tooNew = checkFormatHas(books.format, schema, result.output);
      if (tooNew.length > 0) return tooNew;
      const command = respell?.(books, result.output) ?? result.output;
      return { fields: command, plan: (ifNew) => plan(books, command, ifNew) };
    },
  };
}
