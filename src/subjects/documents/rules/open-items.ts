import { List } from "immutable";
import * as v from "valibot";
import { sum } from "../../../kernel/balance";
import { longDay, type Day } from "../../../values/day";
import type { Money } from "../../../values/money";
import { moneyOf, type Books } from "../../../books/books";
import { roleAccount } from "../../../books/chart/roles";
import { checkDimensions } from "../../../books/dimensions/checks";
import { dimensionsField } from "../../../books/dimensions/field";
import { AmountReader } from "../../../books/entries/amounts";
import { MOST_LINES } from "../../../books/entries/checks";
import * as field from "../../../books/fields";
import { refusal, type Refusal } from "../../../books/refusal";
import { isCarrying } from "../../../books/rollover/model";
import { defineRule } from "../../../books/rule";
import { checkParty } from "../../parties/rules/checks";
import { checkOpposite, ensureControl } from "./control";
import { timingOf } from "./due";
import { checkNumberIsFree } from "./issue";
import { partyNameOf, standingSettlements, titleOf, unknownDocument } from "./lookup";
import { CONTROL_ROLES, KINDS, kindIn, type ControlRole, type Document } from "./model";
import { changeDocuments, withDocument } from "./store";
import { unappliedOn } from "./unapplied";
import * as say from "./wording";

const givenItem = v.strictObject({
  id: field.name,
  party: field.name,
  date: field.day,
  due: v.optional(field.day),
  /** What was still open. Negative for a credit. */
  amount: field.decimal,
  /** Where it was booked, and so where the cash basis counts it once it is paid. */
  account: field.name,
  /** Those of its amount in the control account, which its payment then takes. */
  dimensions: dimensionsField,
});

type GivenItem = v.InferOutput<typeof givenItem>;

/** The refusals' fields are the item's own. */
function readItem(books: Books, role: ControlRole, asOf: Day, item: GivenItem): Document | Refusal[] {
  const { id, date, due = date, account, dimensions } = item;
  const control = roleAccount(books, role);
  const amounts = new AmountReader(books);
  const total = amounts.positive(item.amount.replace(/^-/, ""), "amount");
  const timing = timingOf({ date, due }, total);
  const refusals = [
    ...checkNumberIsFree(books, id),
    ...checkParty(books, item.party, "party"),
    ...("code" in timing ? [timing] : []),
    ...amounts.refusals,
    ...checkOpposite(books, control, account, "account"),
    ...checkDimensions(books, dimensions, "dimensions"),
  ];
  if (date > asOf) {
    const message = `${id} is dated after ${longDay(asOf)}, so it wasn't open then. Correct the date, or list the items as of a later day.`;
    refusals.push(refusal("bad-date", message, "date"));
  }
  if (refusals.length > 0) return refusals;
  const kind = kindIn(role, item.amount.startsWith("-"));
  const [party, lines] = [partyNameOf(books, item), [{ account, amount: total, dimensions }]];
  return { id, kind, party, date, due, lines, total, control, listedOn: asOf, settlements: List() };
}

function checkCovered(books: Books, role: ControlRole, asOf: Day, listed: Money): Refusal[] {
  // The balance that covers carried items may be brought forward after them.
  if (isCarrying(books.rollover)) return [];
  const [then, now] = [unappliedOn(books, role, asOf), unappliedOn(books, role)];
  if (listed <= 0n || (listed <= then && listed <= now)) return [];
  const [held, when] = listed > then ? [then, `on ${longDay(asOf)}`] : [now, "after later postings"];
  const message = `These items come to ${moneyOf(books, listed)}, but account ${roleAccount(books, role)} has only ${moneyOf(books, held)} that isn't listed yet ${when}. Check the amounts and the day, and include any credits.`;
  return [refusal("more-than-unapplied", message, "items")];
}

/** Names the documents behind a balance that the control account already has, and so posts nothing. */
export const listOpenItems = defineRule(
  "listOpenItems",
  {
    role: v.picklist(CONTROL_ROLES),
    asOf: field.day,
    items: v.pipe(
      v.array(givenItem),
      v.nonEmpty("are missing. Add at least one."),
      v.maxLength(MOST_LINES, `can be at most ${MOST_LINES} at a time. List the rest afterwards.`),
    ),
  },
  (books, { role, asOf, items }) => {
    const documents: Document[] = [];
    const refusals: Refusal[] = [];
    let withEarlier = books;
    for (const [index, item] of items.entries()) {
      const read = readItem(withEarlier, role, asOf, item);
      if (Array.isArray(read)) {
        refusals.push(...read.map((reason) => ({ ...reason, field: `items.${index}.${reason.field}` })));
        continue;
      }
      documents.push(read);
      withEarlier = withDocument(withEarlier, read);
    }
    if (refusals.length > 0) return refusals;
    const listed = sum(documents.map(({ kind, total }) => (KINDS[kind].isCredit ? -total : total)));
    const uncovered = checkCovered(books, role, asOf, listed);
    if (uncovered.length > 0) return uncovered;
    return {
      sentence: say.listed(books, { items: items.length, role, asOf, total: listed }),
      effects: ensureControl(books, role),
      apply: (now) => documents.reduce(withDocument, now),
    };
  },
);

/** An item that was never settled goes altogether, which frees its number. Any other stays, as void. */
function withoutItem(books: Books, item: Document): Books {
  const { byId, controls } = books.documents;
  if (!item.settlements.isEmpty()) {
    return changeDocuments(books, { byId: byId.set(item.id, { ...item, listedOn: undefined }) });
  }
  const rest = byId.delete(item.id);
  const isStillControlled = rest.some(({ control }) => control === item.control);
  return changeDocuments(books, {
    byId: rest,
    controls: isStillControlled ? controls : controls.delete(item.control),
  });
}

export const unlistOpenItem = defineRule("unlistOpenItem", { document: field.name }, (books, command) => {
  const item = books.documents.byId.get(command.document);
  if (!item) return [unknownDocument(command.document, "document")];
  if (item.listedOn === undefined) {
    const message = `${titleOf(item)} isn't on the list of open items. To void a posted one, reverse its entry.`;
    return [refusal("wrong-document", message, "document")];
  }
  const [standing] = standingSettlements(books, item);
  if (standing) {
    const message = `${titleOf(item)} has been settled in whole or in part. Reverse entry ${standing.entry} first.`;
    return [refusal("document-settled", message, "document")];
  }
  return {
    sentence: say.unlisted(books, item),
    apply: (now) => withoutItem(now, item),
  };
});
