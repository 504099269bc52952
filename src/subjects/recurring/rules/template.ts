import * as v from "valibot";
import type { Day } from "../../../values/day";
import type { Books } from "../../../books/books";
import { withCurrentTags } from "../../../books/dimensions/parts";
import { AmountReader } from "../../../books/entries/amounts";
import { MOST_LINES, tooManyLines } from "../../../books/entries/checks";
import { givenLines, readLines } from "../../../books/entries/post";
import * as field from "../../../books/fields";
import { dealingFields } from "../../../books/entries/dealing";
import type { Refusal } from "../../../books/refusal";
import type { CommandOf, IfNew } from "../../../books/rule";
import type { Template } from "./model";

/** An entry's fields, less its date. */
export const templateFields = {
  memo: v.pipe(field.memo, v.trim(), v.nonEmpty("is blank. Say what the entry is for.")),
  lines: givenLines,
  ref: field.optionalName,
  adjusting: field.flag,
  ...dealingFields,
};

/** Whether the template would post on the day. A fault of the day itself is laid to `dateField`. */
export function checkTemplate(
  books: Books,
  template: Template,
  { date, dateField }: { date: Day; dateField: string },
  ifNew: IfNew,
): Refusal[] {
  const entry = { ...template, date, lines: withCurrentTags(books, template.lines) };
  return books.rulebook.entryGuards
    .flatMap((guard) => guard(books, entry, ifNew))
    .map((reason) => (reason.field === "date" ? { ...reason, field: dateField } : reason));
}

export function readTemplate(
  books: Books,
  { memo, lines, ref, adjusting, party, parties, method }: CommandOf<typeof templateFields>,
): Template | Refusal[] {
  if (lines.length > MOST_LINES) return [tooManyLines()];
  const amounts = new AmountReader(books);
  const template = { memo, lines: readLines(books, lines, amounts), ref, adjusting, party, parties, method };
  return amounts.refusals.length > 0 ? amounts.refusals : template;
}
