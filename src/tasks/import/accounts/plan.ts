import type { Books } from "../../../books/books";
import { type AccountType, accountsOf, type Chart } from "../../../books/chart/model";
import type { Section } from "../../../books/chart/sections";
import { makeCommand } from "../../../subjects/make-command";
import type { Command } from "../../../subjects/registry";
import type { Import } from "../../../subjects/imports/rules/model";
import { hasPrintedTin } from "../../../values/tin";
import type { Finding, Place, SourceAccount, SourceEntry } from "../../../interchange/source";
import { sectionToSet, type Classing } from "./classing";
import { AccountTree, type Node } from "./tree";
import { accountTyper, type TypeBasis, type Typing } from "./types";
import { soundsLikeCard, soundsLikeCash } from "./words";
import type { Side } from "./name-clues";

/** What the user has settled about one of the source's accounts. */
export interface AccountChoice {
  /** Its code in the books. Another account's code merges it into that account. */
  readonly code?: string;
  readonly type?: AccountType;
  readonly cash?: boolean;
  readonly card?: boolean;
  readonly section?: Section;
}

export interface PlannedAccount extends Classing {
  /** The source's name for it, which is the key of its choice. */
  readonly source: string;
  readonly code: string;
  readonly name: string;
  readonly parent?: string;
  /** Undefined until the user gives one. */
  readonly type?: AccountType;
  readonly basis?: TypeBasis;
  /** Nothing states its type or plainly implies it, so the user should check it. */
  readonly isGuess?: boolean;
  /** Its type in the source's own words. */
  readonly declaredType?: string;
  readonly cash: boolean;
  readonly card: boolean;
  /** The source has other accounts under it. */
  readonly isGroup: boolean;
  readonly isNew: boolean;
  /** It has no type and no amounts, so it isn't added unless the user gives it a type. */
  readonly isLeftOut: boolean;
  readonly place: Place;
}

export interface AccountsPlan {
  /** Parents come before their subaccounts. */
  readonly accounts: readonly PlannedAccount[];
  readonly findings: readonly Finding[];
  /** The accounts that were picked, or found by a name that may change, for the next import to follow. */
  readonly matches: Import["matches"];
  /** The code in the books of an account as the source spells it. */
  readonly codeOf: (spelling: string) => string;
}

const DEEPEST_PATH = 50;
/** Less than a cent, so that it decides a side only where the amounts cancel. */
const NUDGE = 0.001;

function proposedMarks(node: Node, type: AccountType | undefined): { cash: boolean; card: boolean } {
  const { existing, declared, parent, children } = node;
  if (existing && existing.type === type) return { cash: existing.flow === "cash", card: existing.card };
  const isGroup = children.length > 0 && !declared;
  const words = isGroup ? "" : [node.name, parent?.name, declared?.type, declared?.likelyType].join(" ");
  return {
    cash: type === "asset" && soundsLikeCash(words),
    card: type === "liability" && soundsLikeCard(words),
  };
}

/** Hands out names that no sibling has, whatever their case. */
function siblingNamer(books: Books): (name: string, parent: string | undefined) => string {
  const keyOf = (name: string, parent = ""): string => `${parent}\n${name.toLowerCase()}`;
  const taken = new Set(accountsOf(books.chart).map(({ name, parent }) => keyOf(name, parent)));
  return (name, parent) => {
    let free = name;
    for (let copy = 2; taken.has(keyOf(free, parent)); copy++) free = `${name} (${copy})`;
    taken.add(keyOf(free, parent));
    return free;
  };
}

/** The codes that the user picked now, or in earlier imports that still stand. */
function matchesOf(books: Books, choices: ReadonlyMap<string, AccountChoice>): Map<string, string> {
  const earlier = books.imports.toArray().flatMap(({ matches, isUndone }) => (isUndone ? [] : matches));
  const matches = new Map(earlier.map(({ source, account }) => [source, account]));
  for (const [source, { code }] of choices) if (code?.trim()) matches.set(source, code.trim());
  return matches;
}

/**
 * How each account's amounts lean, by its spelling: above zero for debits. An account that a closing entry has
 * emptied leans the way of its first line, and one with no amounts has no leaning.
 */
export function leaningsOf(entries: readonly SourceEntry[]): Map<string, number> {
  const leanings = new Map<string, number>();
  for (const { lines } of entries) {
    for (const line of lines) {
      const amount = Number(line.amount);
      if (amount === 0) continue;
      const soFar = leanings.get(line.account) ?? Math.sign(amount) * NUDGE;
      leanings.set(line.account, soFar + amount);
    }
  }
  return leanings;
}

/** The leaning of each account that has amounts, with its subaccounts. */
function leaningsIn(tree: AccountTree, leanings: ReadonlyMap<string, number>): Map<Node, number> {
  const sums = new Map<Node, number>();
  for (const [spelling, leaning] of leanings) {
    for (let node = tree.nodeOf(spelling); node; node = node.parent) {
      sums.set(node, (sums.get(node) ?? 0) + leaning);
    }
  }
  return sums;
}

function sideOf(leaning = 0): Side | undefined {
  if (leaning === 0) return undefined;
  return leaning > 0 ? "debit" : "credit";
}

function aboutLeftOut(accounts: readonly PlannedAccount[]): Finding[] {
  const names = accounts.filter(({ isLeftOut }) => isLeftOut).map(({ source }) => source);
  if (names.length === 0) return [];
  const message = `These accounts have no amounts and no known type, so they are left out: ${names.join(", ")}. Give one a type to add it.`;
  return [{ severity: "warning", message }];
}

export function planAccounts(
  books: Books,
  sourceAccounts: readonly SourceAccount[],
  choices: ReadonlyMap<string, AccountChoice>,
  leanings: ReadonlyMap<string, number> = new Map(),
): AccountsPlan {
  // A path of any depth past the chart's own limit is refused whole, without building its levels.
  const isShallow = ({ account }: SourceAccount): boolean => account.split(":").length <= DEEPEST_PATH;
  const tree = new AccountTree(books, sourceAccounts.filter(isShallow), matchesOf(books, choices));
  const nodes = [...tree.nodes.values()];
  const used = leaningsIn(tree, leanings);
  const typeOf = accountTyper(nodes, (node) => sideOf(used.get(node)));
  const freeName = siblingNamer(books);
  const accounts: PlannedAccount[] = [];
  const findings = [...tree.findings];

  const visit = (node: Node, above: Typing | undefined): void => {
    const { source, code, place, existing } = node;
    // A choice may go by code or bare name too, unless that is just what the source calls another account.
    const keys = [source, ...[code, node.name].filter((key) => !tree.sources.has(key))];
    const choice = keys.map((key) => choices.get(key)).find(Boolean) ?? {};
    const typing = typeOf(node, choice.type, above);
    const isMisfit = above !== undefined && typing?.type !== above.type;
    // While the account above has no type, there is nothing for this one's to agree with.
    const isApart = isMisfit || (typing !== undefined && above === undefined);
    const parent = existing?.parent ?? (isApart ? undefined : node.parent?.code);
    const name = existing?.name ?? freeName(node.name, parent);
    const warn = (message: string): number => findings.push({ severity: "warning", message, place });
    if (isMisfit) warn(`${source} has another type than the account above it, so it goes at the top level.`);
    if (name !== node.name) {
      warn(
        `${source} is named like another account, so it is kept apart as “${name}”. Merge them if they are one.`,
      );
    }
    // A file with no amounts at all is a chart, whose accounts are what is imported.
    const isLeftOut = !typing && used.size > 0 && !used.has(node);
    if (!typing && !node.parent && !isLeftOut) {
      const message = `Choose a type for ${source}: asset, liability, equity, revenue or expense.`;
      findings.push({ severity: "problem", message, place });
    }
    const marks = proposedMarks(node, typing?.type);
    const [cash, card] = [choice.cash ?? marks.cash, choice.card ?? marks.card];
    const classing: Classing = choice.section ? { section: choice.section, sectionBasis: "chosen" } : {};
    const facts = {
      declaredType: node.declared?.type,
      isGroup: node.children.length > 0,
      isNew: !existing,
      isLeftOut,
    };
    accounts.push({ source, code, name, parent, ...typing, ...classing, cash, card, ...facts, place });
    for (const child of node.children) visit(child, typing);
  };
  for (const node of nodes) if (!node.parent) visit(node, undefined);
  findings.push(...aboutLeftOut(accounts));
  const known = new Set([...tree.sources, ...nodes.flatMap(({ code, name }) => [code, name])]);
  for (const account of choices.keys()) {
    if (known.has(account)) continue;
    findings.push({
      severity: "warning",
      message: `The source has no account “${account}”, so the choice for it is not used.`,
    });
  }
  const picked = [...choices].flatMap(([source, { code }]) =>
    code !== undefined && tree.nodes.has(code) ? { source, account: code } : [],
  );
  const leftOut = new Set(accounts.filter(({ isLeftOut }) => isLeftOut).map(({ code }) => code));
  const foundByName = tree.foundByName.filter(({ source }) => !hasPrintedTin(source));
  const matches = [...picked, ...foundByName].filter(({ account }) => !leftOut.has(account));
  return { accounts, findings, matches, codeOf: (spelling) => tree.nodeOf(spelling)?.code ?? spelling };
}

/** The chart as the import would leave it. An account without a type stands in it as an asset. */
export function chartAfter(chart: Chart, accounts: readonly PlannedAccount[]): Chart {
  return chart.merge(
    accounts.map(({ code, name, parent, type = "asset", section, cash, card, flow: own }) => {
      const known = chart.get(code) ?? { id: 0, code, name, parent, header: false, active: true, flow: own };
      const other = known.flow === "cash" ? undefined : known.flow;
      return [code, { ...known, type, section, card, flow: cash ? "cash" : other }] as const;
    }),
  );
}

/** What brings the chart in line with the plan. An account without a type is rehearsed as an asset. */
export function accountCommands(books: Books, account: PlannedAccount): Command[] {
  const { code, name, parent, type = "asset", cash, card } = account;
  if (account.isLeftOut) return [];
  const existing = books.chart.get(code);
  const section = sectionToSet(account);
  if (!existing) {
    const flow = cash ? "cash" : account.flow;
    return [makeCommand({ do: "addAccount", code, name, type, parent, section, flow, card })];
  }
  const isRetyped = account.basis === "chosen" && type !== existing.type;
  const changes = {
    ...(isRetyped && { type, withSubaccounts: true, section: existing.section && null }),
    ...(section && section !== existing.section && { section }),
    ...(!cash && existing.flow === "cash" && { flow: null }),
    ...(cash && existing.flow !== "cash" && { flow: "cash" as const }),
    ...(card !== existing.card && { card }),
  };
  return Object.keys(changes).length > 0 ? [makeCommand({ do: "updateAccount", code, ...changes })] : [];
}
