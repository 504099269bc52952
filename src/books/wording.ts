import type { Books } from "./books";
import type { Format } from "./formats";
import { spellingOf, type Spelling } from "./spelling";

declare const WORDED: unique symbol;

/** Only `wording` gives one, so that no rule can record a sentence of its own making. */
export type Worded = string & { readonly [WORDED]: true };

declare const GIVEN: unique symbol;

/** An entry's memo is in the books' own words, or else in its command's. */
export type Memo = Worded | (string & { readonly [GIVEN]: true });

/** For a memo that is a field of the command, and so is on record as it stands. */
export function asGiven(memo: string): Memo {
  return memo as Memo;
}

type Words<Facts> = (facts: Facts, spell: Spelling) => string;

export interface EarlierWords<Facts> {
  /** The last format that said it this way. */
  readonly through: Format;
  readonly words: Words<Facts>;
}

/**
 * A sentence or a generated memo. Replay compares it letter for letter, in the words of the record's own
 * format. To reword one that was released, keep the old words after the new, the oldest first.
 */
export function wording<Facts = void>(
  latest: Words<Facts>,
  ...earlier: readonly EarlierWords<Facts>[]
): (books: Books, facts: Facts) => Worded {
  return ({ format, company }, facts) => {
    const words = earlier.find(({ through }) => format <= through)?.words ?? latest;
    return words(facts, spellingOf(company)) as Worded;
  };
}
