import { moneyOf, type Books } from "../../../books/books";
import { caution, type CautionCheck } from "../../../books/caution";
import type { Entry } from "../../../books/entries/model";
import { searchByLikeness } from "../../../books/input-checks/alike";
import { REPEAT } from "../../../books/input-checks/repeated-entry";
import { longDay } from "../../../values/day";
import { isVoid, titleOf } from "../rules/lookup";
import { KINDS, type Document } from "../rules/model";

function issuedBy({ documents }: Books, entry: Entry | undefined): Document | undefined {
  const [id] = documents.byEntry.get(entry?.number ?? 0) ?? [];
  const document = id === undefined ? undefined : documents.byId.get(id);
  return document?.entry === entry?.number ? document : undefined;
}

/** All but its number, which the pane gives afresh each time, and which is in its entry's memo. */
const twinsOf = searchByLikeness((books, entry) => {
  const document = issuedBy(books, entry);
  if (!document) return undefined;
  const { kind, party, due, ref, memo, lines } = document;
  return JSON.stringify([
    kind,
    party,
    due,
    ref,
    memo,
    lines.map((line) => ({ ...line, amount: String(line.amount) })),
  ]);
});

export const repeatedDocument: CautionCheck = ({ before, after, note, entries: [entry] }) => {
  const document = note && issuedBy(after, entry);
  if (!document || !entry) return [];
  const isStanding = (other: Entry): boolean => {
    const issued = issuedBy(before, other);
    return issued !== undefined && !isVoid(before, issued);
  };
  const twin = issuedBy(before, twinsOf(before, after, entry).findLast(isStanding));
  if (!twin) return [];
  const message = `${titleOf(twin)} is also with ${twin.party}, of ${longDay(twin.date)}, and has the same lines, so ${moneyOf(after, document.total)} would be counted twice. Leave this ${KINDS[document.kind].noun} out or, if there really were two, tell them apart by the memo or reference.`;
  return [caution(REPEAT, message)];
};
