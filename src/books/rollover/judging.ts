import type { Books } from "../books";
import type { Decision } from "../decision";
import type { Format } from "../formats";
import { carriedPartOf, ifHeld } from "./cut-over";
import { isCarrying } from "./model";

/**
 * From format 2, a command whose rule asks for a figure from before the cut-over is refused. Format 1 took
 * such a figure as it came, and the records being carried are themselves from those days.
 */
export function judgeAtCutOver(books: Books, format: Format, judge: (books: Books) => Decision): Decision {
  if (!books.rollover.carried) return judge(books);
  if (format >= 2 && !isCarrying(books.rollover)) {
    const { answer, whyNot } = ifHeld(() => judge(books));
    return whyNot ? { ok: false, refusals: [whyNot] } : answer;
  }
  const decision = judge(carriedPartOf(books));
  if (!decision.ok) return decision;
  const { showsCarriedPart, ...after } = decision.books;
  return { ...decision, books: decision.records.length > 0 ? after : books };
}
