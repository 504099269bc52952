import { gather } from "../../values/lists";
import type { Day } from "../../values/day";
import type { Books } from "../books";
import type { BatchCaution } from "../caution";
import type { Accepted, Rejected } from "../decision";
import { workedMonths } from "../entries/last-posting";
import { entriesOf } from "../record";
import { ifHeld } from "../rollover/cut-over";
import { FAR_DATE, farDates } from "./far-date";

/** The decision on a new command, with whatever the core and the subjects doubt about it. */
export function withCautions(before: Books, decision: Accepted, today: Day | undefined): Accepted {
  const { books: after, records, key } = decision;
  const [first] = records;
  if (!first) return decision;
  const note = "note" in first ? first.note : undefined;
  const deed = { before, after, note, entries: entriesOf(records), key, today };
  const cautions = [
    ...farDates(before, [records], today).map(({ command, ...doubt }) => doubt),
    // A check that needs a figure from an earlier workbook can't tell, and so says nothing.
    ...gather(before.rulebook.cautions, (check) => ifHeld(() => check(deed)).answer ?? []),
  ];
  return cautions.length > 0 ? { ...decision, cautions } : decision;
}

/** A mistyped year that was reversed mustn't vouch for the same slip again. Finding out is too slow for each command. */
function withoutCancelledMonths(books: Books): Books {
  return { ...books, months: workedMonths(books) };
}

/** As much of a decision as a batch is judged by, so that a long run needn't keep every version of the books. */
export type Judged = Pick<Accepted, "ok" | "records" | "cautions"> | Rejected;

/**
 * The cautions of commands that are posted together, from the decision on each. Their dates are judged afresh as a
 * whole, since a stray date that comes first would otherwise make all the right ones look far.
 */
export function cautionsOfBatch(start: Books, decisions: readonly Judged[], today?: Day): BatchCaution[] {
  const recorded = decisions.map((decision) => (decision.ok ? decision.records : []));
  const corrected = new Set(gather(recorded, entriesOf).map(({ corrects }) => corrects));
  const cautions = farDates(withoutCancelledMonths(start), recorded, today);
  for (const [command, decision] of decisions.entries()) {
    if (!decision.ok || !decision.cautions) continue;
    const isCorrected = entriesOf(decision.records).every(({ reverses }) => corrected.has(reverses));
    for (const { unlessCorrected, ...doubt } of decision.cautions) {
      if (doubt.code !== FAR_DATE && !(unlessCorrected && isCorrected)) cautions.push({ ...doubt, command });
    }
  }
  return cautions.sort((a, b) => a.command - b.command);
}
