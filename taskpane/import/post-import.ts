import { countOf, formatMoney, hasStarted, NO_BOOKS, type Session } from "../../src/api";
import { planImport, type ImportPlan } from "../../src/tasks/api";
import { acceptsCautions } from "../kit/cautions";
import type { Question } from "../kit/confirm";
import { announce, announceFailure } from "../kit/messages";
import { startAt } from "../kit/navigation";
import { explainRestating } from "../kit/restating";
import { currentJob, takeSource, type PartProps } from "./job";
import { readOrigin } from "./origin";

export function whatItAdds({ adds, accounts, reverses, updates, entries }: ImportPlan): string {
  const posted = [
    ...(adds.entries > 0 ? [countOf(adds.entries, "entry", "entries")] : []),
    ...(reverses > 0 ? [countOf(reverses, "reversal")] : []),
    ...(updates > 0 ? [`tags or a party for ${countOf(updates, "earlier entry", "earlier entries")}`] : []),
  ];
  if (posted.length > 0) return posted.join(" and ");
  const added = accounts.filter(({ isNew, isLeftOut }) => isNew && !isLeftOut).length;
  return added > 0 || entries.length === 0 ? countOf(added, "account") : "only your choices";
}

/** Said wherever the import is called ready, since a month that is left out still balances. */
export function whatItLeavesOut({ job, plan }: PartProps): string {
  const sheets = plan.sheets.filter(({ used }) => !used).map(({ name }) => `the sheet ${name}`);
  const { length } = job.choices.leftOut ?? [];
  const parts = length > 0 ? [...sheets, countOf(length, "entry", "entries")] : sheets;
  return parts.length > 0 ? ` Left out: ${parts.join(", ")}.` : "";
}

function questionOf({ job, plan }: PartProps): Question {
  const marked = (mark: "cash" | "card", label: string): string => {
    const names = plan.accounts
      .filter((account) => account.isNew && account[mark])
      .map(({ source }) => source);
    return names.length > 0 ? ` ${label}: ${names.join(", ")}.` : "";
  };
  const total =
    plan.adds.entries > 0
      ? `Debits and credits are each ${formatMoney(plan.adds.debits, plan.digits)} ${plan.currency}.`
      : "No new entry is posted.";
  return {
    title: `Import ${whatItAdds(plan)}?`,
    body:
      total +
      whatItLeavesOut({ job, plan }) +
      marked("cash", "Marked as cash") +
      marked("card", "Marked as credit cards"),
    yes: "Import",
  };
}

/** The reviewed plan leaves out the business name, which is only in its `create`. */
function textOf({ commands }: ImportPlan): string {
  return JSON.stringify(commands?.filter((command) => command.do !== "create") ?? null);
}

/** The sheet or the books may have changed since the review, so it plans again, and posts only what was seen. */
export async function postImport(session: Session, { job, plan }: PartProps, name: string): Promise<void> {
  if (!(await acceptsCautions(plan.cautions, questionOf({ job, plan })))) return;
  const source = await readOrigin(session.workbook, job.origin);
  const standing = session.standing.get();
  const books = standing.status === "verified" ? standing.books : NO_BOOKS;
  const choices = { ...job.choices, company: { ...job.choices.company, name } };
  const latest = await session.runWithProgress(planImport({ ...job, source, books, choices }));
  if (!latest.commands || textOf(latest) !== textOf(plan)) {
    takeSource(source);
    const problem = latest.findings.find(({ severity }) => severity === "problem")?.message;
    const changed = "The source or the books changed after you reviewed this. Look it over again.";
    return announceFailure(`Nothing was imported. ${problem ?? changed}`);
  }
  const explained = await explainRestating(session, books, latest.commands);
  if (!explained) return;
  const result = await session.post(explained);
  if (!result.ok) return announceFailure(`Nothing was imported. ${result.refusals[0]?.message}`);
  currentJob.set(undefined);
  if (!hasStarted(books)) startAt("home");
  announce(`Imported ${whatItAdds(plan)} from ${source.name}.`);
}
