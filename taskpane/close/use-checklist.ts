import { useEffect, useMemo } from "react";
import { earlierOf, frozenThrough, monthEnd, openDayFrom, type Books, type Day } from "../../src/api";
import { checklistOf, periodEnd, type Checklist } from "../../src/subjects/checklist/api";
import { today } from "../kit/days";
import { announceFailure } from "../kit/messages";
import { useBooks, useSession, useStore } from "../kit/session";

/** The first period with entries that isn't locked, or else the one that follows the lock. */
export function periodToClose({ company, periods, months }: Books): Day {
  const frozen = frozenThrough(periods);
  const month = months.filter((start) => monthEnd(start) > (frozen ?? "")).min();
  return periodEnd(company, openDayFrom(periods, month ?? earlierOf(frozen ?? today(), today())));
}

/**
 * The checklist of the period that holds the day, with Drafts and the workpapers as they now are.
 * It throws Refused for a period before a cut-over.
 */
export function useChecklist(day: Day): Checklist {
  const books = useBooks();
  const { close } = useSession();
  const facts = useStore(close.facts);
  // Excel tells of edits, but not of a recalculation.
  useEffect(() => void close.refresh().catch(announceFailure), [close]);
  return useMemo(() => checklistOf(books, day, facts), [books, day, facts]);
}
