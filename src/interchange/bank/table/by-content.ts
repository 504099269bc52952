import { magnitude } from "../../../kernel/amounts";
import type { BankColumns } from "../../../subjects/bank/rules/model";
import { CURRENCY_DIGITS } from "../../../values/currency";
import { toMoney, type Money } from "../../../values/money";
import { amountReader } from "../../../values/typed-amount";
import { looksLikeAmount, most } from "../../table/guess/contents";
import { withoutSide } from "../../table/sides";
import { filledValues, looksLikeBankDate, looksLikeMoney, type GridRow } from "./grid";

/** A column of money, with zero for a blank. */
interface Figures {
  readonly heading: string;
  readonly amounts: readonly Money[];
}

/** Enough for any currency. */
const DIGITS = 4;
const MOST_CANDIDATES = 6;
const FEWEST_ROWS = 3;

export function dateByContent(headings: readonly string[], rows: readonly GridRow[]): string | undefined {
  return headings.find((heading) => most(rows, (row) => looksLikeBankDate(row.value(heading))));
}

/** The column whose words say the most, and differ the most from row to row. */
export function descriptionByContent(
  headings: readonly string[],
  rows: readonly GridRow[],
): string | undefined {
  const letters = headings.map((heading) => {
    const values = filledValues(rows, heading).filter(
      (value) => !looksLikeBankDate(value) && !looksLikeAmount(value),
    );
    return [...new Set(values)].join("").replace(/\P{L}/gu, "").length;
  });
  // A category may be as wordy as the description, but comes after it.
  return headings.find((_, at) => (letters[at] ?? 0) * 3 > Math.max(...letters) * 2);
}

export function currencyByContent(headings: readonly string[], rows: readonly GridRow[]): string | undefined {
  return headings.find((heading) => rows.every((row) => CURRENCY_DIGITS.has(row.text(heading))));
}

export function holdsMoney(rows: readonly GridRow[], heading: string): boolean {
  const values = filledValues(rows, heading);
  return most(values, looksLikeAmount) && !most(values, looksLikeBankDate) && values.some(looksLikeMoney);
}

function figuresOf(heading: string, rows: readonly GridRow[]): Figures {
  const values = rows.map((row) => withoutSide(row.value(heading)));
  const read = amountReader(values, { digits: DIGITS });
  const amounts = values
    .map(read)
    .map((typed) => (typed.kind === "amount" && toMoney(typed.decimal, DIGITS)) || 0n);
  return { heading, amounts };
}

/** How many steps of a balance the amounts explain, whether the oldest row is the first or the last. */
function stepsExplained(amounts: readonly Money[], { amounts: balances }: Figures): number {
  const steps = balances.slice(1).map((balance, at) => balance - (balances[at] ?? 0n));
  const down = steps.filter((step, at) => step !== 0n && step === amounts[at + 1]);
  const up = steps.filter((step, at) => step !== 0n && -step === amounts[at]);
  return Math.max(down.length, up.length);
}

/** Whether each row has one of the two and not the other. */
function arePair(a: Figures, b: Figures): boolean {
  return a.amounts.every((amount, at) => (amount === 0n) !== (b.amounts[at] === 0n));
}

/** The columns that one of the others is the running balance of. A card's may run either way, so it can't tell in from out. */
function provedByBalance(candidates: readonly Figures[], isCard: boolean): BankColumns | undefined {
  const readings = candidates.flatMap((balance) => {
    const others = candidates.filter((other) => other !== balance);
    const singles = others.map(({ heading, amounts }) => ({
      columns: { amount: heading, balance: balance.heading },
      score: amounts.includes(0n)
        ? 0
        : Math.max(
            stepsExplained(amounts, balance),
            stepsExplained(
              amounts.map((amount) => -amount),
              balance,
            ),
          ),
    }));
    const pairs = (isCard ? [] : others).flatMap((into) =>
      others
        .filter((out) => arePair(into, out))
        .map((out) => ({
          columns: { moneyIn: into.heading, moneyOut: out.heading, balance: balance.heading },
          score: stepsExplained(
            into.amounts.map((amount, at) => magnitude(amount) - magnitude(out.amounts[at] ?? 0n)),
            balance,
          ),
        })),
    );
    return [...singles, ...pairs];
  });
  const [best, next] = readings.sort((a, b) => b.score - a.score);
  const steps = (candidates[0]?.amounts.length ?? 0) - 1;
  return best && best.score * 2 >= steps && best.score > (next?.score ?? 0) ? best.columns : undefined;
}

/** The only column with negatives is the amount, or money out if another holds what it leaves blank. */
function shownBySigns(candidates: readonly Figures[]): BankColumns | undefined {
  const [signed, ...others] = candidates.filter(({ amounts }) => amounts.some((amount) => amount < 0n));
  if (!signed || others.length > 0 || signed.amounts.length < FEWEST_ROWS) return undefined;
  // An overdrawn balance is negative too, but on every row.
  const hasBothSigns = signed.amounts.some((amount) => amount > 0n);
  if (hasBothSigns && !signed.amounts.includes(0n)) return { amount: signed.heading };
  const into = candidates.find((other) => arePair(signed, other));
  // Some card issuers write the few payments as negatives, in a column of their own.
  const isOut =
    signed.amounts.every((amount) => amount <= 0n) && most(signed.amounts, (amount) => amount < 0n);
  return into && isOut ? { moneyIn: into.heading, moneyOut: signed.heading } : undefined;
}

/** The amounts of a table whose headings don't name them. Undefined when only the user can tell. */
export function amountsByContent(
  headings: readonly string[],
  rows: readonly GridRow[],
  isCard: boolean,
): BankColumns | undefined {
  const money = headings.filter((heading) => holdsMoney(rows, heading));
  if (money.length > MOST_CANDIDATES) return undefined;
  const candidates = money.map((heading) => figuresOf(heading, rows));
  const [only, ...others] = candidates;
  if (others.length > 0) return provedByBalance(candidates, isCard) ?? shownBySigns(candidates);
  return only && most(only.amounts, (amount) => amount !== 0n) ? { amount: only.heading } : undefined;
}
