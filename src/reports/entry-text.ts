import type { List } from "immutable";
import type { Books } from "../books/books";
import { labelOf } from "../books/chart/model";
import type { Dimensions, SplitPart } from "../books/dimensions/model";
import { reversalOf } from "../books/entries/lookup";
import type { Entry, Line } from "../books/entries/model";
import { LAST_DAY, type Day } from "../values/day";
import { compareNaturally, countOf } from "../values/text";

export function accountLabel(books: Books, code: string): string {
  const account = books.chart.get(code);
  return account ? labelOf(account) : code;
}

/** By name, since a line's tags are in no order of their own. */
function tagDetails(tags: Dimensions = {}): string[] {
  const names = Object.keys(tags).sort(compareNaturally);
  return names.map((name) => `${name}: ${tags[name]}`);
}

function splitDetail(parts: readonly SplitPart[]): string {
  const each = parts.map(
    ({ weight, dimensions }) => `${weight} to ${tagDetails(dimensions).join(", ") || "no value"}`,
  );
  return `Split by weight, ${each.join("; ")}`;
}

/** What a line says beyond its account and amount. */
export function lineDetails({ memo, project, dimensions, split, foreign }: Line): string[] {
  const details = [
    memo,
    project && `Project ${project}`,
    ...tagDetails(dimensions),
    split && splitDetail(split),
    foreign && `${foreign.currency} ${foreign.amount} at ${foreign.rate}`,
  ];
  return details.filter((detail): detail is string => Boolean(detail));
}

/** What sets an entry apart from an ordinary one, as it stood on the day. */
export function entryRemarks(books: Books, entry: Entry, day: Day = LAST_DAY): string[] {
  const reversal = reversalOf(books, entry);
  const remarks = [
    entry.opening && "Opening balances",
    entry.adjusting && "Adjusting entry",
    entry.reverses && `Reverses entry ${entry.reverses}`,
    entry.corrects && `Corrects entry ${entry.corrects}`,
    reversal && reversal.date <= day && `Reversed by entry ${reversal.number}`,
  ];
  return remarks.flatMap((remark) => (remark ? [remark] : []));
}

export function joinDetails(details: readonly string[]): string {
  return details.filter((detail) => detail !== "").join(" · ");
}

const MOST_NUMBERED = 12;

/** Such as "2 entries: #7, #9". */
export function numbersInWords(numbers: List<number>): string {
  const listed = numbers.take(MOST_NUMBERED).map((number) => `#${number}`);
  const more = numbers.size > MOST_NUMBERED ? ", …" : "";
  return `${countOf(numbers.size, "entry", "entries")}: ${listed.join(", ")}${more}`;
}
