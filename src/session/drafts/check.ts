import type { Books } from "../../books/books";
import { caution, type Caution } from "../../books/caution";
import { decide } from "../../books/decide";
import type { Decision } from "../../books/decision";
import type { Entry } from "../../books/entries/model";
import { cautionsOfBatch } from "../../books/input-checks/cautions";
import { entriesOf } from "../../books/record";
import type { Refusal } from "../../books/refusal";
import { rehearsalOn } from "../../books/stamp";
import type { CommandNamed } from "../../subjects/registry";
import type { Day } from "../../values/day";
import type { Work } from "../../values/progress";
import { accountFinder, commandOf } from "./command";
import type { RowGroup } from "./group";
import type { DraftRows } from "./read";

export type Draft = { readonly rows: DraftRows; readonly command: CommandNamed<"post"> } & (
  | { readonly verdict: "ready"; readonly entry: Entry; readonly cautions: readonly Caution[] }
  | { readonly verdict: "refused"; readonly refusals: readonly Refusal[] }
  /** Its key is in the books already, with this very entry. */
  | { readonly verdict: "posted"; readonly number?: number }
);

const JOINED = caution(
  "rows-joined",
  "These rows have different memos, and are read as one entry because they balance only together. If they are separate entries, put an empty row between them.",
);

export const cautionsOf = (draft: Draft): readonly Caution[] =>
  draft.verdict === "ready" ? draft.cautions : [];

/** A cell that couldn't be read says why itself, and the entry's totals mean nothing without it. */
function withoutFollowOnRefusals(refusals: readonly Refusal[], unread: readonly Refusal[]): Refusal[] {
  const fields = unread.map(({ field }) => field);
  const lacksAmount = fields.some((field) => /debit|credit/.test(field ?? ""));
  const isAboutAmounts = ({ code }: Refusal): boolean =>
    code === "unbalanced" || code === "amount-not-positive";
  return refusals.filter(
    (reason) => !fields.includes(reason.field) && !(lacksAmount && isAboutAmounts(reason)),
  );
}

/** Asks the rule core about each entry, on the books as the good ones before it would leave them. */
export function* checkDrafts(start: Books, groups: readonly RowGroup[], today?: Day): Work<Draft[]> {
  const findAccounts = accountFinder(start.chart);
  const drafts: Draft[] = [];
  const decisions: Decision[] = [];
  let books = start;
  for (const { rows, isDoubtful } of groups) {
    const { command, unread } = commandOf(rows, findAccounts);
    const decision = decide(books, command, rehearsalOn(today));
    const [entry] = decision.ok ? entriesOf(decision.records) : [];
    decisions.push(unread.length > 0 ? { ok: false, refusals: unread } : decision);
    if (!decision.ok || unread.length > 0) {
      const refusals = [...unread, ...withoutFollowOnRefusals(decision.ok ? [] : decision.refusals, unread)];
      drafts.push({ rows, command, verdict: "refused", refusals });
    } else if (entry) {
      books = decision.books;
      drafts.push({ rows, command, verdict: "ready", entry, cautions: isDoubtful ? [JOINED] : [] });
    } else {
      drafts.push({ rows, command, verdict: "posted", number: start.keys.get(command.key ?? "")?.entry });
    }
    yield { label: "Checking Drafts", done: drafts.length, total: groups.length };
  }
  for (const { command: index, ...doubt } of cautionsOfBatch(start, decisions, today)) {
    const draft = drafts[index];
    if (draft?.verdict === "ready") drafts[index] = { ...draft, cautions: [...draft.cautions, doubt] };
  }
  return drafts;
}
