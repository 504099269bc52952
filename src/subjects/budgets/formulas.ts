import { optionalText } from "../../formulas/arguments";
import { areDebitNormal } from "../../formulas/balances";
import { booksOf } from "../../formulas/context";
import type { Formula } from "../../formulas/formula";
import { answerEach } from "../../formulas/questions";
import { amountCell } from "../../formulas/results";
import { sum } from "../../kernel/balance";
import { budgetOf } from "./amounts";
import { findBudget } from "./lookup";

export const budget: Formula = {
  compute(context, [account, from, to, name, filter]) {
    const books = booksOf(context);
    const { version } = findBudget(books, optionalText(name, "name"));
    return answerEach(books, { account, from, to, filter }, context.dateSystem, ({ accounts, scope }) => {
      areDebitNormal(accounts);
      return amountCell(books, sum(accounts.map((each) => budgetOf(books, version, each, scope))));
    });
  },
};
