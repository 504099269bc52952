import * as v from "valibot";
import * as field from "../../../books/fields";
import { refusal } from "../../../books/refusal";
import { defineRule, NOTHING_DUE } from "../../../books/rule";
import { checkBankLines } from "./commands";
import { markOfKey } from "./line-key";
import { feedOf, statementAccount, withFeed } from "./lookup";
import * as say from "./wording";

/** Records that lines of a bank's file don't belong in the books, so that no later file brings them in. */
export const skipBankLines = defineRule(
  "skipBankLines",
  { account: field.name, bankLines: v.array(field.name) },
  (books, { account: code, bankLines }) => {
    const account = statementAccount(books, code);
    if (Array.isArray(account)) return account;
    if (bankLines.length === 0) return NOTHING_DUE;
    const refusals = checkBankLines(books, account, bankLines, "bankLines");
    if (refusals.length > 0) return refusals;
    return {
      sentence: say.skipped(books, { lines: bankLines.length, account }),
      apply: (now) => withFeed(now, code, { skipped: feedOf(now, code).skipped.union(bankLines) }),
    };
  },
  { since: 2 },
);

export const restoreBankLine = defineRule(
  "restoreBankLine",
  { account: field.name, bankLine: field.name },
  (books, { account, bankLine }) => {
    const { skipped } = feedOf(books, account);
    const mark = markOfKey(bankLine);
    if (!mark || !skipped.has(bankLine)) {
      const message = "That bank line wasn't skipped. Choose one of the skipped lines under Bank files.";
      return [refusal("no-match", message, "bankLine")];
    }
    return {
      sentence: say.restored(books, mark),
      apply: (now) => withFeed(now, account, { skipped: skipped.delete(bankLine) }),
    };
  },
  { since: 2 },
);
