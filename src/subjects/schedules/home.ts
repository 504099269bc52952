import { monthToRun, runIsDue, type HomeItemProvider } from "../home-item";
import { schedulesDue } from "./due";

export const schedulesWaiting: HomeItemProvider = {
  order: 130,
  item({ books, today }) {
    const through = monthToRun(books, today);
    return runIsDue(books, schedulesDue(books, through), through, {
      title: "Prepaids or deferrals are due",
      screen: "schedules",
    });
  },
};
