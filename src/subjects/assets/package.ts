import { section, when, type SectionProvider } from "../package-section";
import { acquiredOn } from "./rules/figures";

export const assetSections: SectionProvider = {
  heading: "Support for the balances",
  order: 30,
  sections(books, { to }) {
    const assets = books.assets.byId.filter((asset) => !asset.isRemoved && acquiredOn(books, asset) <= to);
    return [
      ...when(
        assets.size > 0,
        section("Fixed assets", { name: "fixed-assets", to }),
        section("Asset roll-forward", { name: "asset-roll-forward", to }),
      ),
      ...when(
        assets.some(({ basis }) => basis !== undefined),
        section("Asset tax basis", { name: "asset-tax-basis", to }),
      ),
    ];
  },
};
