import { moneyOf, type Books } from "../../../books/books";
import { caution, type CautionCheck, type Deed } from "../../../books/caution";
import type { Entry } from "../../../books/entries/model";
import { ANY_TIME, searchByLikeness } from "../../../books/input-checks/alike";
import { areTaggedApart } from "../../../books/input-checks/effect";
import { REPEAT } from "../../../books/input-checks/repeated-entry";
import { longDay } from "../../../values/day";
import { findParty } from "../../parties/rules/lookup";
import { isVoid, titleOf } from "../rules/lookup";
import { KINDS, type Document } from "../rules/model";

export function issuedBy({ documents }: Books, entry: Entry | undefined): Document | undefined {
  const [id] = documents.byEntry.get(entry?.number ?? 0) ?? [];
  const document = id === undefined ? undefined : documents.byId.get(id);
  return document?.entry === entry?.number ? document : undefined;
}

/** All but its number, which the pane gives afresh each time, and which is in its entry's memo. */
const withSameContent = searchByLikeness((books, entry) => {
  const document = issuedBy(books, entry);
  if (!document) return undefined;
  const { kind, party, due, ref, memo, lines } = document;
  return JSON.stringify([
    kind,
    party,
    due,
    ref,
    memo,
    lines.map((line) => ({ ...line, amount: String(line.amount), dimensions: undefined })),
  ]);
});

const twinsOf: typeof withSameContent = (before, after, entry) =>
  withSameContent(before, after, entry).filter((twin) => !areTaggedApart(after, entry, twin));

/** The document that the command issues, and the last one like it that isn't void. */
function twinsIn(
  { before, after, note, entries: [entry] }: Deed,
  search: typeof twinsOf,
): [document: Document, twin: Document] | undefined {
  const document = note && issuedBy(after, entry);
  if (!document || !entry) return undefined;
  const alike = search(before, after, entry).flatMap((other) => issuedBy(before, other) ?? []);
  const twin = alike.findLast((other) => !isVoid(before, other));
  return twin && [document, twin];
}

export const repeatedDocument: CautionCheck = (deed) => {
  const { after } = deed;
  const [document, twin] = twinsIn(deed, twinsOf) ?? [];
  if (!document || !twin) return [];
  const message = `${titleOf(twin)} is also with ${twin.party}, of ${longDay(twin.date)}, and has the same lines, so ${moneyOf(after, document.total)} would be counted twice. Leave this ${KINDS[document.kind].noun} out or, if there really were two, tell them apart by the memo or reference.`;
  return [caution(REPEAT, message)];
};

/** "A-077", "#a77" and "Inv. A 77" are one number, as different people copy it. */
function gistOf(ref: string): string {
  return ref
    .toLowerCase()
    .replace(/^(invoice|inv|no)(?!\p{L})/u, "")
    .replace(/(^|\D)0+(?=\d)/g, "$1")
    .replace(/[^\p{L}\p{N}]/gu, "");
}

const numberedAlike = searchByLikeness((books, entry) => {
  const document = issuedBy(books, entry);
  if (document?.ref === undefined || KINDS[document.kind].role !== "payables") return undefined;
  return `${document.kind}\t${findParty(books, document.party)?.id}\t${gistOf(document.ref)}`;
}, ANY_TIME);

/** A bill with the very same number is refused. */
export const repeatedNumber: CautionCheck = (deed) => {
  const [document, twin] = twinsIn(deed, numberedAlike) ?? [];
  if (!document || !twin || twinsIn(deed, twinsOf)) return [];
  const message = `${titleOf(twin)}, of ${longDay(twin.date)}, is also from ${document.party}, with the number ${twin.ref}. If ${document.ref} is the same ${KINDS[document.kind].noun}, ${moneyOf(deed.after, document.total)} would be counted twice. Compare the two, and leave this one out if so.`;
  return [caution(REPEAT, message, "ref")];
};
