import { watchRun } from "../home-item";
import { depreciationDue } from "./due";

export const depreciationWaiting = watchRun({
  order: 120,
  title: "Depreciation is due",
  screen: "assets",
  dueBy: depreciationDue,
  isMonthly: true,
});
