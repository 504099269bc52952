import type { Books } from "../../../books/books";
import { accountsOf, ancestorsOf, labelOf, type Account } from "../../../books/chart/model";
import { postingsOf } from "../../../books/ledger/queries";
import type { Day } from "../../../values/day";
import { survivorOf } from "../../reclassification/rules/merges";
import { PART_TYPES, type Part } from "../rules/model";

export const PART_NAMES: Record<Part, string> = {
  receivables: "Trade receivables",
  inventory: "Inventory",
  intangibles: "Intangible assets",
  payables: "Trade payables",
  loans: "Term loans",
  interest: "Interest expense",
  depreciation: "Depreciation and amortization",
};

/** Those that were named, with their subaccounts. Undefined until the user has said which they are. */
export function partAccounts({ chart, packs }: Books, part: Part): Account[] | undefined {
  const named = packs.parts.get(part)?.accounts;
  const isNamed = (account: Account): boolean =>
    [account, ...ancestorsOf(chart, account)].some(({ code }) => named?.includes(code));
  return (
    named && accountsOf(chart).filter((account) => account.type === PART_TYPES[part] && isNamed(account))
  );
}

/** Cash, a card and the accounts that commands post to by themselves are what the books know them to be. */
export function isKnownToBooks({ roles }: Books, { code, flow, card }: Account): boolean {
  return flow === "cash" || card || roles.includes(code);
}

/**
 * An account that the user's answer can't have allowed for: a new one that is in use by the day, or one of theirs
 * that has since been merged away. A second loan would otherwise be left out in silence.
 */
export function overlookedAccount(books: Books, part: Part, to?: Day): Account | undefined {
  const then = books.packs.parts.get(part)?.chart;
  const counted = new Set(partAccounts(books, part));
  const isInUse = ({ code }: Account): boolean => postingsOf(books, [code], { to }).length > 0;
  return accountsOf(books.chart).find((account) => {
    if (!then || account.type !== PART_TYPES[part]) return false;
    const was = then.get(account.code);
    const survivor = survivorOf(books, account.code) ?? account;
    if (counted.has(account)) return was?.active !== false && !counted.has(survivor);
    return was?.type !== account.type && !isKnownToBooks(books, account) && isInUse(account);
  });
}

export function partInWords(books: Books, part: Part): string {
  const named = books.packs.parts.get(part)?.accounts.flatMap((code) => books.chart.get(code) ?? []) ?? [];
  return named.map(labelOf).join(", ") || "none";
}
