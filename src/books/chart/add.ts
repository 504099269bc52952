import * as v from "valibot";
import { withAccounts } from "../books";
import * as field from "../fields";
import { refusal } from "../refusal";
import { defineRule, NOTHING_DUE } from "../rule";
import { checkAccount, unknownAccount } from "./checks";
import { flowField, sectionField } from "./fields";
import { ACCOUNT_TYPES, type Account } from "./model";
import * as say from "./wording";

export const addAccount = defineRule(
  "addAccount",
  {
    code: field.name,
    name: field.name,
    type: v.picklist(ACCOUNT_TYPES),
    parent: field.optionalName,
    header: field.flag,
    section: v.optional(sectionField),
    flow: v.optional(flowField),
    card: field.flag,
    taxLine: field.optionalName,
  },
  (books, { header = false, card = false, ...given }) => {
    const { chart } = books;
    const holder = chart.get(given.code);
    if (holder) {
      const message = `The code ${holder.code} already belongs to “${holder.name}”. Choose another code.`;
      return [refusal("duplicate", message, "code")];
    }
    const account: Account = { ...given, id: chart.size + 1, header, card, active: true };
    const refusals = checkAccount(chart, account);
    if (refusals.length > 0) return refusals;
    return {
      sentence: say.added(books, account),
      attest: () => ({ id: account.id }),
      apply: (now) => withAccounts(now, [account]),
    };
  },
);

export const renameAccount = defineRule(
  "renameAccount",
  { code: field.name, name: field.name },
  (books, { code, name }) => {
    const { chart } = books;
    const account = chart.get(code);
    if (!account) return [unknownAccount(code, "code")];
    if (account.name === name) return NOTHING_DUE;
    const renamed = { ...account, name };
    const refusals = checkAccount(chart, renamed);
    if (refusals.length > 0) return refusals;
    return {
      sentence: say.renamed(books, { account, name }),
      apply: (now) => withAccounts(now, [renamed]),
    };
  },
);
