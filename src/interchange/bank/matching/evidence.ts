// What speaks for a match besides its amount. Only such evidence makes one start out ticked.
import type { Books } from "../../../books/books";
import type { Account } from "../../../books/chart/model";
import { feedOf } from "../../../subjects/bank/rules/lookup";
import { bankAccounts } from "../../../subjects/reconciliations/accounts";
import { reconciledOf } from "../../../subjects/reconciliations/rules/items";
import { withoutHolder } from "../payee-name";
import type { BankLine } from "../statement";
import type { Counterpart } from "./counterparts";
import {
  isLikeName,
  isSameName,
  isSameStart,
  mentionInMemo,
  mentionOfParty,
  namedIn,
  type Mention,
  type Named,
} from "./names";
import { citesOtherAccount, namesOtherAccount, namesProcessor, readsAsTransfer } from "./transfer-wording";

/** A shorter number turns up in descriptions by chance. */
const SHORTEST = 4;

/** With a space at each end and wherever letters meet digits, so that INV-1001 is found in "INV1001" but not "INV-10012". */
function spaced(text: string): string {
  return ` ${(text.toLowerCase().match(/\p{L}+|\p{N}+/gu) ?? []).join(" ")} `;
}

/** Its references that are long enough to look for in a description, spaced. */
export function numbersToCite({ references = [] }: Counterpart): string[] {
  return references.map(spaced).filter((number) => /\d/.test(number) && number.trim().length >= SHORTEST);
}

/** A bank's line, with what is looked for in its description. */
export interface Described extends Named {
  readonly line: BankLine;
  readonly text: string;
  /** Only money out has one. Beside money in, the bank's number is that of a deposit slip. */
  readonly check?: string;
}

export function described(line: BankLine): Described {
  const { description, amount, check } = line;
  return {
    line,
    text: spaced(withoutHolder(description)),
    ...namedIn(description),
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

/** The entry was paid by check, and the line neither is one nor cites its number, as a converted check does. */
export function lacksCheck({ line, check, text }: Described, other: Counterpart): boolean {
  const number = line.amount < 0n && check === undefined ? checkOf(other) : undefined;
  return number !== undefined && !new RegExp(` 0*${number} `).test(text);
}

/** A deposit slip's number, or an invoice's that the description cites. */
export function isSameReference({ line, text }: Described, other: Counterpart): boolean {
  const isSameSlip = line.amount > 0n && line.check !== undefined && line.check === checkOf(other);
  return isSameSlip || numbersToCite(other).some((number) => text.includes(number));
}

/** Each entry is set against many lines. */
const mentionsByEntry = new WeakMap<Counterpart, readonly Mention[]>();

/** All that an entry says of whom it was with. */
function mentionsIn(other: Counterpart): readonly Mention[] {
  const { memo, details = [], parties = [], origin } = other;
  // A charge on a card and a refund into the bank can name one shop, and are still no transfer.
  if (origin) return [];
  const mentions = mentionsByEntry.get(other) ?? [
    ...parties.map(mentionOfParty),
    ...[memo, ...details].map(mentionInMemo),
  ];
  mentionsByEntry.set(other, mentions);
  return mentions;
}

export function isSamePayee(line: Described, other: Counterpart): boolean {
  return mentionsIn(other).some((mention) => isSameName(line, mention));
}

export function startsAsPayee(line: Described, other: Counterpart): boolean {
  return mentionsIn(other).some((mention) => isSameStart(line, mention));
}

export function isLikePayee(line: Described, other: Counterpart): boolean {
  return mentionsIn(other).some((mention) => isLikeName(line, mention));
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
  const fits = (description: string, from: Account, to: Account, atFarSide: string): boolean => {
    const accounts = [to, from].map((each) => ({ account: each, endsIn: feedOf(books, each.code).endsIn }));
    const names = [books.company.name, from.name, to.name];
    if (namesProcessor(description, to)) return true;
    if (!readsAsTransfer(description, names) || citesOtherAccount(description, accounts)) return false;
    const rivals = bankAccounts(books).filter(
      ({ code, type }) => type === to.type && code !== to.code && code !== from.code,
    );
    return !namesOtherAccount(description, from, { account: to, description: atFarSide, rivals });
  };
  if (!fits(line.description, account, transferWith, memo)) return false;
  return where.in !== "transfer" || fits(memo, transferWith, account, line.description);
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
