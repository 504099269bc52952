import type { Day } from "../../../values/day";
import type { Money } from "../../../values/money";
import { tagsSpelled } from "../../../books/dimensions/shares";
import type { Spelling } from "../../../books/spelling";
import { wording } from "../../../books/wording";
import type { Term } from "./changes";
import type { Asset, BasisRule } from "./model";

export const added = wording(
  ({ name, id, cost, months, inService }: Asset, spell) =>
    `Added the asset ${name} (${id}): ${spell.money(cost)} over ${spell.count(months, "month")} from ${spell.day(inService)}`,
);

export const labeled = wording(
  ({ name, tag = "none", serial = "none" }: Asset) =>
    `Labeled ${name} (tag: ${tag}; serial number: ${serial})`,
);

export const tagged = wording(
  (asset: Asset) => `Set the dimensions of the asset ${asset.name}: ${tagsSpelled(asset)}`,
);

export const depreciated = wording(
  ({ assets, through, amount }: { assets: number; through: Day; amount: Money }, spell) =>
    `Depreciated ${spell.count(assets, "asset")} through ${spell.day(through)}: ${spell.money(amount)}`,
);

interface Dated {
  readonly asset: Asset;
  readonly date: Day;
}

export const runMemo = wording(
  ({ asset, date, isCatchingUp }: Dated & { isCatchingUp: boolean }, spell) =>
    `Depreciation of ${asset.name}, ${spell.shortMonth(date)}${isCatchingUp ? ", catching up earlier months" : ""}`,
);

export const disposed = wording(
  ({ asset, date, proceeds }: Dated & { proceeds: Money }, spell) =>
    `Disposed of ${asset.name} on ${spell.day(date)} for ${spell.money(proceeds)}`,
);

export const disposalTrueUpMemo = wording(
  ({ asset, date }: Dated, spell) =>
    `Depreciation of ${asset.name}, trued up to its disposal on ${spell.day(date)}`,
);

export const disposalMemo = wording(({ name }: Asset) => `Disposal of ${name}`);

export const disposalUndone = wording(({ name }: Asset) => `Undid the disposal of ${name}`);

export const disposalCorrected = wording(({ name }: Asset) => `Corrected the disposal of ${name}`);

const BASIS_RULES: Record<BasisRule, string> = {
  purchase: "purchased",
  carryover: "contributed",
  personalUse: "contributed from personal use",
};

function termsInWords(asset: Asset, spell: Spelling): Record<Term, string> {
  const { depreciated: prior, basis } = asset;
  const orNone = (amount: Money | undefined): string => (amount === undefined ? "none" : spell.money(amount));
  return {
    cost: `cost: ${spell.money(asset.cost)}`,
    salvage: `salvage value: ${spell.money(asset.salvage)}`,
    months: `life: ${spell.count(asset.months, "month")}`,
    inService: `in service: ${spell.day(asset.inService)}`,
    depreciated: `already depreciated: ${prior ? `${spell.money(prior.amount)} through ${spell.day(prior.through)}` : "nothing"}`,
    name: `name: ${asset.name}`,
    costAccount: `cost account: ${asset.costAccount}`,
    accumulatedAccount: `accumulated depreciation account: ${asset.accumulatedAccount}`,
    expenseAccount: `expense account: ${asset.expenseAccount}`,
    acquiredBy: `acquired by entry: ${asset.acquiredBy ?? "none"}`,
    basisRule: `tax basis: ${basis ? BASIS_RULES[basis.rule] : "none"}`,
    adjustedBasis: `member's adjusted basis: ${orNone(basis?.adjustedBasis)}`,
    fairValue: `fair value: ${orNone(basis?.fairValue)}`,
  };
}

interface Amendment {
  readonly before: Asset;
  readonly after: Asset;
  readonly changes: readonly Term[];
  readonly reason?: string;
}

export const amended = wording(({ before, after, changes, reason }: Amendment, spell) => {
  const terms = termsInWords(after, spell);
  const summary = changes.map((term) => terms[term]).join("; ");
  return `Amended the asset ${before.name} (${summary})${spell.remark(reason)}`;
});

export const amendmentTrueUpMemo = wording(
  ({ name }: Asset) => `Depreciation of ${name}, trued up to its amended schedule`,
);

export const costMemo = wording(({ name }: Asset) => `Cost of ${name}, amended`);

export const removed = wording(
  ({ asset, reason }: { asset: Asset; reason: string }) =>
    `Removed ${asset.name} from the asset register: ${reason}`,
);

export const removalMemo = wording(
  ({ name }: Asset) => `Depreciation of ${name}, taken back on its removal from the register`,
);
