// Whether a bank's description and an entry name the same payee, in whole or in part.
import { payeeWords, wordsOf } from "../payee";
import { fullPayeeNameOf, withoutHolder } from "../payee-name";

/** Words that many businesses' names share. */
const LEGAL_FORMS = wordsOf("and com company corp corporation inc incorporated limited llc llp ltd www");

/** These name nobody by themselves. */
const COMMON = wordsOf(
  `american bank best bill blue business cash charge city county customer fee first from general home invoice
  monthly national new north office sale sales service south state store united venmo west zelle`,
);

/** A shorter word turns up by chance as the start of another. */
const SHORTEST = 4;

/** The words that tell a name from others. */
type Words = readonly string[];

const wordsIn = (text: string): Words => payeeWords(text).filter((word) => !LEGAL_FORMS.has(word));

/** With the legal forms, initials and numbers, which may be all that two parties differ in. */
const spellingOf = (text: string): Words => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

/** Whom a bank's line is about. */
export interface Named {
  /** The payee's name, which may run on into a place. */
  readonly name: Words;
  readonly words: Words;
  readonly spelling: Words;
}

export function namedIn(description: string): Named {
  const text = withoutHolder(description);
  return { name: wordsIn(fullPayeeNameOf(description)), words: wordsIn(text), spelling: spellingOf(text) };
}

/** A party's name, or a memo that may have one among its other words. */
export interface Mention {
  readonly words: Words;
  readonly isParty: boolean;
  /** Its words that are only the start of a longer name, as in "Delta Dental". */
  readonly continued: Words;
}

export function mentionOfParty(name: string): Mention {
  const words = wordsIn(name);
  return { words, isParty: true, continued: words.length > 1 ? words : [] };
}

export function mentionInMemo(memo: string): Mention {
  const continued = [...memo.matchAll(/(\p{L}+) +(?=(\p{Lu}\p{L}+))/gu)]
    .filter(([, , next = ""]) => wordsIn(next).length > 0)
    .map(([, word = ""]) => word.toLowerCase());
  return { words: wordsIn(memo), isParty: false, continued };
}

/** Banks cut names short, as in "OAK PROPERT". */
function isSameWord(a: string, b: string): boolean {
  return a === b || (Math.min(a.length, b.length) >= SHORTEST && (a.startsWith(b) || b.startsWith(a)));
}

function cites(text: Words, name: Words): boolean {
  const [first] = name;
  if (first === undefined || !text.includes(first)) return false;
  if (name.length === 1) return !COMMON.has(first);
  return name.every((word) => text.some((other) => isSameWord(word, other)));
}

/** One side has the whole of the name that the other gives. */
export function isSameName(line: Named, { words, isParty, continued }: Mention): boolean {
  const [first = ""] = line.name;
  const isName = isParty || (words.length > 1 && words[0] === first);
  if (isName && cites(line.words, words)) return true;
  return cites(words, line.name) && (line.name.length > 1 || !continued.includes(first));
}

/** The first two words agree, which is all that one bank's two wordings of a line may share. */
export function isSameStart(line: Named, { words, isParty }: Mention): boolean {
  return cites(words, line.name.slice(0, 2)) || (isParty && cites(line.words, words.slice(0, 2)));
}

/** As "Chevron fuel" is like CHEVRON STATION, and no less so "Water bill" like WATER STREET GRILL. */
export function isLikeName(line: Named, mention: Mention): boolean {
  return cites(mention.words, line.name.slice(0, 1)) || isSameStart(line, mention);
}

/** How well a line has a party's name, with what counts most first. */
export interface NameFit {
  /** The name holds the word that the line's payee starts with. */
  readonly leads: boolean;
  readonly wordsFound: number;
  readonly isWhole: boolean;
  readonly spelledAlike: number;
}

export function fitOfName(line: Named, name: string): NameFit {
  const words = wordsIn(name);
  const found = words.filter((word) => line.words.some((other) => isSameWord(word, other)));
  return {
    leads: words.some((word) => isSameWord(word, line.name[0] ?? "")),
    wordsFound: found.length,
    isWhole: found.length === words.length,
    spelledAlike: spellingOf(name).filter((word) => line.spelling.includes(word)).length,
  };
}

/** The better fit first. */
export function compareFits(a: NameFit, b: NameFit): number {
  return (
    Number(b.leads) - Number(a.leads) ||
    b.wordsFound - a.wordsFound ||
    Number(b.isWhole) - Number(a.isWhole) ||
    b.spelledAlike - a.spelledAlike
  );
}
