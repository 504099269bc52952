import type { Books } from "../../../books/books";
import { accountsOf, labelOf, type Account } from "../../../books/chart/model";
import { partiesOf } from "../../parties/lists";

const CORPORATE = /\b(stock|shares?|shareholders?|stockholders?|paid[- ]in|dividends?)\b/i;
const PARTNERS = /\b(partners?|members['’]?\s)/i;
const OWNERS_ACCOUNT = /\b(capital|equity|draws?|drawings?|distributions?|contributions?)\b/i;
const NOBODYS =
  /\b(opening|retained|reserves?|funds?|surplus|campaign|restricted|unrestricted|adjustments?)\b/i;
const NOT_A_NAME =
  /\b(capital|equity|draws?|drawings?|distributions?|contribut\w+|invest\w+|withdrawals?|personal|owners?|members?|proprietors?|accounts?|cash|property|other|s)\b|[^\p{L}\d]/giu;

/** Accounts such as "Capital, Ann" and "Bo's draws", one for each person whom they name. */
function personalAccounts(equity: readonly Account[]): Account[] {
  const owned = equity.filter(
    ({ name, header }) => !header && OWNERS_ACCOUNT.test(name) && !NOBODYS.test(name),
  );
  const byPerson = new Map(
    owned.toReversed().map((each) => [each.name.replace(NOT_A_NAME, "").toLowerCase(), each]),
  );
  byPerson.delete("");
  return [...byPerson.values()].sort((a, b) => a.id - b.id);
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
  const [first, second] = personalAccounts(equity);
  if (first && second) return `the chart has ${labelOf(first)} and ${labelOf(second)}`;
  const [one, other] = partiesOf(books).filter(({ roles }) => roles.includes("member"));
  return one && other ? `${one.name} and ${other.name} are on file as members` : undefined;
}
