import type { Books } from "./books";
import type { CautionCheck } from "./caution";
import { WITHOUT_PARTIES, type Parties, type Tagging } from "./dimensions/hooks";
import type { Origin, Origins } from "./entries/origins";
import { NO_OWNERS, type Owners } from "./periods/owners";
import type { AccountGuard, EntryGuard, Follower, RoleGuard, Rule } from "./rule";
import type { Reaching } from "./trail/model";

/** The part of a subject that `decide` runs. */
export interface RuleSet {
  /** Its own fields of `Books`, as new books have them. */
  readonly state?: Partial<Books>;
  readonly rules?: readonly Rule[];
  /** Every origin that its rules give an entry. */
  readonly origins?: Origins;
  readonly entryGuards?: readonly EntryGuard[];
  readonly accountGuards?: readonly AccountGuard[];
  readonly roleGuards?: readonly RoleGuard[];
  readonly followers?: readonly Follower[];
  readonly tagging?: Tagging;
  /** Its doubts about valid commands, from its `input-checks/`. Replay runs none of them. */
  readonly cautions?: readonly CautionCheck[];
  /** Whether a key is that of a line in someone else's records, which proves its entry to be no repeat. */
  readonly vouchesForKey?: (key: string) => boolean;
  /** For state of its own that reports draw on, and that a command can change for days gone by. */
  readonly reach?: Reaching;
  /** From the one subject that knows who owns the company. */
  readonly owners?: Owners;
  /** From the one subject that knows whom an entry was with. */
  readonly parties?: Parties;
}

/** The rules of the core and of every subject. */
export interface Rulebook {
  readonly rules: ReadonlyMap<string, Rule>;
  readonly origins: ReadonlyMap<string, Origin>;
  readonly entryGuards: readonly EntryGuard[];
  readonly accountGuards: readonly AccountGuard[];
  readonly roleGuards: readonly RoleGuard[];
  readonly followers: readonly Follower[];
  readonly taggings: readonly Tagging[];
  readonly cautions: readonly CautionCheck[];
  readonly keyVouchers: readonly ((key: string) => boolean)[];
  readonly reaches: readonly Reaching[];
  readonly owners: Owners;
  readonly parties: Parties;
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
    origins: new Map(sets.flatMap(({ origins = {} }) => Object.entries(origins))),
    entryGuards: sets.flatMap(({ entryGuards = [] }) => entryGuards),
    accountGuards: sets.flatMap(({ accountGuards = [] }) => accountGuards),
    roleGuards: sets.flatMap(({ roleGuards = [] }) => roleGuards),
    followers: sets.flatMap(({ followers = [] }) => followers),
    taggings: sets.flatMap(({ tagging }) => tagging ?? []),
    cautions: sets.flatMap(({ cautions = [] }) => cautions),
    keyVouchers: sets.flatMap(({ vouchesForKey }) => vouchesForKey ?? []),
    reaches: sets.flatMap(({ reach }) => reach ?? []),
    owners: sets.find(({ owners }) => owners)?.owners ?? NO_OWNERS,
    parties: sets.find(({ parties }) => parties)?.parties ?? WITHOUT_PARTIES,
  };
}
