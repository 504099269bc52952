import * as v from "valibot";
import { compareDays } from "../../../values/day";
import { AmountReader } from "../../../books/entries/amounts";
import * as field from "../../../books/fields";
import { refusal } from "../../../books/refusal";
import { isCarrying } from "../../../books/rollover/model";
import { defineRule, NOTHING_DUE } from "../../../books/rule";
import { lastFour, partyName, partyText } from "../../parties/rules/fields";
import { findParty, unknownParty } from "../../parties/rules/lookup";
import { changingPayee, payeeOf, startWithinYear } from "./lookup";
import { CLASSIFICATIONS, DECISIONS, TIN_TYPES } from "./model";
import * as say from "./wording";

/** A second decision from the same day replaces the first. */
export const decide1099 = defineRule(
  "decide1099",
  { party: field.name, from: field.day, decision: v.picklist(DECISIONS), reason: v.optional(partyText) },
  (books, { party: name, ...decided }) => {
    const party = findParty(books, name);
    if (!party) return [unknownParty(name, "party")];
    const others = payeeOf(books, party).decisions.filter(({ from }) => from !== decided.from);
    const decisions = [...others, decided].sort((a, b) => compareDays(a.from, b.from));
    return {
      sentence: say.decided(books, { ...decided, party }),
      apply: changingPayee(party, { decisions }),
    };
  },
);

export const recordW9 = defineRule(
  "recordW9",
  {
    party: field.name,
    received: field.day,
    legalName: v.optional(partyName),
    classification: v.picklist(CLASSIFICATIONS),
    tinType: v.picklist(TIN_TYPES),
    last4: lastFour,
  },
  (books, { party: name, ...w9 }) => {
    const party = findParty(books, name);
    if (!party) return [unknownParty(name, "party")];
    return {
      sentence: say.w9Recorded(books, { party, received: w9.received }),
      apply: changingPayee(party, { w9 }),
    };
  },
);

export const withdrawW9 = defineRule("withdrawW9", { party: field.name }, (books, { party: name }) => {
  const party = findParty(books, name);
  if (!party) return [unknownParty(name, "party")];
  if (!payeeOf(books, party).w9) return NOTHING_DUE;
  return { sentence: say.w9Withdrawn(books, party), apply: changingPayee(party, { w9: undefined }) };
});

const A_YEAR = "must be a year, such as 2028.";

export const set1099Threshold = defineRule(
  "set1099Threshold",
  {
    year: v.pipe(v.number(), v.integer(A_YEAR), v.minValue(1900, A_YEAR), v.maxValue(9999, A_YEAR)),
    amount: field.decimal,
    source: field.optionalMemo,
  },
  (books, { year, amount: text }) => {
    const amounts = new AmountReader(books);
    const amount = amounts.positive(text, "amount");
    if (amounts.refusals.length > 0) return amounts.refusals;
    const thresholds = books.payees.thresholds.set(year, amount);
    return {
      sentence: say.thresholdSet(books, { year, amount }),
      apply: (now) => ({ ...now, payees: { ...now.payees, thresholds } }),
    };
  },
);

export const setPayeeYearToDate = defineRule(
  "setPayeeYearToDate",
  { party: field.name, paid: field.decimal, card: v.optional(field.decimal) },
  (books, command) => {
    const party = findParty(books, command.party);
    if (!party) return [unknownParty(command.party, "party")];
    const amounts = new AmountReader(books);
    const paid = amounts.zeroOrMore(command.paid, "paid");
    const card = amounts.zeroOrMore(command.card ?? "0", "card");
    if (!startWithinYear(books) && !isCarrying(books.rollover)) {
      const message =
        "These books have no opening balances dated within a year, so there is no earlier part of it to add. Post the opening balances first.";
      amounts.refuse(refusal("no-opening", message));
    }
    if (amounts.refusals.length > 0) return amounts.refusals;
    return {
      sentence: say.yearToDateSet(books, { party, paid, card }),
      apply: changingPayee(party, { yearToDate: { paid, card } }),
    };
  },
);
