import { watchRun } from "../home-item";
import { schedulesDue } from "./due";

export const schedulesWaiting = watchRun({
  order: 130,
  title: "Prepaids or deferrals are due",
  screen: "schedules",
  dueBy: schedulesDue,
  isMonthly: true,
});
