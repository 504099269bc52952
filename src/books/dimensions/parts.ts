import { apportion } from "../../kernel/apportion";
import { columns } from "../../kernel/balance";
import { toWeights } from "../../values/money";
import type { Books } from "../books";
import type { Line } from "../entries/model";
import { currentTags } from "./lookup";

/** The line in parts that add up to it, one for each weight. A part that comes to nothing is undefined. */
export function cutLine(line: Line, weights: readonly bigint[]): (Line | undefined)[] {
  const { split, foreign, ...kept } = line;
  return apportion(line.debit - line.credit, weights).map((amount) =>
    amount === 0n ? undefined : { ...kept, ...columns(line.account, amount) },
  );
}

/** A split line as its parts, each with its own amount and all its tags. Any other line is its only part. */
export function partsOfLine(line: Line): Line[] {
  const { split } = line;
  if (!split) return [line];
  return cutLine(line, toWeights(split.map(({ weight }) => weight))).flatMap((part, index) => {
    const own = split[index]?.dimensions;
    return part ? [own ? { ...part, dimensions: { ...line.dimensions, ...own } } : part] : [];
  });
}

type Tagged = Pick<Line, "dimensions" | "split">;

function inCurrentSpelling<Each extends Tagged>(books: Books, line: Each): Each {
  const dimensions = currentTags(books, line.dimensions);
  const split = line.split && withCurrentTags(books, line.split);
  if (dimensions === line.dimensions && split === line.split) return line;
  return { ...line, dimensions, ...(split && { split }) };
}

/** The lines with their tags in today's spelling. It is the same list when they already are. */
export function withCurrentTags<List extends readonly Tagged[]>(
  books: Books,
  lines: List,
): List | List[number][] {
  if (books.dimensions.isEmpty()) return lines;
  const current = lines.map((line: List[number]) => inCurrentSpelling(books, line));
  return current.every((line, index) => line === lines[index]) ? lines : current;
}
