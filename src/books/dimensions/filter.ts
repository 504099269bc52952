import { sameIgnoringCase, shorten } from "../../values/text";
import type { Books } from "../books";
import { Refused } from "../refusal";
import type { Tags } from "./model";

export const PROJECT = "Project";

/** A line meets it with any one of the values. "" stands for untagged. */
export interface Condition {
  readonly name: string;
  readonly values: readonly string[];
}

/** A line passes when it meets every condition. */
export type Filter = readonly Condition[];

declare module "../books" {
  interface Books {
    /** Set only for a filtered report. It travels with the books, so it reaches every query of the index. */
    readonly filter?: Filter;
  }
}

/** The books as a report sees them through the filter. Never give a command to them. */
export function narrowedTo(books: Books, filter: Filter | undefined): Books {
  return filter ? { ...books, filter: [...(books.filter ?? []), ...filter] } : books;
}

function spelledAs(known: Iterable<string>, given: string, problem: string): string {
  const found = [...known].find((each) => sameIgnoringCase(each, given));
  if (found !== undefined) return found;
  throw new Refused("unknown-dimension", `${problem} “${shorten(given, 60)}”. Check the spelling.`);
}

function readCondition(books: Books, text: string): Condition {
  const [givenName = "", givenValues, ...more] = text.split("=").map((part) => part.trim());
  if (givenValues === undefined || more.length > 0) {
    throw new Refused("bad-field", `“${shorten(text, 60)}” isn't a filter. Write it like Location=North.`);
  }
  const name = spelledAs([...books.dimensions.keys(), PROJECT], givenName, "There is no dimension");
  const known = books.dimensions.get(name)?.values ?? [...books.projects.keys()];
  const values = givenValues
    .split(",")
    .map((value) => spelledAs(["", ...known], value.trim(), `${name} has no value`));
  return { name, values };
}

/** Reads `Location=North,South; Class=`. Throws Refused. */
export function readFilter(books: Books, text: string): Filter {
  const conditions = text.split(";").filter((part) => part.trim() !== "");
  return conditions.map((condition) => readCondition(books, condition));
}

/** As `readFilter` reads it. */
export function filterText(filter: Filter): string {
  return filter.map(({ name, values }) => `${name}=${values.join(",")}`).join("; ");
}

/** For a title: "Location: North or South; Class: untagged". */
export function filterInWords(filter: Filter): string {
  const inWords = ({ name, values }: Condition): string =>
    `${name}: ${values.map((value) => value || "untagged").join(" or ")}`;
  return filter.map(inWords).join("; ");
}

export function matchesFilter(filter: Filter | undefined, { project, dimensions }: Tags): boolean {
  const valueOf = (name: string): string => (name === PROJECT ? project : dimensions?.[name]) ?? "";
  return (filter ?? []).every(({ name, values }) => values.includes(valueOf(name)));
}
