import type { Books } from "../../books/books";
import { decide } from "../../books/decide";
import { isFarDate } from "../../books/input-checks/far-date";
import type { Entry } from "../../books/entries/model";
import { entriesOf } from "../../books/record";
import type { Refusal } from "../../books/refusal";
import { REHEARSAL } from "../../books/stamp";
import type { CommandNamed } from "../../subjects/registry";
import { longDay } from "../../values/day";
import type { Work } from "../../values/progress";
import { accountFinder, commandOf } from "./command";
import type { DraftRows } from "./read";

export type Draft = { readonly rows: DraftRows; readonly command: CommandNamed<"post"> } & (
  | { readonly verdict: "ready"; readonly entry: Entry; readonly isFar: boolean }
  | { readonly verdict: "refused"; readonly refusals: readonly Refusal[] }
  /** Its key is in the books already, with this very entry. */
  | { readonly verdict: "posted"; readonly number?: number }
);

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
export function* checkDrafts(start: Books, entries: readonly DraftRows[]): Work<Draft[]> {
  const findAccounts = accountFinder(start.chart);
  const drafts: Draft[] = [];
  let books = start;
  for (const rows of entries) {
    const { command, unread } = commandOf(rows, findAccounts);
    const decision = decide(books, command, REHEARSAL);
    const [entry] = decision.ok ? entriesOf(decision.records) : [];
    if (!decision.ok || unread.length > 0) {
      const refusals = [...unread, ...withoutFollowOnRefusals(decision.ok ? [] : decision.refusals, unread)];
      drafts.push({ rows, command, verdict: "refused", refusals });
    } else if (entry) {
      books = decision.books;
      drafts.push({ rows, command, verdict: "ready", entry, isFar: isFarDate(start, entry.date) });
    } else {
      drafts.push({ rows, command, verdict: "posted", number: start.keys.get(command.key ?? "")?.entry });
    }
    yield { label: "Checking Drafts", done: drafts.length, total: entries.length };
  }
  return drafts;
}

function inDraftsWords({ code, message }: Refusal): string {
  return code === "key-reused"
    ? "Its Key belongs to another entry. If this is a new one, clear the Key cell."
    : message;
}

/** What the Status column says on each of the draft's rows. A line's own fault goes beside that line. */
export function statusesOf(draft: Draft): string[] {
  const statuses = draft.rows.map((): string[] => []);
  if (draft.verdict === "ready") {
    const warning = `. Check the date: ${longDay(draft.entry.date)} is far from your other entries.`;
    statuses[0]?.push(`Ready${draft.isFar ? warning : ""}`);
  } else if (draft.verdict === "posted") {
    statuses[0]?.push(draft.number ? `Already posted, as entry ${draft.number}` : "Repeats an entry above");
  } else {
    for (const reason of draft.refusals) {
      const line = Number(/^lines\.(\d+)/.exec(reason.field ?? "")?.[1] ?? 0);
      statuses[line]?.push(inDraftsWords(reason));
    }
    if (statuses[0]?.length === 0) statuses[0].push("Not ready: see the lines below.");
  }
  return statuses.map((sentences) => sentences.join(" "));
}
