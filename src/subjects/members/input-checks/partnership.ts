import type { Books } from "../../../books/books";
import { accountsOf, labelOf, type Account } from "../../../books/chart/model";
import { partiesOf } from "../../parties/lists";

const CORPORATE = /\b(stock|shares?|shareholders?|stockholders?|paid[- ]in|dividends?)\b/i;
const PARTNERS = /\b(partners?|members['’]?\s)/i;
const OWNERS_ACCOUNT = /\b(capital|equity|draws?|drawings?|distributions?|contributions?)\b/i;
const NOBODYS =
  /\b(opening|retained|reserves?|funds?|surplus|campaign|restricted|unrestricted|adjustments?)\b/i;
/** The trade's words, and what a draw or a contribution may be for. */
const NOT_A_NAME =
  /^(capital|equity|draws?|drawings?|distributions?|contribut\w+|invest\w+|withdrawals?|personal|owners?|members?|proprietors?|accounts?|cash|property|other|s|tax(es)?|estimated|federal|state|health|insurance|retirement|sep|ira|hsa|401|k|expenses?|and|of|for)$/;

function nameIn({ name }: Account): string[] {
  return (name.toLowerCase().match(/\p{L}+|\d+/gu) ?? []).filter((word) => !NOT_A_NAME.test(word));
}

/** Two accounts such as "Capital, Ann" and "Bo's draws". "Jane" and "Jane Doe" are one person. */
function accountsOfTwoPeople(equity: readonly Account[]): Account[] {
  const named = equity.filter(
    (account) => !account.header && OWNERS_ACCOUNT.test(account.name) && !NOBODYS.test(account.name),
  );
  const hasMoreThan = (one: Account, other: Account): boolean =>
    nameIn(one).some((word) => !nameIn(other).includes(word));
  return named.flatMap((first) => {
    const second = named.find((other) => hasMoreThan(first, other) && hasMoreThan(other, first));
    return second ? [first, second] : [];
  });
}

/** Why the books seem to have several owners who share the profit, to follow "since". Nothing records it. */
export function signOfPartnership(books: Books): string | undefined {
  const accounts = accountsOf(books.chart).filter(({ active }) => active);
  const isOnForm = (form: string): boolean => accounts.some(({ taxLine }) => taxLine?.startsWith(form));
  if (isOnForm("1065")) return "accounts are mapped to Form 1065";
  const equity = accounts.filter(({ type }) => type === "equity");
  if (isOnForm("1120") || equity.some(({ name }) => CORPORATE.test(name))) return undefined;
  const named = equity.find(({ name }) => PARTNERS.test(name));
  if (named) return `the chart has ${labelOf(named)}`;
  const [first, second] = accountsOfTwoPeople(equity);
  if (first && second) return `the chart has ${labelOf(first)} and ${labelOf(second)}`;
  const [one, other] = partiesOf(books).filter(({ roles }) => roles.includes("member"));
  return one && other ? `${one.name} and ${other.name} are on file as members` : undefined;
}
