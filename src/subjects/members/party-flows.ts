import { positivePart } from "../../kernel/amounts";
import { apportion } from "../../kernel/apportion";
import { sum } from "../../kernel/balance";
import { contributionReceived, distributionPaid } from "../../kernel/parties";
import type { Books } from "../../books/books";
import { findParty } from "../parties/rules/lookup";
import { moneyMoved, netCreditWhere, ownerOf } from "../parties/rules/money";
import type { NamedEntry, Part } from "../parties/totals";
import { equityMovesOf, isProperty } from "./moves";

/** Empty unless the entry names only members and moves their equity. */
export function equityFlowsOf(books: Books, { original, parties }: NamedEntry): Part[] {
  if (!parties.every((party) => ownerOf(books, party))) return [];
  const moves = equityMovesOf(books, original).flatMap((move) => {
    const party = findParty(books, move.member);
    return party && parties.includes(party) ? [{ ...move, party }] : [];
  });
  const declared = moves.map(({ distributions }) => positivePart(distributions));
  const owed = parties.flatMap(({ creditorOf }) => creditorOf);
  const given = netCreditWhere(books, original, ({ code }) => isProperty(books, code));
  const paid = distributionPaid(sum(declared), moneyMoved(books, original, owed), given);
  const money = apportion(paid.money, declared);
  const stillOwed = declared.map((amount, index) => amount - (money[index] ?? 0n));
  const property = apportion(paid.property, stillOwed);
  return moves.flatMap(({ party, contributedCash, contributedProperty, distributions }, index) => [
    { party, flow: contributionReceived(contributedCash, contributedProperty, distributions) },
    { party, flow: { money: money[index] ?? 0n, property: property[index] ?? 0n } },
  ]);
}
