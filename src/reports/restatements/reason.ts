import type { Books } from "../../books/books";
import { decide } from "../../books/decide";
import { REHEARSAL } from "../../books/stamp";
import type { Change } from "../../books/trail/model";
import { changesBetween } from "./find";

function takesReason({ sentence, reaches, renamed }: Change): boolean {
  return sentence !== undefined && (reaches.length > 0 || renamed?.namesake !== undefined);
}

/** The places of the commands that may restate, and that have a record of their own to say why in. */
export function placesForReason(start: Books, commands: readonly unknown[]): number[] {
  let books = start;
  return commands.flatMap((command, place) => {
    const [before, decision] = [books, decide(books, command, REHEARSAL)];
    if (decision.ok) books = decision.books;
    return changesBetween(before, books).some(takesReason) ? [place] : [];
  });
}
