import type { Day } from "../values/day";
import { groupsOf } from "../values/lists";
import { groupThousands } from "../values/text";
import type { Books } from "./books";
import type { Entry } from "./entries/model";
import type { Note } from "./record";
import type { TypedRule } from "./rule";

/** Says that a valid command is probably a mistake. It never stops the command, and is never recorded. */
export interface Caution {
  readonly code: string;
  /** What looks wrong, what it would do and what to do instead, in an accountant's words. */
  readonly message: string;
  /** The command's field in doubt, such as "date". */
  readonly field?: string;
  /** It is about a reversal, and falls away when the same posting goes on to correct the reversed entry. */
  readonly unlessCorrected?: boolean;
}

export interface BatchCaution extends Caution {
  /** Which of the commands it is about, from 0. */
  readonly command: number;
}

export function caution(code: string, message: string, field?: string): Caution {
  return { code, message, field };
}

/** Only the first few of each kind, and a count of the rest, so that no kind buries another. None is said twice. */
export function briefly<Each extends Caution>(cautions: readonly Each[], mostOfAKind: number): Each[] {
  const distinct = groupsOf(cautions, ({ message }) => message).map(([first]) => first);
  return groupsOf(distinct, ({ code }) => code).flatMap((ofAKind) => {
    const next = ofAKind[mostOfAKind];
    if (!next) return ofAKind;
    const message = `And ${groupThousands(ofAKind.length - mostOfAKind)} more like that.`;
    return [...ofAKind.slice(0, mostOfAKind), { ...next, message }];
  });
}

/** What a new command did, once it was accepted. */
export interface Deed {
  readonly before: Books;
  readonly after: Books;
  /** The command's own record. `post` and `reverse` have only their entry. */
  readonly note?: Note;
  readonly entries: readonly Entry[];
  readonly key?: string;
  /** Unknown in a rehearsal that wasn't told it. */
  readonly today?: Day;
}

/** It runs on every new command, an import's too, so its cost mustn't grow with the books for a plain entry. */
export type CautionCheck = (deed: Deed) => Caution[];

/** A check on one command, which is given that command's fields as they are recorded. */
export function cautionOn<Input>(
  rule: TypedRule<string, Input>,
  check: (deed: Deed, fields: Input) => Caution[],
): CautionCheck {
  return (deed) => (deed.note?.kind === rule.name ? check(deed, deed.note.fields as Input) : []);
}
