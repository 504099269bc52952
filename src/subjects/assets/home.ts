import { monthToRun, runIsDue, type HomeItemProvider } from "../home-item";
import { depreciationDue } from "./due";

export const depreciationWaiting: HomeItemProvider = {
  order: 120,
  item({ books, today }) {
    const through = monthToRun(books, today);
    return runIsDue(books, depreciationDue(books, through), through, {
      title: "Depreciation is due",
      screen: "assets",
    });
  },
};
