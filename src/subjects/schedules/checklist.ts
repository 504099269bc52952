import { POSTINGS, SUBLEDGERS, type ItemProvider } from "../checklist-item";
import { caughtUpLater, dueItem, lastMonthEnd, tieItem } from "../register-items";
import { trackOf } from "./rules/figures";
import { scheduleTieOuts } from "./balances";
import { cancellationOf } from "./rules/model";
import { schedulesDue } from "./due";

const REGISTER = {
  key: "schedules",
  name: "schedules",
  remedy: { label: "Open the schedules", screen: "schedules" },
};

export const schedulesPosted: ItemProvider = {
  heading: POSTINGS,
  order: 40,
  items({ books, through }) {
    if (books.schedules.isEmpty()) return [];
    const running = [...books.schedules.values()].filter((schedule) => !cancellationOf(schedule));
    const tracks = running.map((schedule) => trackOf(books, schedule));
    const later = caughtUpLater(books, tracks, lastMonthEnd(through));
    return dueItem("schedules", "Schedules", "are", schedulesDue(books, through), later);
  },
};

export const schedulesTie: ItemProvider = {
  heading: SUBLEDGERS,
  order: 20,
  items: ({ books, through }) =>
    scheduleTieOuts(books, through).flatMap((tie) => tieItem(books, REGISTER, tie)),
};
