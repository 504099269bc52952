import type { Map } from "immutable";
import { compareNaturally } from "../../values/text";

export const ACCOUNT_TYPES = ["asset", "liability", "equity", "revenue", "expense"] as const;
export type AccountType = (typeof ACCOUNT_TYPES)[number];

/** The first of each type is that of an account which has none, and whose parents have none. */
export const SECTIONS_OF_TYPE = {
  asset: ["currentAsset", "fixedAsset", "otherAsset"],
  liability: ["currentLiability", "longTermLiability"],
  equity: ["capital", "distributions", "retainedEarnings"],
  revenue: ["sales", "otherIncome"],
  expense: ["operatingExpense", "costOfSales", "otherExpense", "incomeTax"],
} as const satisfies Record<AccountType, readonly string[]>;

/** Where an account stands on a classified balance sheet or a multi-step profit and loss. */
export type Section = (typeof SECTIONS_OF_TYPE)[AccountType][number];

export type Flow = "cash" | "operating" | "investing" | "financing";

export interface Account {
  /** From 1, in the order added. Unlike a code, it is safe to match in SUMIFS. */
  readonly id: number;
  readonly code: string;
  readonly name: string;
  readonly type: AccountType;
  readonly parent?: string;
  /** Groups other accounts, and takes no postings. */
  readonly header: boolean;
  /** Its own, if it was given one. Ask `sectionOf` for where it stands. */
  readonly section?: Section;
  readonly flow?: Flow;
  readonly card: boolean;
  readonly taxLine?: string;
  readonly active: boolean;
}

/** Accounts by code. Its own order means nothing: use `accountsOf` or `outline`. */
export type Chart = Map<string, Account>;

export function isDebitNormal(type: AccountType): boolean {
  return type === "asset" || type === "expense";
}

/** Revenue and expense accounts, which a close brings to zero. */
export function isTemporary(type: AccountType): boolean {
  return type === "revenue" || type === "expense";
}

/** Whether it is marked as none of cash, investing and financing. */
export function hasPlainFlow({ flow }: Account): boolean {
  return flow === undefined || flow === "operating";
}

/** In the order added, which is the order to use in anything recorded. */
export function accountsOf(chart: Chart): Account[] {
  return [...chart.values()].sort((a, b) => a.id - b.id);
}

/** "1000 Bank", or the code alone when it already ends in the name, as "Assets:Bank" does. */
export function labelOf({ code, name }: Account): string {
  return code === name || code.endsWith(`:${name}`) ? code : `${code} ${name}`;
}

export interface Branch {
  readonly account: Account;
  readonly children: readonly Branch[];
}

const outlines = new WeakMap<Chart, readonly Branch[]>();

/** The chart as a tree, in the order of a statement: by type, then by code. */
export function outline(chart: Chart): readonly Branch[] {
  const known = outlines.get(chart);
  if (known) return known;
  const rank = (account: Account): number => ACCOUNT_TYPES.indexOf(account.type);
  const byParent = chart
    .toList()
    .sort((a, b) => rank(a) - rank(b) || compareNaturally(a.code, b.code))
    .groupBy((account) => account.parent);
  const branchesUnder = (parent?: string): Branch[] =>
    [...(byParent.get(parent) ?? [])].map((account) => ({ account, children: branchesUnder(account.code) }));
  const tree = branchesUnder();
  outlines.set(chart, tree);
  return tree;
}

/** Each account of the branches, followed by those under it. */
export function flatten(branches: readonly Branch[]): Account[] {
  return branches.flatMap(({ account, children }) => [account, ...flatten(children)]);
}

/** The accounts above this one, nearest first. */
export function ancestorsOf(chart: Chart, account: Account): Account[] {
  const parent = account.parent === undefined ? undefined : chart.get(account.parent);
  return parent ? [parent, ...ancestorsOf(chart, parent)] : [];
}

/** The account and all those under it. */
export function familyOf(chart: Chart, account: Account): Account[] {
  const search = (branches: readonly Branch[], path: readonly Account[]): Account[] => {
    const [next, ...rest] = path;
    const branch = branches.find((candidate) => candidate.account.code === next?.code);
    if (!branch) return [];
    return rest.length === 0 ? flatten([branch]) : search(branch.children, rest);
  };
  return search(outline(chart), [account, ...ancestorsOf(chart, account)].reverse());
}
