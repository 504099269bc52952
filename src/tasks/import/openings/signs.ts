import type { Day } from "../../../values/day";
import { isTemporary } from "../../../books/chart/model";
import type { Money } from "../../../values/money";
import { movementsOf } from "../../../interchange/movements";
import type { Traits } from "../again/traits";
import type { Setting } from "../setting";

const OPENING_WORDS = [
  /\b(open(ing)?|op|beg(in(ning)?)?|start(ing)?|initial|previous|prior|conversion)\W+bal(ances?|s)?\b/i,
  /\bopening (entry|entries|journal|position|figures|trial balance)\b|^opening$/i,
  /\bbal(ances?|s)?\W+(forward|fwd|at|as (at|of|on))\b/i,
  /\b(brought|carried) (forward|fwd|down|over)\b|\bb\/(f|fwd|d)\b/i,
  /eröffnungsbilanz|saldo(vortrag| inicial| awal)|anfangsbestand|[àa][ -]nouveaux?\b|asiento de apertura/i,
];

/** An entry of the books or of the file. */
export type Candidate = Pick<Traits, "memo" | "lines">;

/** An account's debits less credits, apart from the entry and before it. */
export type BalanceOf = (code: string) => Money;

export const accountsIn = ({ lines }: Pick<Candidate, "lines">): string[] => [
  ...new Set(lines.map(({ account }) => account)),
];

/** The accounts that balances are brought forward for, which is all but the equity on their other side. */
export function broughtForward(entry: Pick<Candidate, "lines">, { typeOf }: Setting): string[] {
  return accountsIn(entry).filter((code) => typeOf(code) !== "equity");
}

export function isAssetOrLiability(code: string, { typeOf }: Setting): boolean {
  const type = typeOf(code);
  return type !== undefined && type !== "equity" && !isTemporary(type);
}

export function hasEarlierOn(
  accounts: readonly string[],
  day: Day,
  entries: readonly Pick<Traits, "date" | "lines">[],
): boolean {
  return entries.some(
    ({ date, lines }) => date < day && lines.some(({ account }) => accounts.includes(account)),
  );
}

function saysSo(entry: Candidate, { labelOf }: Setting): boolean {
  const isFromHledger = accountsIn(entry).some((code) => /opening\W+closing/i.test(labelOf(code)));
  return isFromHledger || OPENING_WORDS.some((words) => words.test(entry.memo));
}

/** Whether any balances could make the entry an opening one, which is cheap to tell. */
export function mayOpen(entry: Candidate, setting: Setting): boolean {
  return entry.lines.some(({ account }) => setting.typeOf(account) === "equity") || saysSo(entry, setting);
}

/**
 * Whether a journal's entry brings balances forward, by what it says and by what it does: it sets assets and
 * liabilities up against equity, at the balances that they have already or on the same sides.
 */
export function opens(
  entry: Candidate,
  balanceOf: BalanceOf,
  setting: Setting,
): "surely" | "perhaps" | undefined {
  const stated = movementsOf([entry], setting.digits);
  const others = broughtForward(entry, setting);
  const hasEquity = others.length < stated.size;
  const kept = others.filter((code) => isAssetOrLiability(code, setting) && balanceOf(code) !== 0n);
  const restated = kept.filter((code) => balanceOf(code) === stated.get(code));
  if (saysSo(entry, setting)) return hasEquity || restated.length > 0 ? "surely" : undefined;
  if (!hasEquity) return undefined;
  // An owner may put in just as much as the bank holds, but hardly match two balances at once.
  if (restated.length > 0) return restated.length > 1 ? "surely" : "perhaps";
  const isOnItsSide = (code: string): boolean => balanceOf(code) > 0n === (stated.get(code) ?? 0n) > 0n;
  return kept.length > 1 && kept.every(isOnItsSide) ? "perhaps" : undefined;
}
