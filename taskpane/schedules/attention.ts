import { schedulesDue } from "../../src/subjects/schedules/rules/run";
import type { AttentionItem, Situation } from "../home/attention-item";
import { dueItem, monthToRun } from "./due";

export function schedulesWaiting({
  books,
  today,
}: Pick<Situation, "books" | "today">): AttentionItem | undefined {
  const through = monthToRun(books, today);
  return dueItem(books, schedulesDue(books, through), through, {
    title: "Prepaids or deferrals are due",
    screen: "schedules",
  });
}
