import { addSchedule } from "./rules/add";
import { cancelSchedule, resumeSchedule } from "./rules/cancel";
import { scheduleAccountsStayFit, scheduleEntriesStayTrue } from "./rules/guards";
import { runSchedules } from "./rules/run";

export const SCHEDULES = {
  rules: [addSchedule, runSchedules, cancelSchedule, resumeSchedule],
  entryGuards: [scheduleEntriesStayTrue],
  accountGuards: [scheduleAccountsStayFit],
};
