import { OrderedMap } from "immutable";
import type { Subject } from "../subject";
import { carry } from "./carry";
import { schedulesPosted, schedulesTie } from "./checklist";
import { prorate } from "./formulas";
import { schedulesWaiting } from "./home";
import { SCHEDULE_CAUTIONS } from "./input-checks/before-payment";
import { reach } from "./locked";
import { waterfallSection } from "./package";
import { scheduleWaterfall } from "./waterfall-report";
import { addSchedule } from "./rules/add";
import { cancelSchedule, resumeSchedule } from "./rules/cancel";
import { schedulesHoldTheirTags, setScheduleDimensions } from "./rules/dimensions";
import { scheduleAccountsStayFit, scheduleEntriesStayTrue } from "./rules/guards";
import { runSchedules } from "./rules/run";
import { SCHEDULE_ORIGINS } from "./rules/origins";

export const schedules = {
  state: { schedules: OrderedMap() },
  rules: [addSchedule, setScheduleDimensions, runSchedules, cancelSchedule, resumeSchedule],
  origins: SCHEDULE_ORIGINS,
  entryGuards: [scheduleEntriesStayTrue],
  accountGuards: [scheduleAccountsStayFit],
  tagging: schedulesHoldTheirTags,
  cautions: SCHEDULE_CAUTIONS,
  reports: [scheduleWaterfall],
  packageSections: [waterfallSection],
  checklistItems: [schedulesPosted, schedulesTie],
  homeItems: [schedulesWaiting],
  formulas: { PRORATE: { ...prorate, mostArguments: 4 } },
  reach,
  carry,
  isUsed: (books) => !books.schedules.isEmpty(),
} satisfies Subject;
