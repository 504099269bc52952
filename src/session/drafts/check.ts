import type { Books } from "../../books/books";
import type { Caution } from "../../books/caution";
import { decide } from "../../books/decide";
import type { Decision } from "../../books/decision";
import type { Entry } from "../../books/entries/model";
import { cautionsOfBatch } from "../../books/input-checks/cautions";
import { entriesOf } from "../../books/record";
import { refusal, type Refusal } from "../../books/refusal";
import { rehearsalOn } from "../../books/stamp";
import type { Day } from "../../values/day";
import type { Work } from "../../values/progress";
import { accountFinder, commandOf, postingOf, type DraftCommand } from "./command";
import type { RowGroup } from "./group";
import { netOf, type DraftRows } from "./read";
import { sheetCautions } from "./sheet-cautions";

/** An entry as it stands on the sheet. */
interface Typed extends Omit<DraftCommand, "unread"> {
  readonly rows: DraftRows;
}

export type Draft = Typed &
  (
    | { readonly verdict: "ready"; readonly entry: Entry; readonly cautions: readonly Caution[] }
    | { readonly verdict: "refused"; readonly refusals: readonly Refusal[] }
    /** Its key is in the books already, with this very entry. */
    | { readonly verdict: "posted"; readonly number?: number }
  );

export const cautionsOf = (draft: Draft): readonly Caution[] =>
  draft.verdict === "ready" ? draft.cautions : [];

/** A cell that couldn't be read says why itself, and the entry's totals mean nothing without it. */
function withoutFollowOnRefusals(refusals: readonly Refusal[], unread: readonly Refusal[]): Refusal[] {
  const fields = unread.map(({ field }) => field?.replace(/(\.dimensions)\.\d+$/, "$1"));
  const lacksAmount = fields.some((field) => /debit|credit/.test(field ?? ""));
  const isAboutAmounts = ({ code }: Refusal): boolean =>
    code === "unbalanced" || code === "amount-not-positive";
  return refusals.filter(
    (reason) => !fields.includes(reason.field) && !(lacksAmount && isAboutAmounts(reason)),
  );
}

/** In another copy of the books, the same number may have been another entry's. */
function checkReversal(books: Books, { rows, command }: Typed, entry: Entry | undefined): Refusal[] {
  if (entry?.reverses === undefined) return [];
  const { digits } = books.company;
  const typed = rows.map((row, index) => `${command.lines[index]?.account} ${netOf(row, digits)}`);
  const wanted = entry.lines.map(({ account, debit, credit }) => `${account} ${debit - credit}`);
  if (typed.sort().join("\n") === wanted.sort().join("\n")) return [];
  const message = `These lines aren't those of entry ${entry.reverses} with their sides changed. Check the number under Kind, or clear Kind to post an ordinary entry.`;
  return [refusal("bad-field", message, "kind")];
}

/** A payment that is above its deposit on the sheet passes a limit only until that deposit is posted. */
function withAdviceToWait(draft: Draft, afterTheOthers: Books, today?: Day): Draft {
  if (draft.verdict !== "refused" || draft.refusals.some(({ code }) => code !== "limit")) return draft;
  if (!decide(afterTheOthers, postingOf(draft), rehearsalOn(today)).ok) return draft;
  const message =
    "This is within its limit only after a draft that is further down. Post those that are ready, and then this one.";
  return { ...draft, refusals: [refusal("limit", message)] };
}

/** Asks the rule core about each entry, on the books as the good ones before it would leave them. */
export function* checkDrafts(start: Books, groups: readonly RowGroup[], today?: Day): Work<Draft[]> {
  const findAccounts = accountFinder(start.chart);
  const drafts: Draft[] = [];
  const decisions: Decision[] = [];
  let books = start;
  for (const group of groups) {
    const { unread, ...read } = commandOf(books, group.rows, findAccounts);
    const typed = { rows: group.rows, ...read };
    const decision = decide(books, postingOf(typed), rehearsalOn(today));
    const [entry] = decision.ok ? entriesOf(decision.records) : [];
    const faults = decision.ok ? checkReversal(books, typed, entry) : decision.refusals;
    const refusals = [...unread, ...withoutFollowOnRefusals(faults, unread)];
    decisions.push(refusals.length > 0 ? { ok: false, refusals } : decision);
    if (!decision.ok || refusals.length > 0) {
      drafts.push({ ...typed, verdict: "refused", refusals });
    } else if (entry) {
      books = decision.books;
      drafts.push({ ...typed, verdict: "ready", entry, cautions: sheetCautions(group, typed, entry) });
    } else {
      drafts.push({ ...typed, verdict: "posted", number: start.keys.get(typed.command.key ?? "")?.entry });
    }
    yield { label: "Checking Drafts", done: drafts.length, total: groups.length };
  }
  for (const { command: index, ...doubt } of cautionsOfBatch(start, decisions, today)) {
    const draft = drafts[index];
    if (draft?.verdict === "ready") drafts[index] = { ...draft, cautions: [...draft.cautions, doubt] };
  }
  return drafts.map((draft) => withAdviceToWait(draft, books, today));
}
