import type { Books } from "../../books/books";
import type { Day } from "../../values/day";
import { BY_ENTRY, latestOfEach, whole, type Carry, type Figure, type Item } from "../carry";
import { positionOf } from "./positions";
import { assetsOf } from "./rules/lookup";
import { isHeld, readAssetOrigin } from "./rules/model";

const itemOf = (id: unknown): Item => `asset:${String(id)}`;

const WITH_ITS_ASSET = whole(({ asset }) => [itemOf(asset)]);

/** The latest in each pair of accounts goes too, so that the accounts are still tied to the register. */
function inPlay(books: Books, through: Day): Item[] {
  const held = [...books.assets.byId.values()].filter((asset) => {
    const { cost, accumulated } = positionOf(books, asset, through);
    return isHeld(asset) || asset.basis !== undefined || cost !== 0n || accumulated !== 0n;
  });
  const latest = latestOfEach(assetsOf(books), (each) => `${each.costAccount}\n${each.accumulatedAccount}`);
  return [...held, ...latest].map(({ id }) => itemOf(id));
}

export const carry: Carry = {
  commands: {
    addAsset: whole(({ id }) => [itemOf(id)]),
    amendAsset: WITH_ITS_ASSET,
    retagAsset: WITH_ITS_ASSET,
    setAssetDimensions: WITH_ITS_ASSET,
    removeAsset: WITH_ITS_ASSET,
    dispose: WITH_ITS_ASSET,
    undoDisposal: WITH_ITS_ASSET,
    correctDisposal: WITH_ITS_ASSET,
    depreciate: BY_ENTRY,
  },
  inPlay,
  tiesOf(_books, { origin }) {
    const made = readAssetOrigin(origin);
    return made ? [itemOf(made.id)] : [];
  },
  figuresOn: (books, day) =>
    [...books.assets.byId.values()].flatMap((asset): Figure[] => {
      const { cost, accumulated } = positionOf(books, asset, day);
      return [
        [`The cost of ${asset.name} (${asset.id})`, cost],
        [`The depreciation of ${asset.name} (${asset.id})`, accumulated],
      ];
    }),
};
