import * as v from "valibot";
import type { Books } from "../../../books/books";
import { dimensionsField } from "../../../books/dimensions/field";
import { AmountReader } from "../../../books/entries/amounts";
import { findEntry } from "../../../books/entries/lookup";
import * as field from "../../../books/fields";
import { refusal, type Refusal } from "../../../books/refusal";
import { defineRule } from "../../../books/rule";
import { checkSourceEntry } from "../../../books/registers/register";
import { checkAssetDimensions } from "./dimensions";
import { withAsset, type Asset } from "./model";
import { checkTag } from "./tags";
import { checkAccounts, checkTerms, givenBasis, givenPrior, life, readBasis, readPrior } from "./terms";
import * as say from "./wording";

function checkId(books: Books, id: string): Refusal[] {
  const holder = books.assets.byId.get(id);
  if (!holder) return [];
  return [refusal("duplicate", `The id ${id} was already given to ${holder.name}. Choose another.`, "id")];
}

export const addAsset = defineRule(
  "addAsset",
  {
    id: field.name,
    name: field.name,
    cost: field.decimal,
    salvage: field.decimal,
    months: life,
    inService: field.day,
    costAccount: field.name,
    accumulatedAccount: field.name,
    expenseAccount: field.name,
    acquiredBy: v.optional(field.entryReference),
    tag: field.optionalName,
    serial: field.optionalName,
    dimensions: dimensionsField,
    basis: v.optional(givenBasis),
    depreciated: v.optional(givenPrior),
  },
  (books, command, ifNew) => {
    const amounts = new AmountReader(books);
    const asset: Asset = {
      ...command,
      cost: amounts.positive(command.cost, "cost"),
      salvage: amounts.zeroOrMore(command.salvage, "salvage"),
      acquiredBy: findEntry(books, command.acquiredBy ?? 0)?.number,
      basis: command.basis && readBasis(command.basis, amounts),
      depreciated: command.depreciated && readPrior(command.depreciated, amounts),
      costChanges: [],
      disposals: [],
      isRemoved: false,
    };
    const refusals = [
      ...checkId(books, asset.id),
      ...(amounts.refusals.length > 0 ? amounts.refusals : checkTerms(books, asset)),
      ...checkAccounts(books, asset),
      ...checkSourceEntry(books, command.acquiredBy, {
        account: asset.costAccount,
        side: "debit",
        field: "acquiredBy",
      }),
      ...checkTag(books, asset),
      ...checkAssetDimensions(books, asset, ifNew),
    ];
    if (refusals.length > 0) return refusals;
    return {
      sentence: say.added(books, asset),
      apply: (now) => ({ ...now, assets: withAsset(now.assets, asset) }),
    };
  },
);
