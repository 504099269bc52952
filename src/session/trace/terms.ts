import { tokensOf, type Reference, type Token } from "../../sheets/formula-tokens";
import type { Value } from "../../values/cell";

/** An argument as it is written: a value, some cells, or neither when Excel works it out. */
export interface Argument {
  readonly value?: Value;
  readonly reference?: Reference;
}

export interface Call {
  /** What follows `WB.`. */
  readonly name: string;
  readonly args: readonly Argument[];
}

/** Something that a formula adds or takes away. */
export type Term = {
  readonly isSubtracted: boolean;
  /** It stands inside SUM, so all of its cells count. Otherwise each goes to its own cell of a spill. */
  readonly isSummed: boolean;
} & ({ readonly reference: Reference } | { readonly call: Call } | { readonly number: number });

/** A token or, if it opens a bracket, all that is inside that too. */
interface Node extends Token {
  readonly args?: Node[][];
}

/** A saved file spells WB.BALANCE as _xldudf_WB_BALANCE. */
const CALL = /^(?:WB\.|_xldudf_WB_)(\w+)\($/i;
/** Each gives its first argument, give or take a rounding or an error, which the figure's total then shows. */
const PASSES_ON = /^(|ROUND|IFERROR|N|(_xlfn\.)?(IFNA|SINGLE))\($/i;
const SUBTOTALS_THAT_ADD = ["9", "109"];

function nodesOf(formula: string): Node[] {
  const top: Node[] = [];
  const open: Node[][][] = [[top]];
  for (const token of tokensOf(formula.slice(1)).filter(({ text }) => text.trim() !== "" && text !== "@")) {
    const args = open.at(-1) ?? [];
    if (open.length > 1 && (token.text === ")" || token.text === "}")) {
      open.pop();
    } else if (open.length > 1 && token.text === ",") {
      args.push([]);
    } else {
      const inside = token.text.endsWith("(") || token.text === "{" ? [[]] : undefined;
      args.at(-1)?.push({ ...token, args: inside });
      if (inside) open.push(inside);
    }
  }
  return top;
}

const numberOf = ({ text }: Node): number | undefined =>
  /^(\d+\.?\d*|\.\d+)$/.test(text) ? Number(text) : undefined;

function argumentOf([node, ...more]: readonly Node[]): Argument {
  if (!node) return { value: "" };
  if (more.length > 0) return {};
  if (node.text.startsWith('"')) return { value: node.text.slice(1, -1).replaceAll('""', '"') };
  return { value: numberOf(node), reference: node.reference };
}

function joined(lists: readonly (Term[] | undefined)[]): Term[] | undefined {
  return lists.includes(undefined) ? undefined : lists.flatMap((terms) => terms ?? []);
}

type Place = Pick<Term, "isSubtracted" | "isSummed">;

function termsOfNode(node: Node, place: Place): Term[] | undefined {
  const { text, reference, args = [] } = node;
  const [first = [], ...rest] = args;
  const number = numberOf(node);
  const name = CALL.exec(text)?.[1]?.toUpperCase();
  const sumOf = (parts: readonly Node[][]): Term[] | undefined =>
    joined(parts.map((part) => termsOfSum(part, { ...place, isSummed: true })));
  const spilling = /^(_xlfn\.)?ANCHORARRAY\($/i.test(text) ? first[0]?.reference : undefined;

  if (reference) return [{ ...place, reference }];
  if (spilling) return [{ ...place, reference: { ...spilling, isSpill: true } }];
  if (number !== undefined) return [{ ...place, number }];
  if (name) return [{ ...place, call: { name, args: args.map(argumentOf) } }];
  if (/^SUM\($/i.test(text)) return sumOf(args);
  if (/^SUBTOTAL\($/i.test(text) && SUBTOTALS_THAT_ADD.includes(first[0]?.text ?? "")) return sumOf(rest);
  return PASSES_ON.test(text) ? termsOfSum(first, place) : undefined;
}

/** What is multiplied together between two signs of a sum. */
interface Product {
  isNegative: boolean;
  readonly factors: Node[];
}

function productsOf(nodes: readonly Node[]): Product[] | undefined {
  let product: Product = { isNegative: false, factors: [] };
  const products = [product];
  let wantsFactor = true;
  for (const node of nodes) {
    if (node.text === "+" || node.text === "-") {
      if (!wantsFactor) products.push((product = { isNegative: false, factors: [] }));
      if (node.text === "-") product.isNegative = !product.isNegative;
      wantsFactor = true;
    } else if (node.text === "*") {
      wantsFactor = true;
    } else if (wantsFactor) {
      product.factors.push(node);
      wantsFactor = false;
    } else {
      return undefined;
    }
  }
  return products;
}

/** Of multiplying, it follows only the change of sign that people write as `*-1`. */
function termsOfSum(nodes: readonly Node[], place: Place): Term[] | undefined {
  const termsOfProduct = ({ isNegative, factors }: Product): Term[] | undefined => {
    const [factor = factors[0], ...others] = factors.filter((node) => numberOf(node) !== 1);
    if (!factor) return [];
    const isSubtracted = place.isSubtracted !== isNegative;
    return others.length > 0 ? undefined : termsOfNode(factor, { ...place, isSubtracted });
  };
  const products = productsOf(nodes);
  return products && joined(products.map(termsOfProduct));
}

/** What a formula adds and takes away. Undefined when it does anything more. */
export function termsOf(formula: string): Term[] | undefined {
  return termsOfSum(nodesOf(formula), { isSubtracted: false, isSummed: false });
}
