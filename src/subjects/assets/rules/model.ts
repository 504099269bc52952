import { Map, OrderedMap } from "immutable";
import type { Day } from "../../../values/day";
import type { Money } from "../../../values/money";
import type { Dimensions } from "../../../books/dimensions/model";

export const BASIS_RULES = ["purchase", "carryover", "personalUse"] as const;
export type BasisRule = (typeof BASIS_RULES)[number];

/** The facts behind an asset's tax basis. */
export interface Basis {
  readonly rule: BasisRule;
  /** The contributing member's. */
  readonly adjustedBasis?: Money;
  /** The asset's cost in the books, when left out. */
  readonly fairValue?: Money;
}

/** Depreciation that the ledger held before the asset joined the register. */
export interface PriorDepreciation {
  readonly amount: Money;
  readonly through: Day;
}

/** A part of the cost that reached the ledger after the acquisition. */
export interface CostChange {
  readonly date: Day;
  readonly amount: Money;
}

export interface Disposal {
  readonly date: Day;
  /** The date of its entries, which is later than `date` when that day was shut. */
  readonly postedOn: Day;
  readonly proceeds: Money;
  readonly proceedsAccount: string;
  readonly gainLossAccount: string;
  /** The cost and the accumulated depreciation that it cleared. */
  readonly cost: Money;
  readonly accumulated: Money;
  readonly entries: readonly number[];
  readonly undoneOn?: Day;
}

export interface Asset {
  readonly id: string;
  readonly name: string;
  /** With every cost change. */
  readonly cost: Money;
  readonly salvage: Money;
  readonly months: number;
  readonly inService: Day;
  readonly costAccount: string;
  readonly accumulatedAccount: string;
  readonly expenseAccount: string;
  /** An entry's number. */
  readonly acquiredBy?: number;
  readonly tag?: string;
  readonly serial?: string;
  readonly dimensions?: Dimensions;
  readonly basis?: Basis;
  readonly depreciated?: PriorDepreciation;
  readonly costChanges: readonly CostChange[];
  /** All but the last were undone. */
  readonly disposals: readonly Disposal[];
  /** It should never have been on the register. */
  readonly isRemoved: boolean;
}

export interface Assets {
  readonly byId: OrderedMap<string, Asset>;
  /** Every tag ever given, in lower case, and its asset's id. */
  readonly tags: Map<string, string>;
}

export const NO_ASSETS: Assets = { byId: OrderedMap(), tags: Map() };

export function withAsset({ byId, tags }: Assets, asset: Asset): Assets {
  return {
    byId: byId.set(asset.id, asset),
    tags: asset.tag === undefined ? tags : tags.set(asset.tag.toLowerCase(), asset.id),
  };
}

/** The disposal that stands, if one does. */
export function disposalOf(asset: Asset): Disposal | undefined {
  return asset.disposals.find(({ undoneOn }) => undoneOn === undefined);
}

export function isHeld(asset: Asset): boolean {
  return !asset.isRemoved && !disposalOf(asset);
}

/** What the register posts: a monthly run, a true-up to the schedule, a disposal, or a change of cost. */
const ASSET_ENTRY_KINDS = ["depreciation", "depreciation-true-up", "disposal", "asset-cost"] as const;
export type AssetEntryKind = (typeof ASSET_ENTRY_KINDS)[number];

export function assetOrigin(kind: AssetEntryKind, id: string): string {
  return `${kind}:${id}`;
}

/** What an entry's `origin` says, when the register made the entry or the one that it reverses. */
export function readAssetOrigin(origin = ""): { kind: AssetEntryKind; id: string } | undefined {
  const kind = ASSET_ENTRY_KINDS.find((candidate) => origin.startsWith(`${candidate}:`));
  return kind && { kind, id: origin.slice(kind.length + 1) };
}

declare module "../../../books/books" {
  interface Books {
    readonly assets: Assets;
  }
}
