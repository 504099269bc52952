import type { Books } from "./books";
import type { Format } from "./formats";
import { spellingOf, type Spelling } from "./spelling";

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
): (books: Books, facts: Facts) => string {
  return ({ format, company }, facts) => {
    const words = earlier.find(({ through }) => format <= through)?.words ?? latest;
    return words(facts, spellingOf(company));
  };
}
