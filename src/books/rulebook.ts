import type { Books } from "./books";
import type { AccountGuard, EntryGuard, Rule } from "./rule";

/** The part of a subject that replay runs. */
export interface RuleSet {
  /** Its own fields of `Books`, as new books have them. */
  readonly state?: Partial<Books>;
  readonly rules?: readonly Rule[];
  readonly entryGuards?: readonly EntryGuard[];
  readonly accountGuards?: readonly AccountGuard[];
}

/** The rules of the core and of every subject. */
export interface Rulebook {
  readonly rules: ReadonlyMap<string, Rule>;
  readonly entryGuards: readonly EntryGuard[];
  readonly accountGuards: readonly AccountGuard[];
}

declare module "./books" {
  interface Books {
    /** It travels with the books, so that neither the core nor a subject has to import the other subjects. */
    readonly rulebook: Rulebook;
  }
}

export function rulebookOf(sets: readonly RuleSet[]): Rulebook {
  return {
    rules: new Map(sets.flatMap(({ rules = [] }) => rules).map((rule) => [rule.name, rule])),
    entryGuards: sets.flatMap(({ entryGuards = [] }) => entryGuards),
    accountGuards: sets.flatMap(({ accountGuards = [] }) => accountGuards),
  };
}
