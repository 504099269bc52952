import { depreciationDue } from "../../src/subjects/assets/rules/depreciate";
import type { AttentionItem, Situation } from "../home/attention-item";
import { dueItem, monthToRun } from "../schedules/due";

export function depreciationWaiting({
  books,
  today,
}: Pick<Situation, "books" | "today">): AttentionItem | undefined {
  const through = monthToRun(books, today);
  return dueItem(books, depreciationDue(books, through), through, {
    title: "Depreciation is due",
    screen: "assets",
  });
}
