import { apportion } from "../../../kernel/apportion";
import { sum } from "../../../kernel/balance";
import { resolveClaims, type Claim } from "../../../kernel/parties";
import { toMoney, toWeights, type Money } from "../../../values/money";
import type { Books } from "../../../books/books";
import type { NewEntry } from "../../../books/entries/model";
import { partiesIn, sharesOf } from "./lookup";
import type { Dealing, PartyShare } from "../../../books/entries/dealing";
import { sharedAmount } from "./money";

export interface Split {
  readonly whole: Money;
  /** One for each party named. Empty when the shares don't come to the whole. */
  readonly parts: readonly Money[];
}

const isOpen = ({ amount, percent }: PartyShare): boolean => amount === undefined && percent === undefined;

function resolve(whole: Money, shares: readonly PartyShare[], digits: number): Money[] {
  const [hundred = 0n, ...percents] = toWeights(["100", ...shares.map(({ percent = "0" }) => percent)]);
  const claims = shares.map(({ amount = "0" }, index): Claim => {
    return { amount: toMoney(amount, digits) ?? 0n, parts: percents[index] ?? 0n };
  });
  if (!shares.some(isOpen)) return resolveClaims(whole, claims, hundred);

  // The open shares stand in as one claim on whatever the others leave.
  const rest = { amount: -sum(claims.map(({ amount }) => amount)), parts: hundred - sum(percents) };
  const parts = resolveClaims(whole, [...claims, rest], hundred);
  const left = parts.pop() ?? 0n;
  if (left <= 0n) return [];
  const equalParts = apportion(
    left,
    shares.map((share) => (isOpen(share) ? 1n : 0n)),
  );
  return parts.map((part, index) => part + (equalParts[index] ?? 0n));
}

export function splitOf(books: Books, entry: NewEntry, dealing: Dealing): Split {
  const whole = sharedAmount(books, entry, partiesIn(books, dealing));
  return { whole, parts: resolve(whole, sharesOf(dealing), books.company.digits) };
}
