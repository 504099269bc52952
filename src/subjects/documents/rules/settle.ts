import * as v from "valibot";
import { longDay, type Day } from "../../../values/day";
import type { Money } from "../../../values/money";
import { moneyOf, type Books } from "../../../books/books";
import { dimensionsField } from "../../../books/dimensions/field";
import { checkChosen } from "../../../books/dimensions/inherited";
import { AmountReader } from "../../../books/entries/amounts";
import type { NewEntry } from "../../../books/entries/model";
import * as field from "../../../books/fields";
import { checkOpenDay } from "../../../books/periods/checks";
import { refusal, type Refusal } from "../../../books/refusal";
import { defineRule, type CommandOf, type PlannedEntry } from "../../../books/rule";
import { checkMethod } from "../../parties/rules/checks";
import { checkOpposite } from "./control";
import {
  discountLeft,
  isVoid,
  mentionOf,
  originOf,
  partyNameOf,
  roomOn,
  titleOf,
  unknownDocument,
} from "./lookup";
import { KINDS, type Document } from "./model";
import { applyingLines, settlingLines } from "./settling-lines";
import { withSettlement } from "./store";
import * as say from "./wording";

/** Nothing settles a document before its date, or by more than is open on it. */
function checkRoom(books: Books, document: Document, date: Day, amount: Money, at = "document"): Refusal[] {
  if (isVoid(books, document)) {
    return [refusal("void-document", `${titleOf(document)} is void. Choose another.`, at)];
  }
  const start = document.listedOn ?? document.date;
  if (date < start) {
    const message = `${titleOf(document)} is in the books from ${longDay(start)}, and can't be settled earlier. Correct the date. Record money paid in advance as a credit, with the bank account on its line, and apply it later.`;
    return [refusal("before-document", message, "date")];
  }
  const room = roomOn(books, document, date);
  if (amount <= room) return [];
  const message =
    room === 0n
      ? `Nothing is open on ${mentionOf(document)} from ${longDay(date)} on. Check the date, and what already settled it.`
      : `${moneyOf(books, amount)} is more than the ${moneyOf(books, room)} open on ${mentionOf(document)}. Lower the amount, and record any excess as a credit, with the bank account on its line.`;
  return [refusal("overpaid", message, "amount")];
}

function entryOf(books: Books, settling: say.Settling, entry: Omit<NewEntry, "memo">): PlannedEntry {
  const { document } = settling;
  const party = partyNameOf(books, document);
  return {
    ...entry,
    memo: say.settlementMemo(books, { ...settling, party }),
    party,
    origin: originOf(document.id),
  };
}

const SETTLING = {
  document: field.name,
  date: field.day,
  amount: field.decimal,
  /** Tags to add to those that the entry takes from the document. */
  dimensions: dimensionsField,
};

const PAYING = {
  ...SETTLING,
  account: field.name,
  method: field.optionalName,
  /** The check's number, or the like. */
  ref: field.optionalName,
  discount: v.optional(field.decimal),
  discountAccount: field.optionalName,
  /** Why a discount is allowed after its last day. */
  reason: field.optionalMemo,
};

function holdsMoney(books: Books, code: string): boolean {
  const account = books.chart.get(code);
  return account?.flow === "cash" || account?.card === true;
}

function checkDiscountAccount(books: Books, { control }: Document, code: string | undefined): Refusal[] {
  if (code === undefined) return [];
  if (!holdsMoney(books, code)) return checkOpposite(books, control, code, "discountAccount");
  const message = "A discount moves no money. Choose an account such as Discounts, or leave it out.";
  return [refusal("account-type", message, "discountAccount")];
}

/** Law 33. */
function checkDiscount(
  books: Books,
  document: Document,
  discount: Money,
  { date, discountAccount, reason }: CommandOf<typeof PAYING>,
): Refusal[] {
  if (discount === 0n) return [];
  if (!document.offer) {
    const message = `The terms of ${mentionOf(document)} give no discount. Record what was paid, and write off the rest.`;
    return [refusal("no-discount", message, "discount")];
  }
  const refusals = checkDiscountAccount(books, document, discountAccount);
  const left = discountLeft(books, document);
  if (discount > left) {
    const message = `${document.terms} allows at most ${moneyOf(books, left)}${left < document.offer.most ? " more" : ""} off ${mentionOf(document)}. Lower the discount, and write off any difference.`;
    refusals.push(refusal("discount-too-large", message, "discount"));
  }
  if (date > document.offer.through && !reason?.trim()) {
    const message = `The discount ended on ${longDay(document.offer.through)}. Give a reason for allowing it late, or leave it out.`;
    refusals.push(refusal("discount-late", message, "reason"));
  }
  return refusals;
}

/** `amount` is the money that moved, and a discount settles more on top of it. To pay a credit is to refund it. */
export const pay = defineRule("pay", PAYING, (books, command, ifNew) => {
  const { date, account, method, ref, dimensions } = command;
  const document = books.documents.byId.get(command.document);
  if (!document) return [unknownDocument(command.document, "document")];
  const amounts = new AmountReader(books);
  const amount = amounts.positive(command.amount, "amount");
  const discount = amounts.zeroOrMore(command.discount ?? "0", "discount");
  const refusals = [
    ...amounts.refusals,
    ...checkOpenDay(books.periods, date, "date"),
    ...checkRoom(books, document, date, amount + discount),
    ...checkOpposite(books, document.control, account, "account", "asset", "liability", "equity"),
    ...checkMethod(books, method),
    ...checkDiscount(books, document, discount, command),
    ...checkChosen(books, dimensions, "dimensions", ifNew),
  ];
  if (refusals.length > 0) return refusals;
  const settling = { document, by: "payment", amount } as const;
  const lines = settlingLines(books, document, { ...command, amount, discount });
  return {
    sentence: say.settled(books, settling),
    effects: [{ entry: entryOf(books, settling, { date, lines, method, ref }) }],
    apply: (now) => withSettlement(now, document, { kind: "payment", amount: amount + discount, discount }),
  };
});

function checkNotMoney(books: Books, code: string): Refusal[] {
  if (!holdsMoney(books, code)) return [];
  const message = "A write-off moves no money. Choose an account such as Bad debts, or record a payment.";
  return [refusal("account-type", message, "account")];
}

export const writeOff = defineRule(
  "writeOff",
  { ...SETTLING, account: field.name },
  (books, command, ifNew) => {
    const { date, account, dimensions } = command;
    const document = books.documents.byId.get(command.document);
    if (!document) return [unknownDocument(command.document, "document")];
    const amounts = new AmountReader(books);
    const amount = amounts.positive(command.amount, "amount");
    const refusals = [
      ...amounts.refusals,
      ...checkOpenDay(books.periods, date, "date"),
      ...checkRoom(books, document, date, amount),
      ...checkOpposite(books, document.control, account, "account"),
      ...checkNotMoney(books, account),
      ...checkChosen(books, dimensions, "dimensions", ifNew),
    ];
    if (refusals.length > 0) return refusals;
    const settling = { document, by: "writeOff", amount } as const;
    const lines = settlingLines(books, document, { account, amount, dimensions });
    return {
      sentence: say.settled(books, settling),
      effects: [{ entry: entryOf(books, settling, { date, lines }) }],
      apply: (now) => withSettlement(now, document, { kind: "writeOff", amount }),
    };
  },
);

function checkPair(books: Books, credit: Document, document: Document): Refusal[] {
  const [given, taken] = [KINDS[credit.kind], KINDS[document.kind]];
  if (!given.isCredit) {
    const message = `${titleOf(credit)} isn't a credit. Choose a credit note or a vendor credit.`;
    return [refusal("wrong-document", message, "credit")];
  }
  const party = partyNameOf(books, credit);
  if (!taken.isCredit && taken.role === given.role && partyNameOf(books, document) === party) return [];
  const message = `${titleOf(credit)} can only go against ${given.role === "receivables" ? "an invoice to" : "a bill from"} ${party}. Choose one of those.`;
  return [refusal("wrong-document", message, "document")];
}

/** It posts an entry within the control account, so that it is dated, locked and reversed as a payment is. */
export const applyCredit = defineRule(
  "applyCredit",
  { ...SETTLING, credit: field.name },
  (books, command, ifNew) => {
    const { date, dimensions } = command;
    const [credit, document] = [command.credit, command.document].map((id) => books.documents.byId.get(id));
    if (!credit) return [unknownDocument(command.credit, "credit")];
    if (!document) return [unknownDocument(command.document, "document")];
    const mismatch = checkPair(books, credit, document);
    if (mismatch.length > 0) return mismatch;
    const amounts = new AmountReader(books);
    const amount = amounts.positive(command.amount, "amount");
    const refusals = [
      ...amounts.refusals,
      ...checkOpenDay(books.periods, date, "date"),
      ...checkRoom(books, credit, date, amount, "credit"),
      ...checkRoom(books, document, date, amount),
      ...checkChosen(books, dimensions, "dimensions", ifNew),
    ];
    if (refusals.length > 0) return refusals;
    const settling = { document, by: credit, amount };
    const lines = applyingLines(books, credit, document, amount, dimensions);
    const settle = (now: Books, one: Document, other: Document): Books =>
      withSettlement(now, one, { kind: "credit", amount, other: other.id });
    return {
      sentence: say.settled(books, settling),
      effects: [{ entry: entryOf(books, settling, { date, lines }) }],
      apply: (now) => settle(settle(now, document, credit), credit, document),
    };
  },
);
