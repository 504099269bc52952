import { recurringDue } from "../../src/subjects/recurring/rules/run";
import type { AttentionItem, Situation } from "../home/attention-item";
import { workingDay } from "../kit/days";
import { dueItem } from "../schedules/due";

export function recurringWaiting({ books }: Pick<Situation, "books">): AttentionItem | undefined {
  const through = workingDay(books);
  return dueItem(books, recurringDue(books, through), through, {
    title: "Recurring entries are due",
    screen: "recurring",
  });
}
