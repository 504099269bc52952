import { Map, Set } from "immutable";
import { addDays, addMonths, monthEnd, Store, type Books } from "../../src/api";
import { latestReconciliation } from "../../src/subjects/reconciliations/api";
import { useBooks, useStore } from "../kit/session";

/** A reconciliation in progress. */
export interface Worksheet {
  readonly date: string;
  readonly balance: string;
  /** The ids of the ticked lines. */
  readonly ticks: Set<string>;
}

// Kept outside the screen, so that the user can go and post a missing fee, and come back to the same ticks.
const worksheets = new Store(Map<string, Worksheet>());

export function setWorksheet(code: string, worksheet: Worksheet | undefined): void {
  worksheets.set(worksheet ? worksheets.get().set(code, worksheet) : worksheets.get().delete(code));
}

function freshWorksheet(books: Books, code: string): Worksheet {
  const last = latestReconciliation(books, code)?.date;
  const next = last && (last === monthEnd(last) ? monthEnd(addDays(last, 1)) : addMonths(last, 1));
  return { date: next ?? "", balance: "", ticks: Set() };
}

export function useWorksheet(code: string): [Worksheet, (changes: Partial<Worksheet>) => void] {
  const books = useBooks();
  const worksheet = useStore(worksheets).get(code) ?? freshWorksheet(books, code);
  return [worksheet, (changes) => setWorksheet(code, { ...worksheet, ...changes })];
}

export function useHasWorksheet(code: string): boolean {
  return useStore(worksheets).has(code);
}
