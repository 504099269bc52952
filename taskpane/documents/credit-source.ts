import type { Books } from "../../src/api";
import { counterpartsOf, documentsOf, KINDS, type Document } from "../../src/subjects/documents/api";

/** "Against invoice 1002." */
export function noteAgainst({ kind, id }: Document): string {
  return `Against ${KINDS[kind].noun} ${id}.`;
}

function isAgainst(credit: Document, document: Document): boolean {
  return credit.memo?.includes(noteAgainst(document)) ?? false;
}

/**
 * What Apply starts out at: the one that a credit was made from, or else the only choice. Where there is
 * doubt there is none, and the user chooses.
 */
export function likelyCounterpart(books: Books, document: Document): Document | undefined {
  const { role, isCredit } = KINDS[document.kind];
  const others = counterpartsOf(books, document);
  const paired = others.filter((other) =>
    isCredit ? isAgainst(document, other) : isAgainst(other, document),
  );
  const isForAnother = isCredit && documentsOf(books, role).some((other) => isAgainst(document, other));
  const [only, second] = paired.length > 0 || isForAnother ? paired : others;
  return second ? undefined : only;
}
