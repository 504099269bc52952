// What speaks for a match besides its amount. Only such evidence makes one start out ticked.
import type { Books } from "../../../books/books";
import type { Account } from "../../../books/chart/model";
import { feedOf } from "../../../subjects/bank/rules/lookup";
import { reconciledOf } from "../../../subjects/reconciliations/rules/items";
import { payeeWords, wordsOf } from "../payee";
import { payeeNameOf, withoutHolder } from "../payee-name";
import type { BankLine } from "../statement";
import type { Counterpart } from "./counterparts";
import { citesOtherAccount, namesProcessor, readsAsTransfer } from "./transfer-wording";

/** Words that many businesses' names share. */
const LEGAL_FORMS = new Set(["and", "com", "company", "corp", "inc", "llc", "llp", "ltd", "www"]);

/** These name nobody by themselves. */
const COMMON = wordsOf(
  `american bank best bill blue business cash charge city county customer fee first from general home invoice
  monthly national new north office sale sales service south state store united venmo west zelle`,
);

/** A shorter number turns up in descriptions by chance, and a shorter word as the start of another. */
const SHORTEST = 4;

/** The words that tell a name from others. Banks cut names short, so the first two will do. */
export function leadingWords(name: string): string[] {
  return payeeWords(name)
    .filter((word) => !LEGAL_FORMS.has(word))
    .slice(0, 2);
}

/** With a space at each end and wherever letters meet digits, so that INV-1001 is found in "INV1001" but not "INV-10012". */
export function spaced(text: string): string {
  return ` ${(text.toLowerCase().match(/\p{L}+|\p{N}+/gu) ?? []).join(" ")} `;
}

/** Its references that are long enough to look for in a description, spaced. */
export function numbersToCite({ references = [] }: Counterpart): string[] {
  return references.map(spaced).filter((number) => /\d/.test(number) && number.trim().length >= SHORTEST);
}

/** The second word may be cut short in either, as in "OAK PROPERT". */
export function citesName(spacedText: string, [first, second]: readonly string[]): boolean {
  if (first === undefined || !spacedText.includes(` ${first} `)) return false;
  if (second === undefined) return !COMMON.has(first);
  const isCut = (word: string): boolean =>
    Math.min(word.length, second.length) >= SHORTEST && (word.startsWith(second) || second.startsWith(word));
  return spacedText.split(" ").some((word) => word === second || isCut(word));
}

/** "Chevron fuel" is about CHEVRON STATION, but "Delta Dental" isn't about DELTA AIR. */
function citesFirstWord(text: string, [first]: readonly string[]): boolean {
  if (first === undefined || first.length < SHORTEST || COMMON.has(first)) return false;
  const words = text.split(/ +|(?=[,;:.])/);
  return words.some((word, at) => word.toLowerCase() === first && !/^\p{Lu}/u.test(words[at + 1] ?? ""));
}

/** A bank's line, with what is looked for in its description. */
export interface Described {
  readonly line: BankLine;
  readonly text: string;
  readonly name: readonly string[];
  /** Only money out has one. Beside money in, the bank's number is that of a deposit slip. */
  readonly check?: string;
}

export function described(line: BankLine): Described {
  const { description, amount, check } = line;
  return {
    line,
    text: spaced(withoutHolder(description)),
    name: leadingWords(payeeNameOf(description)),
    check: amount < 0n ? check : undefined,
  };
}

/** The number in the entry's Ref, or else after "check" in its memo. */
function checkOf({ ref = "", memo }: Counterpart): string | undefined {
  const inRef = /^(?:check|cheque|chk|ck)?(?: no)?[ .#-]*0*(\d+)$/i.exec(ref);
  return (inRef ?? /\b(?:check|cheque|chk|ck)(?: no)?[ .#]*0*(\d+)\b/i.exec(memo))?.[1];
}

export function isSameCheck({ check }: Described, other: Counterpart): boolean {
  return check !== undefined && check === checkOf(other);
}

export function isOtherCheck(line: Described, other: Counterpart): boolean {
  return line.check !== undefined && checkOf(other) !== undefined && !isSameCheck(line, other);
}

/** A deposit slip's number, or an invoice's that the description cites. */
export function isSameReference({ line, text }: Described, other: Counterpart): boolean {
  const isSameSlip = line.amount > 0n && line.check !== undefined && line.check === checkOf(other);
  return isSameSlip || numbersToCite(other).some((number) => text.includes(number));
}

/** All that an entry says of whom it was with. */
interface Mentions {
  readonly parties: readonly (readonly string[])[];
  readonly texts: readonly { readonly text: string; readonly spacedText: string }[];
}

/** Each entry is set against many lines. */
const mentionsByEntry = new WeakMap<Counterpart, Mentions>();

function mentionsIn(other: Counterpart): Mentions {
  const { memo, details = [], parties = [] } = other;
  const mentions = mentionsByEntry.get(other) ?? {
    parties: parties.map(leadingWords),
    texts: [memo, ...details, ...parties].map((text) => ({ text, spacedText: spaced(text) })),
  };
  mentionsByEntry.set(other, mentions);
  return mentions;
}

export function isSamePayee(line: Described, other: Counterpart): boolean {
  // A charge on a card and a refund into the bank can name one shop, and are still no transfer.
  if (other.origin) return false;
  const { parties, texts } = mentionsIn(other);
  return (
    parties.some((party) => citesName(line.text, party)) ||
    texts
      .filter(({ spacedText }) => spacedText.includes(` ${line.name[0] ?? ""} `))
      .some(({ text, spacedText }) => citesName(spacedText, line.name) || citesFirstWord(text, line.name))
  );
}

/** The line reads as a transfer, and so does its other side unless the books have that as one already. */
export function isSameTransfer(
  books: Books,
  account: Account,
  { line }: Described,
  other: Counterpart,
): boolean {
  const { transferWith, where, memo } = other;
  if (!transferWith) return false;
  const fits = (description: string, from: Account, to: Account): boolean => {
    const accounts = [to, from].map((each) => ({ account: each, endsIn: feedOf(books, each.code).endsIn }));
    const names = [books.company.name, from.name, to.name];
    if (namesProcessor(description, to)) return true;
    return readsAsTransfer(description, names) && !citesOtherAccount(description, accounts);
  };
  if (!fits(line.description, account, transferWith)) return false;
  return where.in !== "transfer" || fits(memo, transferWith, account);
}

/** The user ticked the entry on the very statement that has the line, and that statement balanced. */
export function isOnSameStatement(
  books: Books,
  { code }: Account,
  { line }: Described,
  other: Counterpart,
): boolean {
  const statement = reconciledOf(books, code).history.find(({ date }) => date >= line.date);
  return statement !== undefined && statement.date === other.clearedOn;
}
