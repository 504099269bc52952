import { checkPostable } from "../../../books/chart/checks";
import { labelOf } from "../../../books/chart/model";
import * as field from "../../../books/fields";
import { refusal } from "../../../books/refusal";
import { defineRule, NOTHING_DUE } from "../../../books/rule";
import { feedOf, statementAccount, withFeed } from "./lookup";
import * as say from "./wording";

/** Where the fees go that a payment processor keeps from the account's lines. */
export const setBankFeeAccount = defineRule(
  "setBankFeeAccount",
  { account: field.name, feeAccount: field.name },
  (books, { account: code, feeAccount }) => {
    const account = statementAccount(books, code);
    if (Array.isArray(account)) return account;
    const fees = books.chart.get(feeAccount);
    const unfit = checkPostable(books.chart, feeAccount, "feeAccount");
    if (!fees || unfit.length > 0) return unfit;
    if (fees === account) {
      const message = `The fees come out of ${labelOf(account)}, so they can't go to it. Choose an account such as Bank fees.`;
      return [refusal("bad-field", message, "feeAccount")];
    }
    if (feedOf(books, code).feeAccount === feeAccount) return NOTHING_DUE;
    return {
      sentence: say.feesChosen(books, { account, fees }),
      apply: (now) => withFeed(now, code, { feeAccount }),
    };
  },
  { since: 2 },
);
