import * as v from "valibot";
import type { Fields } from "../values/json";
import type { Books } from "./books";
import * as field from "./fields";
import { refusal, type Refusal } from "./refusal";
import type { ReadCommand, Rule } from "./rule";

const reasonSchema = v.object({ reason: field.optionalMemo });

/** Reads a command. From format 2, any that has a record of its own may say in it why it was given. */
export function readWithReason(books: Books, rule: Rule, fields: Fields): ReadCommand | Refusal[] {
  if (!rule.takesAnyReason || !("reason" in fields)) return rule.read(books, fields);
  const { reason, ...own } = fields;
  if (reason !== undefined && books.format < 2) {
    return [refusal("bad-field", `Reason isn't a field of format ${books.format}.`)];
  }
  const command = rule.read(books, own);
  if (Array.isArray(command)) return command;
  const given = v.safeParse(reasonSchema, { reason });
  if (!given.success) return given.issues.map(field.refusalOfIssue);
  return { ...command, fields: { ...command.fields, ...given.output } };
}
