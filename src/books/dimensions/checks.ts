import { gather } from "../../values/lists";
import { sameIgnoringCase } from "../../values/text";
import type { Books } from "../books";
import { labelOf } from "../chart/model";
import type { Line, NewEntry } from "../entries/model";
import { refusal, type Refusal } from "../refusal";
import { BROUGHT_FORWARD } from "../rollover/model";
import type { EntryGuard } from "../rule";
import { movedLineOf } from "./hooks";
import { findDimension, findValue, isRetired, noSuchDimension, noSuchValue, requiredOf } from "./lookup";
import { PARTY, PROJECT, type Dimensions } from "./model";

export function unknownDimension(name: string, at: string): Refusal {
  const isBuiltIn = [PROJECT, PARTY].some((each) => sameIgnoringCase(each, name));
  const message = `${name} works as a dimension only in filters and reports. On an entry or a document, give it in its own field.`;
  return refusal("unknown-dimension", isBuiltIn ? message : noSuchDimension(name), at);
}

/** Whether each name is a dimension of the books, and only one names it. */
export function checkNames(books: Books, names: readonly string[], at: string): Refusal[] {
  const found = names.map((name) => findDimension(books, name));
  return gather(names, (name, index) => {
    const dimension = found[index];
    if (!dimension) return [unknownDimension(name, at)];
    if (found.indexOf(dimension) === index) return [];
    return [refusal("duplicate", `${dimension.name} is given twice. Keep one value.`, at)];
  });
}

/** Whether each name is a dimension of the books, and each value one of its own. `at` is the field that holds them. */
export function checkDimensions(books: Books, tags: Dimensions | undefined, at: string): Refusal[] {
  if (!tags) return [];
  const unknown = gather(Object.entries(tags), ([name, value]) => {
    const dimension = findDimension(books, name);
    if (!dimension || findValue(dimension, value) !== undefined) return [];
    return [refusal("unknown-dimension", noSuchValue(dimension, value), at)];
  });
  return [...checkNames(books, Object.keys(tags), at), ...unknown];
}

/** For tags that someone is choosing now. What follows from earlier postings keeps its retired values. */
export function checkNotRetired(books: Books, tags: Dimensions | undefined, at: string): Refusal[] {
  return gather(Object.entries(tags ?? {}), ([name, given]) => {
    const dimension = findDimension(books, name);
    const value = dimension && findValue(dimension, given);
    if (!dimension || value === undefined || !isRetired(dimension, value)) return [];
    const problem = dimension.active
      ? `${dimension.name} ${value} is retired. Choose another value`
      : `${dimension.name} is retired. Leave it out`;
    return [refusal("retired-dimension", `${problem}, or bring it back under Dimensions.`, at)];
  });
}

type TagCheck = (books: Books, tags: Dimensions | undefined, at: string) => Refusal[];

function checkLines(books: Books, { lines }: NewEntry, check: TagCheck): Refusal[] {
  return gather(lines, ({ dimensions, split }, index) => {
    if (!dimensions && !split) return [];
    const ofParts = gather(split ?? [], (part) => check(books, part.dimensions, `lines.${index}.split`));
    return [...check(books, dimensions, `lines.${index}.dimensions`), ...ofParts];
  });
}

/** The dimensions that the line's account requires, and that it or a part of it lacks. */
export function missingOn(books: Books, { account, dimensions, split }: Line): string[] {
  return requiredOf(books, account).filter(
    (name) => !dimensions?.[name] && !split?.every((part) => part.dimensions?.[name]),
  );
}

export function missingDimension(
  books: Books,
  code: string,
  name: string,
  advice: string,
  at: string,
): Refusal {
  const account = books.chart.get(code);
  const message = `${account ? labelOf(account) : code} requires a value of ${name} on every line. ${advice}`;
  return refusal("missing-dimension", message, at);
}

function howToTag(books: Books, entry: NewEntry): string {
  const moved = movedLineOf(books, entry);
  const [first] = moved
    ? [`Choose one, tag line ${moved.index + 1} of entry ${moved.entry.number} first`]
    : gather(books.rulebook.taggings, (tagging) => [tagging.howToTag?.(books, entry) ?? []].flat());
  return first ? `${first}, or lift the requirement under Dimensions.` : "Choose one.";
}

function checkRequired(books: Books, entry: NewEntry): Refusal[] {
  if (books.dimensions.every(({ requiredOn }) => requiredOn.isEmpty())) return [];
  // A line that is moved leaves its account with the tags that it had there.
  const left = movedLineOf(books, entry)?.line.account;
  return gather(entry.lines, (line, index) =>
    (line.account === left ? [] : missingOn(books, line)).map((name) =>
      missingDimension(books, line.account, name, howToTag(books, entry), `lines.${index}.dimensions`),
    ),
  );
}

/** A reversal, a close and the balances brought forward only repeat the tags of what is posted, or their lack. */
export const tagsAreSound: EntryGuard = (books, entry, ifNew) => {
  const unknown = checkLines(books, entry, checkDimensions);
  if (unknown.length > 0 || books.dimensions.isEmpty()) return unknown;
  if (entry.reverses !== undefined || entry.closing || entry.origin === BROUGHT_FORWARD) return [];
  // A correction stands in for an earlier entry, whose value may have been retired since.
  const isChosenNow = entry.origin === undefined && entry.corrects === undefined;
  const retired = isChosenNow ? ifNew(() => checkLines(books, entry, checkNotRetired)) : [];
  return [...retired, ...checkRequired(books, entry)];
};
