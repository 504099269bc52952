import type { Money } from "../../values/money";
import type { Books } from "../books";
import { caution, type CautionCheck } from "../caution";
import { labelOf } from "../chart/model";
import { partsOfLine } from "../dimensions/parts";
import { tagsKey } from "../dimensions/shares";
import { entryNumbered } from "../entries/lookup";
import type { Entry, Line, NewEntry } from "../entries/model";

function netsBy(lines: readonly Line[], placeOf: (line: Line) => string): string {
  const nets = new Map<string, Money>();
  for (const line of lines) {
    const place = placeOf(line);
    nets.set(place, (nets.get(place) ?? 0n) + line.debit - line.credit);
  }
  return [...nets]
    .map(([place, net]) => `${place}\t${net}`)
    .sort()
    .join("\n");
}

/** What the entry does to each account, as text to compare, however its lines are ordered, split or described. */
export function effectOf({ lines }: Entry): string {
  return netsBy(lines, ({ account }) => account);
}

/**
 * Whether their tags tell a new entry from a posted one that is otherwise like it, as North's rent from South's.
 * One with no tag at all may be either. A retag changes them, so they are no part of any indexed likeness.
 */
export function areTaggedApart(books: Books, entry: NewEntry, posted: Entry): boolean {
  const both = [entry, entryNumbered(books, posted.number) ?? posted].map(({ lines }) =>
    lines.flatMap(partsOfLine),
  );
  if (!both.every((lines) => lines.some(({ dimensions }) => dimensions))) return false;
  const [one, other] = both.map((lines) => netsBy(lines, (line) => `${line.account}\t${tagsKey(line)}`));
  return one !== other;
}

/** One account on both sides is of use only to move an amount between projects, parties or tags. */
export const entryWithoutEffect: CautionCheck = ({ after, note, entries: [entry] }) => {
  if (note || !entry || entry.reverses !== undefined || entry.parties) return [];
  const parts = entry.lines.flatMap(partsOfLine);
  const [first] = parts;
  const isInOnePlace = parts.every(
    (line) =>
      line.account === first?.account && line.project === first.project && tagsKey(line) === tagsKey(first),
  );
  const account = isInOnePlace && after.chart.get(first?.account ?? "");
  if (!account) return [];
  const message = `This entry debits and credits only ${labelOf(account)}, so it would change no balance. Choose another account for one side.`;
  return [caution("no-effect", message, "lines")];
};
