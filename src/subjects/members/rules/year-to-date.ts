import * as v from "valibot";
import { sameIgnoringCase } from "../../../values/text";
import { AmountReader } from "../../../books/entries/amounts";
import * as field from "../../../books/fields";
import { refusal } from "../../../books/refusal";
import { defineRule } from "../../../books/rule";
import { holdersOf, type YearToDate } from "./model";
import * as say from "./wording";

const amount = v.optional(field.decimal, "0");

/** Posts nothing: it explains a part of the opening balances. A later record replaces it. */
export const setMemberYearToDate = defineRule(
  "setMemberYearToDate",
  {
    member: field.name,
    contributedCash: amount,
    contributedProperty: amount,
    distributions: amount,
    netIncome: amount,
    guaranteedPayments: v.optional(field.decimal),
  },
  (books, command) => {
    const holder = holdersOf(books.members).find(({ name }) => sameIgnoringCase(name, command.member));
    const capital = holder?.capital.at(-1);
    if (!holder || capital === undefined) {
      const message = `${command.member} isn't a member. Check the spelling, or add them under Members.`;
      return [refusal("unknown-member", message, "member")];
    }
    const amounts = new AmountReader(books);
    const { guaranteedPayments: guaranteed } = command;
    const yearToDate: YearToDate = {
      contributedCash: amounts.zeroOrMore(command.contributedCash, "contributedCash"),
      contributedProperty: amounts.zeroOrMore(command.contributedProperty, "contributedProperty"),
      distributions: amounts.zeroOrMore(command.distributions, "distributions"),
      netIncome: amounts.signed(command.netIncome, "netIncome"),
      guaranteedPayments:
        guaranteed === undefined ? undefined : amounts.zeroOrMore(guaranteed, "guaranteedPayments"),
    };
    if (amounts.refusals.length > 0) return amounts.refusals;
    return {
      sentence: say.yearToDateSet(books, holder),
      apply: (now) => ({
        ...now,
        members: { ...now.members, yearToDate: now.members.yearToDate.set(capital, yearToDate) },
      }),
    };
  },
);
