import { useCallback } from "react";
import { Store, type Books } from "../../src/api";
import type { Question, Source } from "../../src/interchange/api";
import { planImport, type AccountChoice, type ImportChoices, type ImportPlan } from "../../src/tasks/api";
import { today } from "../kit/days";
import { useWork } from "../kit/use-work";
import type { Origin } from "./origin";

/** An import that is being prepared. */
export interface Job {
  readonly origin: Origin;
  readonly source: Source;
  readonly chart?: Source;
  readonly choices: ImportChoices;
  /** The questions that have been answered, which the plan no longer asks. */
  readonly asked: readonly Question[];
}

/** It outlasts a visit to another screen, such as to add an account or unlock a period. */
export const currentJob = new Store<Job | undefined>(undefined);

export function changeJob(changes: Partial<Job>): void {
  const job = currentJob.get();
  if (job) currentJob.set({ ...job, ...changes });
}

export function settle(changes: ImportChoices): void {
  changeJob({ choices: { ...currentJob.get()?.choices, ...changes } });
}

/** Entries are left out and doubts answered by their rows, which may have moved, so those choices are dropped. */
export function takeSource(source: Source): void {
  changeJob({ source });
  settle({ leftOut: [], answers: [] });
}

export function settleAccount(source: string, changes: AccountChoice): void {
  const accounts = new Map(currentJob.get()?.choices.accounts);
  settle({ accounts: accounts.set(source, { ...accounts.get(source), ...changes }) });
}

/** What each part of the review is drawn from. */
export interface PartProps {
  readonly job: Job;
  readonly plan: ImportPlan;
}

/** The latest plan. It stays on show while the next is worked out, and is then not current. */
export function usePlan(job: Job, books: Books): { plan?: ImportPlan; isCurrent: boolean } {
  const { result, isCurrent } = useWork(
    useCallback(() => planImport({ ...job, books, today: today() }), [job, books]),
  );
  return { plan: result, isCurrent };
}
