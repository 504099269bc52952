import { type AccountType, isDebitNormal, isTemporary } from "../../books/chart/model";
import { groupsByKey } from "../../values/lists";
import type { Node } from "./account-tree";
import { typeOfCode, typeOfDeclared, typeOfElement } from "./account-words";
import { clueIn, type Side } from "./name-clues";

/** Where an account's type came from. */
export type TypeBasis = "chosen" | "books" | "declared" | "parent" | "element" | "code" | "name" | "use";

export interface Typing {
  readonly type: AccountType;
  readonly basis: TypeBasis;
  /** Nothing states the type, so the user should check it. */
  readonly isGuess: boolean;
}

function known(basis: TypeBasis, type: AccountType | undefined): Typing | undefined {
  return type && { type, basis, isGuess: false };
}

function guessed(basis: TypeBasis, type: AccountType | undefined): Typing | undefined {
  return type && { type, basis, isGuess: true };
}

function statedType({ declared }: Node): AccountType | undefined {
  return declared?.type === undefined ? undefined : typeOfDeclared(declared.type);
}

/** The one type that the source states for the accounts under this one. */
function typeBelow(node: Node): AccountType | undefined {
  const types = new Set(node.children.flatMap((child) => statedType(child) ?? typeBelow(child) ?? []));
  return types.size === 1 ? [...types][0] : undefined;
}

/** The type that a chart's numbering gives a code, and whether the other accounts' names bear that out. */
type Numbering = (code: string) => { type: AccountType; isBorneOut: boolean } | undefined;

/**
 * Judges the numbering by the accounts whose names tell their type. Short codes must prove that they follow the
 * usual one, since Xero's 200 is Sales and its 610 a receivable.
 */
function numberingOf(nodes: readonly Node[]): Numbering {
  const named = nodes.flatMap((node) => {
    const type = statedType(node) ?? clueIn(node.name)?.usual;
    return type && /^\d[\d.-]+$/.test(node.code) ? { code: node.code, type } : [];
  });
  const verdicts = named.flatMap(({ code, type }) => (typeOfCode(code) ? typeOfCode(code) === type : []));
  const agreeing = verdicts.filter(Boolean).length;
  const others = verdicts.length - agreeing;
  const isBorneOut = agreeing >= 2 && agreeing >= others * 4;
  const seriesOf = (code: string): string => `${code.length} ${code.charAt(0)}`;
  const series = groupsByKey(named, ({ code }) => seriesOf(code));
  return (code) => {
    if (!/^\d[\d.-]+$/.test(code)) return undefined;
    const [first, ...more] = series.get(seriesOf(code)) ?? [];
    const shared =
      more.length > 0 && more.every(({ type }) => type === first?.type) ? first?.type : undefined;
    const usual = isBorneOut || (/^\d{4}/.test(code) && agreeing >= others) ? typeOfCode(code) : undefined;
    const type = shared ?? usual;
    return type && { type, isBorneOut: isBorneOut && type === usual };
  };
}

/**
 * Books that write "Rent Expense" and "Wages Expense" keep the bare "Supplies" for what is on the shelf, as they
 * do "Insurance" beside "Insurance Expense".
 */
function stockedNames(nodes: readonly Node[]): (name: string) => boolean {
  const expensed = nodes.flatMap(
    ({ name }) => /^(.+?)\s+exp(?:enses?|\.)?$/i.exec(name)?.[1]?.toLowerCase() ?? [],
  );
  const bare = nodes.filter(
    ({ name }) => !/supplies/i.test(name) && clueIn(name)?.usual === "expense" && !clueIn(name)?.isPlain,
  );
  return (name) => {
    if (!/\bsupplies$/i.test(name)) return false;
    return expensed.some((each) => each.endsWith("supplies")) || expensed.length > bare.length;
  };
}

/** What the code, the name and the side of the amounts suggest, where nothing states the type. */
function guesser(nodes: readonly Node[]): (node: Node, side: Side | undefined) => Typing | undefined {
  const [numbering, isStocked] = [numberingOf(nodes), stockedNames(nodes)];
  return ({ code, name, declared }, side) => {
    const clue = clueIn(name);
    const likely = declared?.likelyType;
    if (likely === "cash" && clue?.usual !== "liability") return guessed("use", "asset");
    const byName = isStocked(name) ? "asset" : ((side && clue?.bySide?.[side]) ?? clue?.usual);
    const numbered = numbering(code);
    if (!numbered) return guessed("name", byName) ?? guessed("use", likely === "cash" ? "asset" : likely);

    const { type, isBorneOut } = numbered;
    const isOnItsSide = (each: AccountType): boolean => side === (isDebitNormal(each) ? "debit" : "credit");
    if (type === byName) return known("code", type);
    // From 7000 up, charts mix other income with other expenses.
    const isMixed = /^[7-9]/.test(code);
    const isOutweighed =
      byName &&
      (clue?.isPlain || isMixed || (isOnItsSide(byName) && !isOnItsSide(type) && isTemporary(type)));
    if (
      isOutweighed &&
      !(isTemporary(type) && isTemporary(byName) && isOnItsSide(type) && !isMixed && isBorneOut)
    ) {
      return guessed("name", byName);
    }
    if (isMixed && type === "expense" && side === "credit") return guessed("use", "revenue");
    const isOdd = isTemporary(type) && side !== undefined && !isOnItsSide(type);
    const isDisputed = byName !== undefined && (clue?.isPlain ?? isTemporary(byName) !== isTemporary(type));
    return { type, basis: "code", isGuess: !isBorneOut || isOdd || isDisputed };
  };
}

/** Works out a node's type, given that of its parent. */
export function accountTyper(
  nodes: readonly Node[],
  sideOf: (node: Node) => Side | undefined,
): (node: Node, chosen: AccountType | undefined, parent: Typing | undefined) => Typing | undefined {
  const guess = guesser(nodes);
  /** The one type that the accounts under this one seem to have. */
  const guessBelow = (node: Node): AccountType | undefined => {
    const types = new Set(
      node.children.flatMap((child) => guess(child, sideOf(child))?.type ?? guessBelow(child) ?? []),
    );
    return types.size === 1 ? [...types][0] : undefined;
  };
  return (node, chosen, parent) => {
    const isPlainlyOther =
      parent?.isGuess && clueIn(node.name)?.isPlain && clueIn(node.name)?.usual !== parent.type;
    return (
      known("chosen", chosen) ??
      known("books", node.existing?.type) ??
      known("declared", statedType(node)) ??
      (isPlainlyOther ? undefined : known("parent", parent?.type)) ??
      known("element", typeOfElement(node.name)) ??
      known("declared", typeBelow(node)) ??
      guess(node, sideOf(node)) ??
      guessed("name", guessBelow(node))
    );
  };
}
