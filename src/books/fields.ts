import * as v from "valibot";
import { isDay } from "../values/day";
import { isDecimal, plainDecimal } from "../values/money";
import { cleanText, countOf, shorten } from "../values/text";
import { marked } from "./field-marks";
import type { Format } from "./formats";
import { refusal, type Refusal } from "./refusal";

type Text = v.GenericSchema<string, string>;

export const MEMO_LENGTH = 1_000;
const NAME_LENGTH = 200;

function textOf(length: number): Text {
  return v.pipe(
    v.string(),
    v.maxLength(length, `is longer than ${countOf(length, "character")}. Shorten it.`),
    v.transform(cleanText),
  );
}

function filledTextOf(length: number): Text {
  return v.pipe(textOf(length), v.trim(), v.nonEmpty("is blank. Fill it in."));
}

/** Empty text and false mean the same as leaving the field out, so they are recorded the same way. */
function orAbsent<Value>(
  schema: v.GenericSchema<Value>,
): v.OptionalSchema<v.GenericSchema<Value, Value | undefined>, undefined> {
  return v.optional(
    v.pipe(
      schema,
      v.transform((value) => value || undefined),
    ),
  );
}

/** A name, code, id or key. */
export const name = filledTextOf(NAME_LENGTH);
export const optionalName = orAbsent(v.pipe(textOf(NAME_LENGTH), v.trim()));
export const memo = textOf(MEMO_LENGTH);
export const optionalMemo = orAbsent(memo);
export const reason = filledTextOf(MEMO_LENGTH);
export const flag = orAbsent(v.boolean());

/** Left out keeps the value, and null clears it. */
export function changed<Value>(
  given: Value | null | undefined,
  current: Value | undefined,
): Value | undefined {
  return given === undefined ? current : (given ?? undefined);
}

export function notADay(text: string): string {
  if (text === "") return "is blank. Enter a date.";
  return `“${shorten(text, 30)}” isn't a date that the books take. Use a real day from March 1, 1900 to December 31, 9999, written like 2026-01-31.`;
}

export const day = v.pipe(
  v.string(),
  v.check(isDay, (issue) => notADay(issue.input)),
);

export function notADecimal(text: string): string {
  if (text === "") return "is blank. Enter a number.";
  return `“${shorten(text, 30)}” isn't a number. Write it like 1234.50.`;
}

/** An amount, rate or share. Read an amount into money with `readAmount`. */
export const decimal = v.pipe(
  v.string(),
  v.check(isDecimal, (issue) => notADecimal(issue.input)),
  v.transform(plainDecimal),
);

export const wholeNumber = v.pipe(v.number(), v.integer("must be a whole number."));
export const oneOrMore = v.pipe(wholeNumber, v.minValue(1, "must be 1 or more."));

/** An entry's number, or the key of the command that posted it. Look it up with `findEntry`. */
export const entryReference = marked(v.union([wholeNumber, name]), { namesEntry: true });

export const entryNumber = marked(wholeNumber, { namesEntry: true });

/** A field that earlier formats don't have, so that a record of theirs which holds it is forged. */
export function since<Input, Output>(
  format: Format,
  schema: v.GenericSchema<Input, Output>,
): v.GenericSchema<Input, Output> {
  return marked(schema, { since: format });
}

/** The refusals that are about what a field holds, whichever command has it. */
const CODES_OF_FIELDS = ["bad-field", "bad-date", "full-tin"];

const KINDS_OF_VALUE: Record<string, string> = {
  string: "text, in quotes",
  number: "a number",
  boolean: "true or false",
  Array: "a list",
  Object: "a set of named fields",
};

/** "lines.1.account" reads "Account on line 2", and "fiscalYearStart" reads "Fiscal year start", unless `names` has other words for it. */
export function labelOfField(path: readonly unknown[], names?: ReadonlyMap<string, string>): string {
  const words = String(path.findLast((part) => typeof part === "string") ?? "the command");
  const label =
    names?.get(words) ?? shorten(words, 40).replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  const position = path.findLast((part) => typeof part === "number");
  const where = position === undefined ? "" : ` on line ${position + 1}`;
  return label.charAt(0).toUpperCase() + label.slice(1) + where;
}

function complaintOf(issue: v.BaseIssue<unknown>): string {
  if (issue.kind === "validation" || (issue.type === "custom" && issue.input !== undefined))
    return issue.message;
  if (issue.expected === "never") return "isn't a field of this command. Check its spelling.";
  if (issue.input === undefined) return "is missing. Fill it in.";
  const choices = (issue.expected ?? "").replace(/[()]/g, "").split(" | ");
  return `must be ${choices.map((choice) => KINDS_OF_VALUE[choice] ?? choice).join(" or ")}.`;
}

/** A schema's own messages follow the field's name, as in "is blank. Fill it in." */
export function refusalOfIssue(issue: v.BaseIssue<unknown>): Refusal {
  const path = issue.path?.map((step) => step.key) ?? [];
  const code = issue.requirement === isDay ? "bad-date" : "bad-field";
  return refusal(code, `${labelOfField(path)} ${complaintOf(issue)}`, path.join(".") || undefined);
}

/** "lines.1.account" as `labelOfField` takes it. */
export function pathOfField(field: string): (string | number)[] {
  return field.split(".").map((step) => (/^\d+$/.test(step) ? Number(step) : step));
}

/** What follows the field's name in a message that starts with it, so that a form can put its own label there. */
export function complaintIn({ code, message, field }: Refusal): string | undefined {
  if (field === undefined || !CODES_OF_FIELDS.includes(code)) return undefined;
  const start = `${labelOfField(pathOfField(field))} `;
  return message.startsWith(start) ? message.slice(start.length) : undefined;
}
