import type { Books } from "../../books/books";
import { ANYWHERE, type Reaching } from "../../books/trail/model";
import type { LockedFigures } from "../../reports/report";
import { nameWithId, partsOfEach } from "../../reports/restatements/naming";

/** The register decides which accounts are investing, and the tax basis of what members contributed. */
export const reach: Reaching = ({ before, after }) => (after.assets === before.assets ? undefined : ANYWHERE);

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
