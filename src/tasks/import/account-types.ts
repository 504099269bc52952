import type { AccountType } from "../../books/chart/model";
import type { Node } from "./account-tree";
import { typeOfCode, typeOfDeclared, typeOfElement, typeOfName } from "./account-words";

/** Where an account's type came from. "name" and "use" are guesses, for the user to check. */
export type TypeBasis = "chosen" | "books" | "declared" | "parent" | "element" | "code" | "name" | "use";

export interface Typing {
  readonly type: AccountType;
  readonly basis: TypeBasis;
}

function firstOf(...candidates: [TypeBasis, AccountType | undefined][]): Typing | undefined {
  const [basis, type] = candidates.find((candidate) => candidate[1] !== undefined) ?? [];
  return basis && type && { type, basis };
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
 * Whether the codes follow the usual numbering, judged by the accounts whose names tell their type. Short codes
 * must prove it, since Xero's 200 is Sales and its 610 a receivable.
 */
function followsNumbering(nodes: readonly Node[]): (code: string) => boolean {
  const verdicts = nodes.flatMap(({ code, name }) => {
    const [byCode, byName] = [typeOfCode(code), typeOfName(name)];
    return byCode && byName ? byCode === byName : [];
  });
  const agreeing = verdicts.filter(Boolean).length;
  const others = verdicts.length - agreeing;
  return (code) => (/^\d{4}/.test(code) ? agreeing >= others : agreeing >= 2 && agreeing >= others * 4);
}

/** Works out a node's type, given that of its parent. */
export function accountTyper(
  nodes: readonly Node[],
): (node: Node, chosen: AccountType | undefined, parent: Typing | undefined) => Typing | undefined {
  const isUsual = followsNumbering(nodes);
  return (node, chosen, parent) => {
    const { code, name, declared } = node;
    const byName = typeOfName(name);
    // From 7000 up, charts mix other income with other expenses.
    const byCode = isUsual(code) && !(/^[7-9]/.test(code) && byName) ? typeOfCode(code) : undefined;
    const likely = declared?.likelyType;
    return firstOf(
      ["chosen", chosen],
      ["books", node.existing?.type],
      ["declared", statedType(node)],
      ["parent", parent?.type],
      ["element", typeOfElement(name)],
      ["declared", typeBelow(node)],
      ["code", byCode],
      // A cashbook's "Rent" is income when money came in under it, but its "Loan" is a liability either way.
      ["use", likely === "revenue" && byName === "expense" ? likely : undefined],
      ["name", byName],
      ["use", likely === "cash" ? "asset" : likely],
    );
  };
}
