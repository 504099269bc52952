import { Set } from "immutable";
import type { Books } from "../../books/books";
import { onAnyDayOf, type Reaching } from "../../books/trail/model";
import type { LockedFigures } from "../../reports/report";
import { nameWithId, partsOfEach } from "../../reports/restatements/naming";
import { investingAccounts } from "./queries";
import { accumulatedAccounts } from "./rules/lookup";

/** The register gives the tax basis of what members contributed, and decides which accounts are investing. */
export const reach: Reaching = ({ before, after }) => {
  if (after.assets === before.assets) return undefined;
  const hasSameAccounts = [investingAccounts, accumulatedAccounts].every((of) =>
    Set(of(before)).equals(Set(of(after))),
  );
  return onAnyDayOf(
    "fixed-assets",
    "asset-roll-forward",
    "k1",
    ...(hasSameAccounts ? [] : ["cash-flow", "1099"]),
  );
};

const assetName = ({ assets }: Books, id: string): string | undefined => nameWithId(assets.byId.get(id));

export const REGISTER_FIGURES: LockedFigures = {
  totals: {
    cost: "Total cost",
    accumulated: "Total accumulated depreciation",
    bookValue: "Total book value",
  },
  parts: partsOfEach(assetName, {
    cost: "cost",
    accumulated: "accumulated depreciation",
    scheduled: "depreciation scheduled to date",
    basis723: "§723 basis",
    depreciableBasis: "depreciable basis",
    builtInGain: "built-in gain",
  }),
};

export const ROLL_FORWARD_FIGURES: LockedFigures = {
  totals: {
    "cost.beginning": "Cost at the beginning",
    "cost.additions": "Cost of additions",
    "cost.disposals": "Cost of disposals",
    "accumulated.beginning": "Accumulated depreciation at the beginning",
    "accumulated.depreciation": "Depreciation",
  },
};
