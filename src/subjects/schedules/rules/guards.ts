import { labelOf } from "../../../books/chart/model";
import { refusal } from "../../../books/refusal";
import type { AccountGuard, EntryGuard } from "../../../books/rule";
import { trackOf } from "./figures";
import { cancellationOf, readScheduleOrigin } from "./model";
import { chargesOf, checkRunReversal, isPlainReversal, totalThrough } from "../../../books/registers/track";

/** Only a run can be reversed by itself. Anything else would part the schedule from the ledger. */
export const scheduleEntriesStayTrue: EntryGuard = (books, entry) => {
  const made = readScheduleOrigin(entry.origin);
  const schedule = made && books.schedules.get(made.id);
  if (!made || !schedule || !isPlainReversal(entry)) return [];
  const isCanceled = cancellationOf(schedule) !== undefined;
  if (made.kind === "schedule" && !isCanceled)
    return checkRunReversal(books, trackOf(books, schedule), entry);
  const message = `Reversing entry ${entry.reverses} would part the schedule from the ledger. Open ${schedule.name} under Prepaids and deferrals, and ${isCanceled ? "resume" : "cancel"} it.`;
  return [refusal("irreversible", message, "entry")];
};

export const scheduleAccountsStayFit: AccountGuard = (books, account) => {
  const isRecast = account.type !== books.chart.get(account.code)?.type || account.flow === "cash";
  if (account.active && !isRecast) return [];
  const user = books.schedules.find(
    (schedule) =>
      [schedule.balanceAccount, schedule.plAccount].includes(account.code) &&
      !cancellationOf(schedule) &&
      totalThrough(chargesOf(trackOf(books, schedule))) < schedule.total,
  );
  if (!user) return [];
  const message = `The schedule ${user.name} still posts to ${labelOf(account)}, so the account must stay active, keep its type and not be cash. Finish or cancel that schedule first.`;
  return [refusal("account-in-use", message)];
};
