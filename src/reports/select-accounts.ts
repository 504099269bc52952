import { compareNaturally, shorten } from "../values/text";
import { Refused } from "../books/refusal";
import { familyOf, flatten, labelOf, outline, type Account, type Chart } from "../books/chart/model";
import { suggestAccount } from "../books/input-checks/suggest-accounts";

/** A name in a list may hold commas of its own, so this many neighbouring items are tried as one. */
const MOST_ITEMS_IN_A_NAME = 8;

interface Index {
  /** In the order of a statement. */
  readonly accounts: readonly Account[];
  /** By name, and by code and name together, in lower case. */
  readonly named: ReadonlyMap<string, readonly Account[]>;
  readonly selections: Map<string, readonly Account[] | Refused>;
}

const indexes = new WeakMap<Chart, Index>();

function indexOf(chart: Chart): Index {
  const known = indexes.get(chart);
  if (known) return known;
  const accounts = flatten(outline(chart));
  const named = new Map<string, Account[]>();
  for (const account of accounts) {
    for (const name of [account.name, `${account.code} ${account.name}`].map((text) => text.toLowerCase())) {
      named.set(name, [...(named.get(name) ?? []), account]);
    }
  }
  const index: Index = { accounts, named, selections: new Map() };
  indexes.set(chart, index);
  return index;
}

const quoted = (text: string): string => `“${shorten(text, 60)}”`;

function exactMatches(chart: Chart, text: string): readonly Account[] {
  const coded = chart.get(text);
  return coded ? [coded] : (indexOf(chart).named.get(text.toLowerCase()) ?? []);
}

/** The one account with that code, or else that name in any letter case. Throws Refused when there isn't one. */
export function findAccount(chart: Chart, given: string): Account {
  const text = given.trim();
  const matches = exactMatches(chart, text);
  const [account] = matches;
  if (!account) {
    const advice = suggestAccount(indexOf(chart).accounts, text);
    throw new Refused("unknown-account", `There is no account ${quoted(text)}. ${advice}`);
  }
  if (matches.length === 1) return account;
  const codes = shorten(matches.map(({ code }) => code).join(", "), 120);
  const message = `${matches.length} accounts are named ${quoted(text)}. Use a code instead: ${codes}.`;
  throw new Refused("shared-name", message);
}

function fitsWildcard(pattern: string, text: string): boolean {
  const [first = "", ...pieces] = pattern.split("*");
  const last = pieces.pop() ?? "";
  let position = first.length;
  for (const piece of pieces) {
    const found = text.indexOf(piece, position);
    if (found < 0) return false;
    position = found + piece.length;
  }
  return text.startsWith(first) && text.slice(position).endsWith(last);
}

/** Names count only for a pattern with letters that fits no code, so that 4* never takes in “401(k) match”. */
function matchWildcard(accounts: readonly Account[], pattern: string): Account[] {
  const coded = accounts.filter(({ code }) => fitsWildcard(pattern, code));
  if (coded.length > 0 || !/\p{L}/u.test(pattern)) return coded;
  return accounts.filter(({ name }) => fitsWildcard(pattern.toLowerCase(), name.toLowerCase()));
}

function matchRange(accounts: readonly Account[], range: string): Account[] {
  const [low, high, ...more] = range.split("..").map((end) => end.trim());
  if (!low || !high || more.length > 0 || /\*|\.\.\./.test(range) || compareNaturally(low, high) > 0) {
    const message = `${quoted(range)} isn't a range of accounts. Write the lower code, two dots and the higher code, like 6000..6999.`;
    throw new Refused("bad-selector", message);
  }
  return accounts.filter(({ code }) => compareNaturally(low, code) <= 0 && compareNaturally(code, high) <= 0);
}

/** A pattern takes each account on its own code: 6000..6299 stops at 6299 even when 6000 is the parent of 6300. */
function selectItem(chart: Chart, item: string): readonly Account[] {
  const isPattern = /\*|\.\./.test(item) && exactMatches(chart, item).length === 0;
  if (!isPattern) return familyOf(chart, findAccount(chart, item));
  const matches = (item.includes("..") ? matchRange : matchWildcard)(indexOf(chart).accounts, item);
  if (matches.some(({ header }) => !header)) return matches;
  const message = matches[0]
    ? `${quoted(item)} matches only headers, such as ${labelOf(matches[0])}. Give a header's code alone to total the accounts under it.`
    : `No account matches ${quoted(item)}. Check the codes under Accounts.`;
  throw new Refused("unknown-account", message);
}

/** A hyphen, or the minus sign or dash that a word processor makes of one. */
const MINUS = /^[-−–]\s*/;

function itemsOf(chart: Chart, selector: string): string[] {
  const isName = (text: string): boolean =>
    [text, text.replace(MINUS, "")].some((reading) => exactMatches(chart, reading).length > 0);
  if (isName(selector)) return [selector];
  const pieces = selector.split(",");
  const items: string[] = [];
  while (pieces.length > 0) {
    const joined = (count: number): string => pieces.slice(0, count).join(",").trim();
    let count = Math.min(pieces.length, MOST_ITEMS_IN_A_NAME);
    while (count > 1 && !isName(joined(count))) count--;
    items.push(joined(count));
    pieces.splice(0, count);
  }
  return items.filter((item) => item !== "");
}

/** A code or a name may itself start with a minus, and then an item that fits it as written means that account. */
function isExclusion(chart: Chart, item: string): boolean {
  if (!MINUS.test(item) || exactMatches(chart, item).length > 0) return false;
  return !item.includes("*") || matchWildcard(indexOf(chart).accounts, item).length === 0;
}

function excludedBy(chart: Chart, exclusion: string): readonly Account[] {
  const item = exclusion.replace(MINUS, "");
  if (item !== "") return selectItem(chart, item);
  throw new Refused("bad-selector", "A minus sign has no account after it. Write it like 6*, -6100.");
}

function accountsIn(chart: Chart, selector: string): readonly Account[] {
  const items = itemsOf(chart, selector);
  if (items.length === 0) throw new Refused("bad-selector", "The account is blank. Give a code or a name.");
  const exclusions = items.filter((item) => isExclusion(chart, item));
  if (exclusions.length === items.length) {
    const message = `${quoted(selector)} only leaves accounts out. Say which to take too, in the same text, like 6*, -6100.`;
    throw new Refused("bad-selector", message);
  }
  const inclusions = items.filter((item) => !exclusions.includes(item));
  const taken = new Set(inclusions.flatMap((item) => selectItem(chart, item)));
  const excluded = new Set(exclusions.flatMap((item) => excludedBy(chart, item)));
  const chosen = indexOf(chart).accounts.filter((account) => taken.has(account) && !excluded.has(account));
  if (exclusions.length === 0 || chosen.some(({ header }) => !header)) return chosen;
  const message = `${quoted(selector)} leaves out every account that it takes. Remove an exclusion. A parent is left out with all those under it.`;
  throw new Refused("unknown-account", message);
}

function select(chart: Chart, selector: string): readonly Account[] | Refused {
  try {
    return accountsIn(chart, selector);
  } catch (error) {
    if (error instanceof Refused) return error;
    throw error;
  }
}

/**
 * The accounts that a code, a name, a wildcard (6*), a range (6000..6999) or a comma list of those stands
 * for: each once, in the order of a statement, and a parent with all those under it. An item with a minus
 * (6*, -6100) is left out, wherever it stands in the list. Throws Refused rather than select nothing.
 */
export function selectAccounts(chart: Chart, selector: string): readonly Account[] {
  const { selections } = indexOf(chart);
  const selection = selections.get(selector) ?? select(chart, selector.trim());
  selections.set(selector, selection);
  if (selection instanceof Refused) throw selection;
  return selection;
}

/** What to call a selection: the account's code and name, or the pattern as it was typed. */
export function labelOfSelection(chart: Chart, selector: string): string {
  const [account] = exactMatches(chart, selector.trim());
  return account ? labelOf(account) : selector.trim();
}
