import * as v from "valibot";
import { canonicalJson } from "../../../values/json";
import type { Books } from "../../../books/books";
import { checkPostable } from "../../../books/chart/checks";
import * as field from "../../../books/fields";
import { refusal, type Refusal } from "../../../books/refusal";
import { defineRule, NOTHING_DUE } from "../../../books/rule";
import { lastFour, partyName } from "./fields";
import { findMethod, nameKey, unknownMethod } from "./lookup";
import { METHOD_KINDS, type Method } from "./model";
import * as say from "./wording";

const kind = v.picklist(METHOD_KINDS);

function withMethod(books: Books, method: Method): Books {
  const methods = books.parties.methods.set(nameKey(method.name), method);
  return { ...books, parties: { ...books.parties, methods } };
}

/** Equity will do, since what a member pays for the company may be credited to their capital. */
function checkAccount(books: Books, code: string): Refusal[] {
  return checkPostable(books.chart, code, "account", "asset", "liability", "equity");
}

export const addMethod = defineRule(
  "addMethod",
  { name: partyName, kind, account: field.name, last4: v.optional(lastFour) },
  (books, command) => {
    const refusals = checkAccount(books, command.account);
    const holder = findMethod(books, command.name);
    if (holder) {
      const message = `There is already a payment method named “${holder.name}”. Choose another name.`;
      refusals.push(refusal("duplicate", message, "name"));
    }
    if (refusals.length > 0) return refusals;
    return {
      sentence: say.methodAdded(books, command),
      apply: (now) => withMethod(now, { ...command, active: true }),
    };
  },
);

export const updateMethod = defineRule(
  "updateMethod",
  {
    name: field.name,
    kind: v.optional(kind),
    account: v.optional(field.name),
    last4: v.nullish(lastFour),
    active: v.optional(v.boolean()),
  },
  (books, command) => {
    const before = findMethod(books, command.name);
    if (!before) return [unknownMethod(command.name, "name")];
    const after: Method = {
      name: before.name,
      kind: command.kind ?? before.kind,
      account: command.account ?? before.account,
      last4: field.changed(command.last4, before.last4),
      active: command.active ?? before.active,
    };
    if (canonicalJson(after) === canonicalJson(before)) return NOTHING_DUE;
    const refusals = after.account === before.account ? [] : checkAccount(books, after.account);
    if (refusals.length > 0) return refusals;
    return { sentence: say.methodChanged(books, before), apply: (now) => withMethod(now, after) };
  },
);
