import type { SourceEntry } from "../../interchange/source";
import { portableSha256 } from "../../journal/sha256";
import type { SourceMark } from "../../subjects/imports/rules/model";
import { cleanText, printable, shorten } from "../../values/text";
import { hasNineDigits, maskNineDigits, maskTins } from "../../values/tin";

/** The type under which a trial balance is recorded. */
export const TRIAL_BALANCE = "Trial balance";

const MARK_LENGTH = 100;
export const NAME_LENGTH = 200;
/** Enough to tell payees apart, and too short to show who a redacted one was. */
const NAME_DIGEST_LENGTH = 4;

export const digestOf = (text: string, length: number): string => portableSha256(text).slice(0, length);

export function digestOfName(name: string): string {
  const payee = maskTins(name).trim().toLowerCase();
  return payee && digestOf(payee, NAME_DIGEST_LENGTH);
}

/** A source's words as the books can take them for the name of a party, a dimension or a value. */
export function asName(text: string): string {
  return shorten(maskTins(printable(cleanText(text).normalize()).replace(/\s+/g, " ").trim()), NAME_LENGTH);
}

/** Hiding the start of one number can leave its end beside other digits, which then make nine again. */
export function withoutNineDigits(name: string): string {
  return hasNineDigits(name) ? withoutNineDigits(maskNineDigits(name)) : name;
}

/** What the books keep of how the source knows a transaction. */
export function markOf({ id = "", type = "", name = "", isTrialBalance }: SourceEntry): SourceMark {
  const kept = (text: string): string => maskTins(shorten(cleanText(text).trim(), MARK_LENGTH));
  return [kept(id), isTrialBalance ? TRIAL_BALANCE : kept(type), digestOfName(name)];
}
