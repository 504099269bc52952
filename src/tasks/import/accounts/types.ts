import { type AccountType, isDebitNormal, isTemporary } from "../../../books/chart/model";
import type { Node } from "./tree";
import { isCardTypedAsBank, isIncomeSummary, typeOfDeclared, typeOfElement } from "./words";
import { type CodeClue, numberingOf } from "./code-clues";
import { clueIn, type NameClue, type Side } from "./name-clues";

/** Where an account's type came from. */
export type TypeBasis = "chosen" | "books" | "declared" | "parent" | "element" | "code" | "name" | "use";

export interface Typing {
  readonly type: AccountType;
  readonly basis: TypeBasis;
  /** Nothing states the type or plainly implies it, so the user should check it. */
  readonly isGuess: boolean;
}

type SideOf = (node: Node) => Side | undefined;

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

const isOnSide = (type: AccountType, side: Side | undefined): boolean =>
  side === (isDebitNormal(type) ? "debit" : "credit");

function byName(clue: NameClue | undefined, side: Side | undefined): Typing | undefined {
  const type = (side && clue?.bySide?.[side]) ?? clue?.usual;
  const isSure = type && clue?.isPlain && (side === undefined || isOnSide(type, side));
  return isSure ? known("name", type) : guessed("name", type);
}

/** A numbering that the chart bears out counts for more than a name, but where they disagree it is a guess. */
function byCodeAndName(
  numbered: CodeClue,
  clue: NameClue | undefined,
  side: Side | undefined,
): Typing | undefined {
  const { type, isBorneOut, isMixed } = numbered;
  const named = byName(clue, side);
  if (type === named?.type) return known("code", type);
  const isOdd = isTemporary(type) && side !== undefined && !isOnSide(type, side);
  if (isMixed) {
    if (named && (clue?.isPlain ?? isTemporary(named.type))) return named;
    return guessed("code", side === "credit" ? "revenue" : type);
  }
  if (named && clue?.isPlain && (!isBorneOut || (isOdd && isTemporary(named.type))))
    return guessed("name", named.type);
  const isDisputed = named !== undefined && (clue?.isPlain ?? isTemporary(named.type) !== isTemporary(type));
  return { type, basis: "code", isGuess: !isBorneOut || isOdd || isDisputed };
}

/** What the code, the name and the side of the amounts suggest, where nothing states the type. */
function guesser(nodes: readonly Node[], sideOf: SideOf): (node: Node) => Typing | undefined {
  const isStocked = stockedNames(nodes);
  const numbering = numberingOf(
    nodes.map((node) => ({
      code: node.code,
      side: sideOf(node),
      type: statedType(node) ?? clueIn(node.name)?.usual,
    })),
  );
  return (node) => {
    const [{ code, name, declared }, side] = [node, sideOf(node)];
    if (isIncomeSummary(name)) return known("name", "equity");
    const clue: NameClue | undefined = isStocked(name) ? { usual: "asset" } : clueIn(name);
    const likely = declared?.likelyType;
    if (likely === "cash") return guessed("use", clue?.usual === "liability" ? "liability" : "asset");
    const numbered = numbering(code, side);
    return numbered ? byCodeAndName(numbered, clue, side) : (byName(clue, side) ?? guessed("use", likely));
  };
}

const WEAR = /depreciation|amorti/i;

/** A guess about "Payroll" doesn't make an expense of the "Wages Payable" under it. */
function inherited({ name }: Node, parent: Typing | undefined): Typing | undefined {
  const clue = clueIn(name);
  const isPlainlyOther = clue?.isPlain && clue.usual !== parent?.type && !WEAR.test(name);
  return parent?.isGuess && isPlainlyOther ? undefined : known("parent", parent?.type);
}

/** Works out a node's type, given that of its parent. */
export function accountTyper(
  nodes: readonly Node[],
  sideOf: SideOf,
): (node: Node, chosen: AccountType | undefined, parent: Typing | undefined) => Typing | undefined {
  const guess = guesser(nodes, sideOf);
  /** "Automobile" is an expense when Fuel is under it, but "Truck" is an asset with its Depreciation. */
  const guessWithSubaccounts = (node: Node): Typing | undefined => {
    const own = guess(node);
    if (own && (own.basis !== "name" || !own.isGuess || own.type !== "asset")) return own;
    const telling = node.children.filter(({ name }) => !WEAR.test(name));
    const [below, ...others] = new Set(telling.flatMap((child) => guessWithSubaccounts(child)?.type ?? []));
    return (others.length === 0 ? guessed("name", below) : undefined) ?? own;
  };
  return (node, chosen, parent) =>
    known("chosen", chosen) ??
    known("books", node.existing?.type) ??
    (isCardTypedAsBank(node.name, node.declared?.type) && !parent
      ? guessed("name", "liability")
      : undefined) ??
    known("declared", statedType(node)) ??
    inherited(node, parent) ??
    known("element", typeOfElement(node.name)) ??
    known("declared", typeBelow(node)) ??
    guessWithSubaccounts(node);
}
