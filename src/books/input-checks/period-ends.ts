import { longDay } from "../../values/day";
import { caution, cautionOn } from "../caution";
import { fiscalYearEnd } from "../company/model";
import { close } from "../periods/close";
import { lock } from "../periods/lock";

export const lockAhead = cautionOn(lock, ({ today }, { through }) => {
  if (!today || through <= today) return [];
  const message = `${longDay(through)} hasn't come yet, so today's entries would be refused too. Lock through the end of a month that is over.`;
  return [caution("not-ended", message, "through")];
});

export const closeAhead = cautionOn(close, ({ today }, { through }) => {
  if (!today || through <= today) return [];
  const message = `${longDay(through)} hasn't come yet, and a close is final, so nothing could ever be posted for the days that are left. Wait until the period is over, and lock it meanwhile.`;
  return [caution("not-ended", message, "through")];
});

/** Most accountants call locking a month "closing" it. */
export const closeInMidYear = cautionOn(close, ({ before }, { through }) => {
  const yearEnd = fiscalYearEnd(before.company, through);
  if (through === yearEnd) return [];
  const message = `${longDay(through)} isn't the end of the fiscal year, which is ${longDay(yearEnd)}. This close moves the profit so far into equity, and can never be undone. To close a month, lock it instead.`;
  return [caution("not-year-end", message, "through")];
});
