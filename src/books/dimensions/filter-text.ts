import { sameIgnoringCase, shorten } from "../../values/text";
import type { Books } from "../books";
import { Refused } from "../refusal";
import { divisionNamed } from "./divisions";
import type { Division } from "./hooks";
import { UNTAGGED, type Condition, type Filter } from "./model";

/** A value in quotes, in which a quote is doubled, or one without, and the sign that ends it. */
const VALUE = /\s*(?:"((?:[^"]|"")*)"\s*|([^,;]*))([,;]|$)/y;
const NAME = /[\s;]*([^=;]*)(=?)/y;

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | [] {
  pattern.lastIndex = at;
  return pattern.exec(text) ?? [];
}

interface GivenCondition {
  readonly name: string;
  readonly values: readonly string[];
  /** All that follows the equals sign. */
  readonly whole: string;
}

function* conditionsIn(text: string): Generator<GivenCondition> {
  for (let at = 0; ;) {
    const [head = "", name = "", sign] = matchAt(NAME, text, at);
    if (name === "" && !sign) return;
    if (!sign) {
      const message = `“${shorten(name.trim(), 60)}” isn't a filter. Write it like Location=North, and put a value that has a semicolon in quotes.`;
      throw new Refused("bad-field", message);
    }
    const start = (at += head.length);
    const values: string[] = [];
    for (let hasMore = true; hasMore;) {
      const [read = "", quoted, plain = "", end] = matchAt(VALUE, text, at);
      values.push((quoted?.replaceAll('""', '"') ?? plain).trim());
      at += read.length;
      hasMore = end === ",";
    }
    yield { name: name.trim(), values, whole: text.slice(start, at).replace(/;$/, "").trim() };
  }
}

function valueNamed(books: Books, division: Division, text: string): string | undefined {
  if (text === "") return "";
  return division.find(books, text) ?? (sameIgnoringCase(text, UNTAGGED) ? "" : undefined);
}

function readCondition(books: Books, { name, values, whole }: GivenCondition): Condition {
  const division = divisionNamed(books, name);
  const found = values.map((value) => valueNamed(books, division, value));
  const unknown = values.find((_, index) => found[index] === undefined);
  if (unknown === undefined) return { name: division.name, values: [...new Set(found.map(String))] };
  // "Smith, Jones & Co" needs no quotes while it can't be a list.
  const only = division.find(books, whole);
  if (only !== undefined) return { name: division.name, values: [only] };
  throw new Refused("unknown-dimension", division.whyUnknown(unknown));
}

/** A sheet of formulas gives the same few filters thousands of times. */
const known = new WeakMap<Books, Map<string, Filter>>();

/** Reads `Location=North,South; Class=`. Throws Refused. */
export function readFilter(books: Books, text: string): Filter {
  const byText = known.get(books) ?? new Map<string, Filter>();
  const found = byText.get(text);
  if (found) return found;
  const filter = [...conditionsIn(text)].map((condition) => readCondition(books, condition));
  known.set(books, byText.set(text, filter));
  return filter;
}

function valueText(value: string): string {
  return /^"|[,;]/.test(value) ? `"${value.replaceAll('"', '""')}"` : value;
}

/** As `readFilter` reads it. */
export function filterText(filter: Filter): string {
  return filter.map(({ name, values }) => `${name}=${values.map(valueText).join(",")}`).join("; ");
}
