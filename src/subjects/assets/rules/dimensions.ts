import type { Books } from "../../../books/books";
import { dimensionsField } from "../../../books/dimensions/field";
import type { Tagging } from "../../../books/dimensions/hooks";
import { checkChosenFor, withTags } from "../../../books/dimensions/inherited";
import { currentTags } from "../../../books/dimensions/lookup";
import { tagsKey } from "../../../books/dimensions/shares";
import type { Line } from "../../../books/entries/model";
import * as field from "../../../books/fields";
import type { Refusal } from "../../../books/refusal";
import { defineRule, NOTHING_DUE, type IfNew } from "../../../books/rule";
import { findAsset, unknownAsset } from "./lookup";
import { readAssetOrigin, withAsset, type Asset } from "./model";
import * as say from "./wording";

/** Every line that the register posts for an asset has the asset's tags. */
export function taggedAs(books: Books, asset: Asset, lines: readonly Line[]): Line[] {
  return withTags(books, lines, asset.dimensions);
}

/** Whether the asset's depreciation could be posted with its tags. */
export function checkAssetDimensions(books: Books, asset: Asset, ifNew: IfNew): Refusal[] {
  return checkChosenFor(books, asset.dimensions, [asset.expenseAccount, asset.accumulatedAccount], ifNew);
}

export const assetsHoldTheirTags: Tagging = {
  howToTag(books, { origin }) {
    const asset = books.assets.byId.get(readAssetOrigin(origin)?.id ?? "");
    return asset && `Open ${asset.name} under Fixed assets and set its dimensions`;
  },
};

/** Replaces the tags of the entries that are still to post. Those that are posted keep theirs. */
export const setAssetDimensions = defineRule(
  "setAssetDimensions",
  { asset: field.name, dimensions: dimensionsField },
  (books, { asset: id, dimensions }, ifNew) => {
    const before = findAsset(books, id);
    if (!before) return [unknownAsset(id)];
    const after = { ...before, dimensions: currentTags(books, dimensions) };
    if (tagsKey(after) === tagsKey({ dimensions: currentTags(books, before.dimensions) })) return NOTHING_DUE;
    const refusals = checkAssetDimensions(books, after, ifNew);
    if (refusals.length > 0) return refusals;
    return {
      sentence: say.tagged(books, after),
      apply: (now) => ({ ...now, assets: withAsset(now.assets, after) }),
    };
  },
  { since: 2 },
);
