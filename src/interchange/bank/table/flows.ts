import type { Value } from "../../../values/cell";
import { sideAfterAmount, sideOfWord } from "../../table/sides";

/** Money in, or money out. A bank's debit is money out, which is the opposite of the books' own. */
export type Flow = 1n | -1n;

const FLOW_OF_SIDE = { credit: 1n, debit: -1n } as const;
/** What banks write, besides the words for a debit and a credit that any books use. */
const INFLOW = /^(crdt|cr[eé]dito?|credit transfer|bij|i|in|inflow|deposit)\.?$/i;
const OUTFLOW = /^(dbit|d[eé]bito?|debet|debit transfer|af|o|out|outflow|withdrawal)\.?$/i;
const KIND_IN = /\b(credit|deposit|dep|dslip)\b/i;
const KIND_OUT = /\b(debit|withdrawal|purchase|check|cheque|pos|atm)\b/i;
/** A kind that may go either way, whatever else it says. */
const KIND_OF_EITHER = /\b(refund|return|revers|rebate|credit card)/i;

const CARD_IN = /^(payment|refund|return)/i;
const CARD_OUT = /^(sale|charge|fee|interest|cash advance)$/i;

/** What a word such as "Debit" or "Cr" says. */
export function flowOfWord(word: string): Flow | undefined {
  const side = sideOfWord(word);
  if (side) return FLOW_OF_SIDE[side];
  if (INFLOW.test(word)) return 1n;
  return OUTFLOW.test(word) ? -1n : undefined;
}

/** What a "DR" or "CR" after an amount says. */
export function flowAfter(amount: Value): Flow | undefined {
  const side = sideAfterAmount(String(amount));
  return side && FLOW_OF_SIDE[side];
}

/** What a kind of transaction, such as "ACH_DEBIT" or "Direct Deposit", suggests. */
export function flowOfKind(kind: string, isCard: boolean): Flow | undefined {
  if (isCard && CARD_IN.test(kind)) return 1n;
  if (isCard && CARD_OUT.test(kind)) return -1n;
  const words = kind.replaceAll("_", " ");
  const isIn = KIND_IN.test(words);
  if (KIND_OF_EITHER.test(words) || isIn === KIND_OUT.test(words)) return undefined;
  return isIn ? 1n : -1n;
}
