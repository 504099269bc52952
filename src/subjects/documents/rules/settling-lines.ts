import { apportion } from "../../../kernel/apportion";
import { columns } from "../../../kernel/balance";
import type { Money } from "../../../values/money";
import type { Books } from "../../../books/books";
import { withRequired, withTags } from "../../../books/dimensions/inherited";
import type { Dimensions } from "../../../books/dimensions/model";
import { partsOfLine } from "../../../books/dimensions/parts";
import {
  byTags,
  less,
  linesFor,
  spreadAlike,
  spreadOver,
  type Share,
} from "../../../books/dimensions/shares";
import type { Line } from "../../../books/entries/model";
import { debitsControl, type Document } from "./model";
import { linesAsTagged, openShares } from "./tags";

/** 1 when what settles the document is debited, and -1 when it is credited. */
const signOf = ({ kind }: Document): bigint => (debitsControl(kind) ? 1n : -1n);

/**
 * The `taken` lines stand in for the `cleared` shares of the control account, debits first. The command's own
 * tags reach the control account only where it requires them, so that it is cleared where it was charged.
 */
function against(
  books: Books,
  document: Document,
  taken: readonly Line[],
  cleared: readonly Share[],
  tags: Dimensions | undefined,
): Line[] {
  const control = withRequired(books, linesFor(document.control, -signOf(document), cleared), tags);
  return signOf(document) > 0n ? [...taken, ...control] : [...control, ...taken];
}

/** With no account of its own, a discount comes off the document's lines in proportion, but not off its tax. */
function offTheLines(books: Books, document: Document, discount: Money): Line[] {
  if (discount === 0n) return [];
  const lines = linesAsTagged(books, document);
  const priced = lines.filter((line) => books.chart.get(line.account)?.type !== "liability");
  const reduced = priced.length > 0 ? priced : lines;
  const parts = apportion(
    discount,
    reduced.map(({ amount }) => amount),
  );
  return reduced
    .map(({ account, project, dimensions, split }, index) => ({
      ...columns(account, signOf(document) * (parts[index] ?? 0n)),
      project,
      dimensions,
      split,
    }))
    .filter(({ debit, credit }) => debit !== credit);
}

/** A payment or a write-off. */
interface Taking {
  readonly account: string;
  readonly amount: Money;
  readonly discount?: Money;
  readonly discountAccount?: string;
  readonly dimensions?: Dimensions;
}

/** Each amount is split by what is open under each set of tags, so the last payment clears them all exactly. */
export function settlingLines(books: Books, document: Document, taking: Taking): Line[] {
  const { account, amount, discount = 0n, discountAccount, dimensions } = taking;
  const open = openShares(books, document);
  const sign = signOf(document);
  const discounts =
    discountAccount === undefined
      ? offTheLines(books, document, discount)
      : linesFor(discountAccount, sign, spreadOver(discount, open));
  const given = discounts.flatMap(partsOfLine).map((part) => ({ ...part, amount: part.debit + part.credit }));
  const allowed = spreadAlike(discount, open, given);
  const paid = spreadOver(amount, less(open, allowed));
  const taken = withTags(books, [...linesFor(account, sign, paid), ...discounts], dimensions);
  return against(books, document, taken, byTags([...paid, ...allowed]), dimensions);
}

/** A credit goes first against the part of the document that has its own tags. */
export function applyingLines(
  books: Books,
  credit: Document,
  document: Document,
  amount: Money,
  tags: Dimensions | undefined,
): Line[] {
  const open = openShares(books, document);
  const used = spreadAlike(amount, openShares(books, credit), open);
  const taken = withRequired(books, linesFor(credit.control, signOf(document), used), tags);
  return against(books, document, taken, spreadAlike(amount, open, used), tags);
}
