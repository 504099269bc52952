import { useEffect, useMemo } from "react";
import type { Books } from "../../src/books/books";
import { periodEnd } from "../../src/subjects/checklist/rules/period";
import { frozenThrough } from "../../src/books/periods/model";
import { openDayFrom } from "../../src/books/periods/open-day";
import { checklistOf, type Checklist } from "../../src/subjects/checklist/checklist";
import { earlierOf, monthEnd, type Day } from "../../src/values/day";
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
