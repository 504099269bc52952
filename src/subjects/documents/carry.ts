import type { Books } from "../../books/books";
import type { Day } from "../../values/day";
import { isFields } from "../../values/json";
import { latestOfEach, whole, type Carry, type Item, type Treatment } from "../carry";
import { listedItems } from "./cash-basis/open-items";
import { documentOf, openAmount, titleOf } from "./rules/lookup";

const itemOf = (id: unknown): Item => `document:${String(id)}`;

const ISSUING = whole(({ id }) => [itemOf(id)]);
const WITH_ITS_DOCUMENT = whole(({ document }) => [itemOf(document)]);

/** The list is given again with only the items that are carried. */
const LISTING: Treatment = {
  carry(past, carrier) {
    const listed: unknown[] = Array.isArray(past.command.items) ? past.command.items : [];
    const items = listed.filter((item) => isFields(item) && carrier.isCarried(itemOf(item.id)));
    if (items.length > 0) carrier.giveWhole(past, { items });
    else carrier.giveParts(past);
  },
};

/** The latest of each kind goes too, so that its numbering and its control account go on. */
function inPlay(books: Books, through: Day): Item[] {
  const all = [...books.documents.byId.values()];
  const open = all.filter(
    (each) => openAmount(books, each, through) !== 0n || (each.listedOn ?? "") > through,
  );
  const documents = [...open, ...latestOfEach(all, ({ kind }) => kind)].map(({ id }) => itemOf(id));
  // Only its entry shows that a listed credit is a prepayment, which the cash basis must go on knowing.
  const prepayments = listedItems(books).flatMap(({ item, prepaidBy }) =>
    prepaidBy && open.includes(item) ? prepaidBy.number : [],
  );
  return [...documents, ...prepayments];
}

export const carry: Carry = {
  commands: {
    invoice: ISSUING,
    bill: ISSUING,
    creditNote: ISSUING,
    vendorCredit: ISSUING,
    pay: WITH_ITS_DOCUMENT,
    writeOff: WITH_ITS_DOCUMENT,
    applyCredit: whole(({ document, credit }) => [itemOf(document), itemOf(credit)]),
    listOpenItems: LISTING,
    unlistOpenItem: WITH_ITS_DOCUMENT,
  },
  inPlay,
  tiesOf(books, entry) {
    const document = documentOf(books, entry);
    return document ? [itemOf(document.id)] : [];
  },
  figuresOn: (books, day) =>
    [...books.documents.byId.values()].map((each) => [titleOf(each), openAmount(books, each, day)]),
};
