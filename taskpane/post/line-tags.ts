import { toDecimal, type Books, type Dimensions } from "../../src/api";
import { withValue } from "../kit/tags";
import type { WeightedPart } from "../kit/weights";
import type { TypedEntry, TypedLine } from "./typed-entry";

/** A line with tags of its own follows a change to the entry's, in each dimension where the two agreed. */
export function withEntryTags(
  entry: TypedEntry,
  dimensions: Dimensions,
): Pick<TypedEntry, "dimensions" | "lines"> {
  const names = Object.keys({ ...entry.dimensions, ...dimensions });
  const follow = (own: Dimensions): Dimensions =>
    names
      .filter((name) => own[name] === entry.dimensions[name])
      .reduce((tags, name) => withValue(tags, name, dimensions[name] ?? ""), own);
  const lines = entry.lines.map((line) =>
    line.dimensions ? { ...line, dimensions: follow(line.dimensions) } : line,
  );
  return { dimensions, lines };
}

/** A line for each part, on the line's own side. */
export function splitLine(
  books: Books,
  line: TypedLine,
  tags: Dimensions,
  name: string,
  parts: readonly WeightedPart[],
): TypedLine[] {
  const side = Number(line.debit) === 0 ? "credit" : "debit";
  return parts.map(({ value, amount }) => ({
    ...line,
    [side]: toDecimal(amount, books.company.digits),
    dimensions: withValue(tags, name, value),
  }));
}
