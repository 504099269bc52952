import { runIsDue, workingDayOn, type HomeItemProvider } from "../home-item";
import { recurringDue } from "./due";

export const recurringWaiting: HomeItemProvider = {
  order: 110,
  item({ books, today }) {
    const through = workingDayOn(books, today);
    return runIsDue(books, recurringDue(books, through), through, {
      title: "Recurring entries are due",
      screen: "recurring",
    });
  },
};
