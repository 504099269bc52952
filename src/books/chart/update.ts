import * as v from "valibot";
import { longDay } from "../../values/day";
import { withAccounts, type Books } from "../books";
import * as field from "../fields";
import { postingsOf } from "../ledger/queries";
import { refusal, type Refusal } from "../refusal";
import { defineRule, NOTHING_DUE } from "../rule";
import { checkAccount, unknownAccount } from "./checks";
import { flowField, sectionField } from "./fields";
import { ACCOUNT_TYPES, familyOf, labelOf, type Account } from "./model";
import * as say from "./wording";

const PROPERTIES = ["type", "parent", "section", "flow", "card", "taxLine", "active"] as const;

/** A new type would restate the statements of a closed period. */
export function isTypeFinal(books: Books, { code }: Account): boolean {
  const { closedThrough } = books.periods;
  return closedThrough !== undefined && postingsOf(books, [code], { to: closedThrough }).length > 0;
}

function checkRetype(books: Books, account: Account): Refusal[] {
  const { closedThrough } = books.periods;
  if (!closedThrough || !isTypeFinal(books, account)) return [];
  const message = `${labelOf(account)} has postings in the period closed through ${longDay(closedThrough)}, so its type is final. Add an account of the right type, and move the balance with an entry.`;
  return [refusal("period-closed", message, "type")];
}

function hasSubaccounts(account: Account): Refusal {
  const message = `${labelOf(account)} has subaccounts, which must keep its type. Change them along with it, or move them first.`;
  return refusal("parent-type", message, "type");
}

export const updateAccount = defineRule(
  "updateAccount",
  {
    code: field.name,
    type: v.optional(v.picklist(ACCOUNT_TYPES)),
    withSubaccounts: field.flag,
    parent: v.nullish(field.name),
    section: v.nullish(sectionField),
    flow: v.nullish(flowField),
    card: v.optional(v.boolean()),
    taxLine: v.nullish(field.name),
    active: v.optional(v.boolean()),
  },
  (books, command) => {
    const before = books.chart.get(command.code);
    if (!before) return [unknownAccount(command.code, "code")];
    const type = command.type ?? before.type;
    const after: Account = {
      ...before,
      type,
      parent: field.changed(command.parent, before.parent),
      // No section is for two types, so an account and its subaccounts give up their own with their type.
      section: field.changed(command.section, type === before.type ? before.section : undefined),
      flow: field.changed(command.flow, before.flow),
      card: command.card ?? before.card,
      taxLine: field.changed(command.taxLine, before.taxLine),
      active: command.active ?? before.active,
    };
    const changes = PROPERTIES.filter((property) => after[property] !== before[property]);
    if (changes.length === 0) return NOTHING_DUE;

    const retyped = after.type === before.type ? [] : familyOf(books.chart, before);
    const subaccounts = retyped
      .slice(1)
      .map((account) => ({ ...account, type: after.type, section: undefined }));
    if (subaccounts.length > 0 && !command.withSubaccounts) return [hasSubaccounts(before)];

    // The account keeps its old parent here, so that a loop is found and not followed.
    const { chart } = withAccounts(books, [{ ...after, parent: before.parent }, ...subaccounts]);
    const refusals = [
      ...[after, ...subaccounts].flatMap((account) => checkAccount(chart, account)),
      ...retyped.flatMap((account) => checkRetype(books, account)),
    ];
    if (refusals.length > 0) return refusals;

    return {
      sentence: say.changed(books, { after, changes }),
      apply: (now) => withAccounts(now, [after, ...subaccounts]),
    };
  },
);
