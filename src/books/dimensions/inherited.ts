import type { Books } from "../books";
import type { Line } from "../entries/model";
import type { Refusal } from "../refusal";
import type { IfNew } from "../rule";
import { checkDimensions, checkNotRetired, missingDimension, missingOn } from "./checks";
import { currentTags } from "./lookup";
import type { Dimensions } from "./model";

// For the tags of something that the books make entries from, such as an invoice or an asset.

/** The lines with these tags, beside any of other dimensions that they have. */
export function withTags(books: Books, lines: readonly Line[], given: Dimensions | undefined): Line[] {
  const tags = currentTags(books, given);
  return lines.map((line) => (tags ? { ...line, dimensions: { ...line.dimensions, ...tags } } : line));
}

/** Each line with those of the tags that its account requires and it lacks, and otherwise as it is. */
export function withRequired(books: Books, lines: readonly Line[], given: Dimensions | undefined): Line[] {
  const tags = Object.entries(currentTags(books, given) ?? {});
  return lines.map((line) => {
    const filling = tags.filter(([name]) => missingOn(books, line).includes(name));
    if (filling.length === 0) return line;
    return { ...line, dimensions: { ...line.dimensions, ...Object.fromEntries(filling) } };
  });
}

/** A retired value can't be chosen, though what follows from an earlier choice goes on having it. */
export function checkChosen(books: Books, tags: Dimensions | undefined, at: string, ifNew: IfNew): Refusal[] {
  return [...checkDimensions(books, tags, at), ...ifNew(() => checkNotRetired(books, tags, at))];
}

/** The same for something that will post to these accounts, so that it isn't left to fail at the month's end. */
export function checkChosenFor(
  books: Books,
  tags: Dimensions | undefined,
  codes: readonly string[],
  ifNew: IfNew,
): Refusal[] {
  const refusals = checkChosen(books, tags, "dimensions", ifNew);
  if (refusals.length > 0) return refusals;
  const dimensions = currentTags(books, tags);
  const missingFor = (account: string): Refusal[] =>
    missingOn(books, { account, debit: 0n, credit: 0n, dimensions }).map((name) =>
      missingDimension(books, account, name, "Choose one.", "dimensions"),
    );
  return ifNew(() => codes.flatMap(missingFor));
}
