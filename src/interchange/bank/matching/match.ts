import { magnitude, upTo } from "../../../kernel/amounts";
import { sum } from "../../../kernel/balance";
import type { Money } from "../../../values/money";
import type { BankLine } from "../statement";
import type { Counterpart, Whereabouts } from "./counterparts";

/** Why lines are thought to match, and whether that is enough to tick them without being asked. */
const REASONS = {
  imported: { isSure: true, words: "An earlier file had this line" },
  check: { isSure: true, words: "Same check number and amount" },
  reference: { isSure: true, words: "Same reference and amount" },
  payee: { isSure: true, words: "Same payee and amount" },
  transfer: { isSure: true, words: "Same amount, and both sides read as a transfer" },
  reconciled: { isSure: true, words: "Same amount, and you reconciled it on this line's statement" },
  payeeTotal: { isSure: true, words: "Same payee, and the amounts add up" },
  referenceTotal: { isSure: true, words: "The numbers are cited, and the amounts add up" },
  byHand: { isSure: true, words: "Matched by hand" },
  likePayee: { isSure: false, words: "Same amount, but only part of the name agrees" },
  notCheck: { isSure: false, words: "Same payee and amount, but the entry is a check and this line isn't" },
  day: { isSure: false, words: "Only the day and the amount agree" },
  amount: { isSure: false, words: "Only the amount agrees" },
  stale: { isSure: false, words: "Same payee and amount, but many days earlier" },
  total: { isSure: false, words: "Only the total agrees" },
  partOfReference: { isSure: false, words: "The number is cited, but the amount is less" },
  partOfPayee: { isSure: false, words: "Same payee, but the amount is less" },
  otherParty: { isSure: false, words: "The description may mean" },
  contested: { isSure: false, words: "It fits, but the books may have this payment already" },
} as const;

export type Reason = keyof typeof REASONS;

/** Lines of the file, and what accounts for them. */
export interface Match {
  /**
   * "known" is certainly a line of an earlier file, and "repeat" may be one. "match" is to entries that were made
   * otherwise, or to documents that the lines pay.
   */
  readonly kind: "known" | "repeat" | "match";
  readonly lines: readonly BankLine[];
  /** A document's amount here is what is paid on it. */
  readonly counterparts: readonly Counterpart[];
  readonly reason: Reason;
  /** Whom the lines name, when that is the reason. */
  readonly otherParty?: string;
}

export function reasonInWords({ reason, otherParty }: Match): string {
  const { words } = REASONS[reason];
  return otherParty === undefined ? words : `${words} ${otherParty} instead`;
}

export const isSure = ({ reason }: Match): boolean => REASONS[reason].isSure;

export const isDocument = ({ where }: Counterpart): boolean => where.in === "document";

export const isIn = ({ counterparts }: Match, place: Whereabouts["in"]): boolean =>
  counterparts.some(({ where }) => where.in === place);

export const linesIn = (matches: readonly Match[]): Set<BankLine> =>
  new Set(matches.flatMap(({ lines }) => lines));

export const netOf = (movements: readonly { readonly amount: Money }[]): Money =>
  sum(movements.map(({ amount }) => amount));

/** What the payer sent, before the processor took its fee. */
export const grossOf = ({ amount, fee = 0n }: BankLine): Money => amount + fee;

/** What the counterparts move beyond what reached the bank, which is posted as a fee along with the match. */
export function feeOf({ lines, counterparts }: Pick<Match, "lines" | "counterparts">): Money {
  return netOf(counterparts) - netOf(lines);
}

/** The documents with what `money` pays on each, in their order. One that it doesn't reach gets zero. */
export function spreadOver(documents: readonly Counterpart[], money: Money): Counterpart[] {
  let left = money;
  return documents.map((document) => {
    const sign = document.amount < 0n ? -1n : 1n;
    const amount = left * sign > 0n ? sign * upTo(magnitude(left), magnitude(document.amount)) : 0n;
    left -= amount;
    return { ...document, amount };
  });
}

export interface Fit {
  /** With what would be paid on each document. */
  readonly counterparts: readonly Counterpart[];
  /** What the lines bring that nothing accounts for, beyond the fees that the file gives. */
  readonly difference: Money;
  readonly isSound: boolean;
}

/**
 * How the lines and the counterparts add up. Documents take what the entries leave, so the last may be paid in
 * part. With `isDifferenceFee` they are paid in full, and whatever the bank lacks is a fee.
 */
export function fitOf(
  lines: readonly BankLine[],
  chosen: readonly Counterpart[],
  isDifferenceFee = false,
): Fit {
  const [entries, documents] = [chosen.filter((each) => !isDocument(each)), chosen.filter(isDocument)];
  const [net, gross] = [netOf(lines), sum(lines.map(grossOf))];
  const isFeeBooked =
    documents.length === 0 ? netOf(entries) === net : entries.some(({ amount }) => amount === net - gross);
  const due = isFeeBooked ? net : gross;
  const paid = isDifferenceFee ? documents : spreadOver(documents, due - netOf(entries));
  const counterparts = [...entries, ...paid];
  const difference = due - netOf(counterparts);
  const isBalanced = difference === 0n || (isDifferenceFee && difference < 0n);
  return {
    counterparts,
    difference,
    isSound: chosen.length > 0 && isBalanced && paid.every(({ amount }) => amount !== 0n),
  };
}

/** Instalments are matched one by one, since each is paid on its own day and may be on a statement of its own. */
export function instalmentsOf(match: Match): Match[] {
  if (!match.counterparts.every(isDocument) || netOf(match.counterparts) !== sum(match.lines.map(grossOf)))
    return [match];
  let left = match.counterparts;
  const parts = match.lines.map((line) => {
    const paid = spreadOver(left, grossOf(line));
    left = left.map((document, at) => ({ ...document, amount: document.amount - (paid[at]?.amount ?? 0n) }));
    return { ...match, lines: [line], counterparts: paid.filter(({ amount }) => amount !== 0n) };
  });
  const isWhole = ({ lines, counterparts }: Match): boolean =>
    counterparts.length > 0 && netOf(counterparts) === sum(lines.map(grossOf));
  return parts.every(isWhole) ? parts : [match];
}
