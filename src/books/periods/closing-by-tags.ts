import { columns } from "../../kernel/balance";
import { gather } from "../../values/lists";
import type { Money } from "../../values/money";
import type { Books } from "../books";
import { accountsOf, isTemporary } from "../chart/model";
import { narrowedTo } from "../dimensions/filter";
import type { Dimensions, Filter } from "../dimensions/model";
import type { Line } from "../entries/model";
import { tagsUsedOn } from "../ledger/by-tags";

/** Passes the lines that have these tags and no others. */
function exactly({ dimensions }: Books, tags: Dimensions | undefined): Filter {
  return [...dimensions.keys()].map((name) => ({ name, values: [tags?.[name] ?? ""] }));
}

/** One line for each account and memo on which the first lines exceed the others. */
function less(lines: readonly Line[], others: readonly Line[]): Line[] {
  const totals = new Map<string, { account: string; memo?: string; netDebit: Money }>();
  const add = ({ account, memo, debit, credit }: Line, sign: bigint): void => {
    const key = JSON.stringify([account, memo]);
    totals.set(key, { account, memo, netDebit: (totals.get(key)?.netDebit ?? 0n) + sign * (debit - credit) });
  };
  for (const line of lines) add(line, 1n);
  for (const line of others) add(line, -1n);
  return [...totals.values()]
    .filter(({ netDebit }) => netDebit !== 0n)
    .map(({ account, memo, netDebit }) => ({ ...columns(account, netDebit), memo }));
}

/**
 * Closes each combination of tags on its own, so that a fund's or a store's earnings stay its own in equity.
 * Every account gets just what it would without tags: the first combination takes what the others leave, which
 * differs from its own part only by the cents that rounding moves between members.
 */
export function closingByTags(books: Books, linesOf: (books: Books) => readonly Line[]): readonly Line[] {
  const whole = linesOf(books);
  if (books.dimensions.isEmpty()) return whole;
  const swept = accountsOf(books.chart).filter(({ type }) => isTemporary(type) || type === "equity");
  const [first, ...others] = tagsUsedOn(
    books,
    swept.map(({ code }) => code),
  )
    .map((tags) => ({ tags, lines: linesOf(narrowedTo(books, exactly(books, tags))) }))
    .filter(({ lines }) => lines.length > 0);
  if (!first || (!first.tags && others.length === 0)) return whole;
  const rest = less(
    whole,
    gather(others, ({ lines }) => lines),
  );
  return gather([{ ...first, lines: rest }, ...others], ({ tags, lines }) =>
    lines.map((line) => ({ ...line, dimensions: tags })),
  );
}
