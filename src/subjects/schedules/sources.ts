import { positivePart } from "../../kernel/amounts";
import type { Money } from "../../values/money";
import type { Books } from "../../books/books";
import { stands } from "../../books/entries/lookup";
import type { PostedLine } from "../../books/ledger/ledger";
import { postingsOf } from "../../books/ledger/queries";

/** The standing lines on one side of the account, the latest first. */
export function sourcesIn(books: Books, account: string, side: "debit" | "credit"): PostedLine[] {
  return postingsOf(books, [account])
    .filter(({ entry, line }) => line[side] > 0n && entry.reverses === undefined && stands(books, entry))
    .reverse();
}

/** The lines less what other items already account for, so that nothing is put on a register twice. */
export function unclaimed(
  sources: readonly PostedLine[],
  claims: readonly (readonly [entry: number | undefined, amount: Money])[],
): PostedLine[] {
  const claimed = new Map<number | undefined, Money>();
  for (const [entry, amount] of claims) claimed.set(entry, (claimed.get(entry) ?? 0n) + amount);
  return sources.flatMap((source) => {
    const { entry, line } = source;
    const side = line.debit > 0n ? "debit" : "credit";
    const left = line[side] - (claimed.get(entry.number) ?? 0n);
    claimed.set(entry.number, positivePart(-left));
    return left > 0n ? [{ ...source, line: { ...line, [side]: left } }] : [];
  });
}
