import type { SourceEntry } from "../../interchange/source";
import { portableSha256 } from "../../journal/sha256";
import type { SourceMark } from "../../subjects/imports/rules/model";
import { cleanText, shorten } from "../../values/text";
import { maskTins } from "../../values/tin";

/** The type under which a trial balance is recorded. */
export const TRIAL_BALANCE = "Trial balance";

const MARK_LENGTH = 100;
/** Enough to tell payees apart, and too short to show who a redacted one was. */
const NAME_DIGEST_LENGTH = 4;

export const digestOf = (text: string, length: number): string => portableSha256(text).slice(0, length);

/** What the books keep of how the source knows a transaction. */
export function markOf({ id = "", type = "", name = "", isTrialBalance }: SourceEntry): SourceMark {
  const kept = (text: string): string => maskTins(shorten(cleanText(text).trim(), MARK_LENGTH));
  const payee = maskTins(name).trim().toLowerCase();
  return [
    kept(id),
    isTrialBalance ? TRIAL_BALANCE : kept(type),
    payee && digestOf(payee, NAME_DIGEST_LENGTH),
  ];
}
