import * as v from "valibot";
import { partsOf, type Day } from "../../../values/day";
import type { Books } from "../../../books/books";
import { AmountReader } from "../../../books/entries/amounts";
import * as field from "../../../books/fields";
import { refusal } from "../../../books/refusal";
import { cutOverOf } from "../../../books/rollover/model";
import { defineRule } from "../../../books/rule";
import { findParty, unknownParty } from "../../parties/rules/lookup";
import { changingPayee } from "./lookup";
import * as say from "./wording";

/**
 * A roll-forward of format 1 didn't carry what owners had paid to payees. This is its cut-over, when that falls
 * within a calendar year, whose forms may then be short.
 */
export function ownersPaymentsLeftAt({ rollover }: Books): Day | undefined {
  const day = rollover.carried?.format === 1 ? cutOverOf(rollover) : undefined;
  return day && (partsOf(day).month > 1 || partsOf(day).day > 1) ? day : undefined;
}

export const setPaymentsLeftBehind = defineRule(
  "setPaymentsLeftBehind",
  { party: field.name, paid: field.decimal, card: v.optional(field.decimal) },
  (books, command) => {
    const party = findParty(books, command.party);
    if (!party) return [unknownParty(command.party, "party")];
    const amounts = new AmountReader(books);
    const paid = amounts.zeroOrMore(command.paid, "paid");
    const card = amounts.zeroOrMore(command.card ?? "0", "card");
    if (!ownersPaymentsLeftAt(books)) {
      const message = "No roll-forward left a payment of these books behind, so there is nothing to record.";
      amounts.refuse(refusal("not-carried", message));
    }
    if (amounts.refusals.length > 0) return amounts.refusals;
    return {
      sentence: say.leftBehindSet(books, { party, paid, card }),
      apply: changingPayee(party, { leftBehind: { paid, card } }),
    };
  },
  { since: 2 },
);
