import { POSTINGS, SUBLEDGERS, type ItemProvider } from "../checklist-item";
import { caughtUpLater, dueItem, lastMonthEnd, tieItem } from "../register-items";
import { depreciationDue } from "./due";
import { trackOf } from "./rules/figures";
import { assetTieOuts } from "./positions";
import { assetsOf } from "./rules/lookup";
import { isHeld } from "./rules/model";

const REGISTER = {
  key: "assets",
  name: "asset register",
  remedy: { label: "Open the register", screen: "assets" },
};

export const depreciationPosted: ItemProvider = {
  heading: POSTINGS,
  order: 50,
  items({ books, through }) {
    if (assetsOf(books).length === 0) return [];
    const day = lastMonthEnd(through);
    const tracks = assetsOf(books)
      .filter(isHeld)
      .map((asset) => trackOf(books, asset));
    return dueItem(
      "depreciation",
      "Depreciation",
      "is",
      depreciationDue(books, day),
      caughtUpLater(books, tracks, day),
    );
  },
};

export const assetsTie: ItemProvider = {
  heading: SUBLEDGERS,
  order: 30,
  items: ({ books, through }) => assetTieOuts(books, through).flatMap((tie) => tieItem(books, REGISTER, tie)),
};
