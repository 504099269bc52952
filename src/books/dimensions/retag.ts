import { longDay } from "../../values/day";
import { isSameData } from "../../values/json";
import { gather } from "../../values/lists";
import { countOf } from "../../values/text";
import type { Books } from "../books";
import { entryNumbered, findEntries, reversalOf, unknownEntry } from "../entries/lookup";
import type { Entry, Line } from "../entries/model";
import * as field from "../fields";
import type { PostedLine } from "../ledger/ledger";
import { checkOpenDay } from "../periods/checks";
import { refusal, type Refusal } from "../refusal";
import { defineRule, NOTHING_DUE, type Plan } from "../rule";
import { checkDimensions, checkNames, checkNotRetired, missingDimension, missingOn } from "./checks";
import { givenTags, splitParts, withoutBlanks } from "./field";
import { currentTags, findDimension } from "./lookup";
import type { Dimensions } from "./model";
import { withCurrentTags } from "./parts";
import { withRetagged } from "./retagging";
import * as say from "./wording";

const whichLine = { entry: field.entryReference, line: field.oneOrMore };

function findLine(books: Books, reference: number | string, number: number): PostedLine | Refusal[] {
  const [entry, ...more] = findEntries(books, reference);
  if (!entry) return [unknownEntry(reference, "entry")];
  if (more.length > 0) {
    const message = `The key “${reference}” posted entries ${entry.number} to ${entry.number + more.length}. Give the number of the one to tag.`;
    return [refusal("unknown-entry", message, "entry")];
  }
  const line = entry.lines[number - 1];
  if (line) return { entry, line, index: number - 1 };
  const message = `Entry ${entry.number} has only ${countOf(entry.lines.length, "line")}. Look the line up in the Journal.`;
  return [refusal("unknown-entry", message, "line")];
}

/** The same line in the entry that this one reverses, and in the one that reverses it. */
function reversingLines(books: Books, { entry, index }: PostedLine): PostedLine[] {
  return [entryNumbered(books, entry.reverses ?? 0), reversalOf(books, entry)].flatMap((other) => {
    const line = other?.lines[index];
    return other && line ? [{ entry: other, line, index }] : [];
  });
}

/** The line, and then all whose tags change with its own. */
export function linesTiedTo(books: Books, first: PostedLine): PostedLine[] {
  const keyOf = ({ entry, index }: PostedLine): string => `${entry.number}.${index}`;
  const tied = new Map([[keyOf(first), first]]);
  // A Map's iterator also visits what is added on the way.
  for (const posted of tied.values()) {
    const ofSubjects = gather(books.rulebook.taggings, ({ tiedLines }) => tiedLines?.(books, posted) ?? []);
    for (const other of [...reversingLines(books, posted), ...ofSubjects]) tied.set(keyOf(other), other);
  }
  return [...tied.values()];
}

function checkOpen(books: Books, { entry }: PostedLine, named: Entry): Refusal[] {
  return checkOpenDay(books.periods, entry.date, "entry").map(({ code }) => {
    const which = entry === named ? "" : `, whose tags change with those of entry ${named.number},`;
    const problem = `Entry ${entry.number}${which} is dated ${longDay(entry.date)}`;
    const message =
      code === "period-closed"
        ? `${problem}, in a closed period, and a close is final. Move the amount with an entry in an open period.`
        : `${problem}, in a locked period. Unlock it under Periods, or move the amount with an entry in an open period.`;
    return refusal(code, message, "entry");
  });
}

/** A line from before the requirement may stay without a value, but none may lose one. */
function checkStillTagged(books: Books, before: Line, after: Line): Refusal[] {
  const advice = "Choose another in its place, or lift the requirement under Dimensions.";
  return missingOn(books, after)
    .filter((name) => !missingOn(books, before).includes(name))
    .map((name) => missingDimension(books, after.account, name, advice, "dimensions"));
}

/** Makes the same change to the line and to those that are tied to it. */
function planChange(
  books: Books,
  named: PostedLine,
  change: (line: Line) => Line,
  sentence: Plan["sentence"],
): Plan | Refusal[] {
  const changed = new Map<number, Entry>();
  for (const posted of linesTiedTo(books, named)) {
    const line = change(posted.line);
    if (isSameData(line, posted.line)) continue;
    const refusals = [
      ...checkOpen(books, posted, named.entry),
      ...checkStillTagged(books, posted.line, line),
      ...gather(books.rulebook.taggings, ({ guard }) => guard?.(books, posted, line) ?? []),
    ];
    if (refusals.length > 0) return refusals;
    const entry = changed.get(posted.entry.number) ?? posted.entry;
    const lines = entry.lines.map((each, index) => (index === posted.index ? line : each));
    changed.set(entry.number, { ...entry, lines });
  }
  if (changed.size === 0) return NOTHING_DUE;
  return { sentence, apply: (now) => withRetagged(now, [...changed.values()]) };
}

function tagsWithout(tags: Dimensions | undefined, names: readonly string[]): Dimensions | undefined {
  return withoutBlanks({ ...tags, ...Object.fromEntries(names.map((name) => [name, null])) });
}

/** A split whose parts no longer have a tag of their own is undone. */
function lineWithout(line: Line, names: readonly string[]): Line {
  const parts = line.split?.map(({ weight, dimensions }) => ({
    weight,
    dimensions: tagsWithout(dimensions, names),
  }));
  const split = parts?.some(({ dimensions }) => dimensions) ? parts : undefined;
  return { ...line, dimensions: tagsWithout(line.dimensions, names), split };
}

/** It sets the dimensions that it names, clears those that are null, and keeps the rest. Naming none clears all. */
export const retag = defineRule(
  "retag",
  { ...whichLine, dimensions: givenTags },
  (books, command, ifNew) => {
    const posted = findLine(books, command.entry, command.line);
    if (Array.isArray(posted)) return posted;
    const given = Object.keys(command.dimensions);
    const tags = currentTags(books, withoutBlanks(command.dimensions));
    const refusals = [
      ...checkNames(books, given, "dimensions"),
      ...checkDimensions(books, tags, "dimensions"),
      ...ifNew(() => checkNotRetired(books, tags, "dimensions")),
    ];
    if (refusals.length > 0) return refusals;

    const named = given.flatMap((name) => findDimension(books, name)?.name ?? []);
    const names = [...books.dimensions.keys()].filter((name) => named.length === 0 || named.includes(name));
    const change = (line: Line): Line => {
      const cleared = lineWithout(line, names);
      return { ...cleared, dimensions: withoutBlanks({ ...cleared.dimensions, ...tags }) };
    };
    return planChange(books, posted, change, say.retagged(books, { posted, names, tags }));
  },
  { since: 2 },
);

/** Divides a posted line among values by weight. The entry keeps its one line, so no account's total changes. */
export const splitLine = defineRule(
  "splitLine",
  { ...whichLine, parts: splitParts },
  (books, command, ifNew) => {
    const posted = findLine(books, command.entry, command.line);
    if (Array.isArray(posted)) return posted;
    const split = withCurrentTags(books, command.parts);
    const refusals = gather(split, ({ dimensions }, index) => [
      ...checkDimensions(books, dimensions, `parts.${index}.dimensions`),
      ...ifNew(() => checkNotRetired(books, dimensions, `parts.${index}.dimensions`)),
    ]);
    if (refusals.length > 0) return refusals;

    const names = [...books.dimensions.keys()].filter((name) =>
      split.some((part) => part.dimensions?.[name]),
    );
    if (names.length === 0) {
      return [refusal("bad-field", "No part has a value. Choose one for each part.", "parts")];
    }
    const [other] = gather(lineWithout(posted.line, names).split ?? [], ({ dimensions }) =>
      Object.keys(dimensions ?? {}),
    );
    if (other !== undefined) {
      const message = `The line is already split by ${other}. Give each part its ${other} too, or tag the whole line with one first.`;
      return [refusal("already-split", message, "parts")];
    }
    const change = (line: Line): Line => ({ ...lineWithout(line, names), split });
    return planChange(books, posted, change, say.split(books, { posted, names, split }));
  },
  { since: 2 },
);
