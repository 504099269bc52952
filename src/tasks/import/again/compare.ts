import { stands } from "../../../books/entries/lookup";
import type { Place } from "../../../interchange/source";
import { shortDay } from "../../../values/day";
import { countOf, shorten } from "../../../values/text";
import { shownAmount, type PlannedEntry } from "../entries";
import type { Pair } from "./pairing";
import { recognise } from "./recognise";
import type { Setting } from "../setting";
import { digestOfVersions, incomingOf, type Held, type Traits } from "./traits";

/** What becomes of a file's entries, given what the books hold. */
export interface Comparison {
  /** The file's entries, each marked if the books hold it. */
  readonly entries: readonly PlannedEntry[];
  /** The numbers of the earlier imports' entries that the file has too. */
  readonly shared: readonly number[];
  /** The entries of the books to take out, each with the row that replaces it, if one does. */
  readonly removals: readonly { readonly number: number; readonly place?: Place }[];
  /** Digests of the changes that the user turns down now. */
  readonly declined: readonly string[];
}

const MOST_LINES_SHOWN = 8;

/** "Jan 20, 2026, Paper Barn: Dr 1,200.00 6200 Supplies; Cr 1,200.00 2000 Payables". */
function describe({ date, memo, lines }: Traits, { digits, labelOf }: Setting): string {
  const shown = lines
    .map((line) => line.split("\t"))
    .map(([account = "", amount = ""]) => {
      const size = shownAmount(amount.replace("-", ""), digits);
      return `${amount.startsWith("-") ? "Cr" : "Dr"} ${size} ${labelOf(account)}`;
    })
    .sort((a, b) => Number(a.startsWith("Cr")) - Number(b.startsWith("Cr")));
  const more = shown.splice(MOST_LINES_SHOWN).length;
  if (more > 0) shown.push(`and ${countOf(more, "more line")}`);
  const heading = [shortDay(date), shorten(memo, 60)].filter(Boolean).join(", ");
  return `${heading}: ${shown.join("; ") || "all amounts are zero"}`;
}

/** "Bill PB-77", or whatever else names it. */
function titleOf({ type, ref, id }: Traits, otherwise: string): string {
  if (ref) return `${type || "Number"} ${ref}`;
  return id ? `${type || "Transaction"} with the id ${id}` : otherwise;
}

function askAboutChange({ held, incoming }: Pair, setting: Setting): "replace" | "keep" | "add" | undefined {
  const [first = held] = incoming;
  const { number } = held.entry;
  const state = stands(setting.books, held.entry) ? "" : ", since reversed";
  return setting.remarks.ask({
    kind: "changed",
    message: `${titleOf(first, "This transaction")} is in the books in another form, as entry ${number}${state}. Choose which counts.`,
    place: incoming[0]?.entry.place,
    versions: [
      `In the books: ${describe(held, setting)}`,
      ...incoming.map((each) => `In the file: ${describe(each, setting)}`),
    ],
  });
}

function askAboutMissing(held: Held, setting: Setting): "keep" | "remove" | undefined {
  const { number } = held.entry;
  const title = titleOf(held, "");
  const message = `Entry ${number}${title && ` (${title})`} came from an earlier import and is dated within this file, which lacks it. It may have been deleted in the source.`;
  const versions = [`In the books: ${describe(held, setting)}`];
  return setting.remarks.ask({ kind: "missing", message, topic: number, versions }, "keep");
}

/** Finds what the books already hold of the file, and asks about what the source has changed since. */
export function compareWithBooks(entries: readonly PlannedEntry[], setting: Setting): Comparison {
  const { books, held, remarks, isLeftOut } = setting;
  if (held.length === 0) return { entries, shared: [], removals: [], declined: [] };
  const { repeats, changes, twins, missing } = recognise(entries.map(incomingOf), held);
  const marks = new Map<PlannedEntry, Partial<PlannedEntry>>();
  const shared: number[] = [];
  const removals: { number: number; place?: Place }[] = [];
  const declined: string[] = [];
  const mark = (
    { held: { entry, imports }, incoming }: Pair,
    as: "repeats" | "differsFrom" | "replaces",
  ): void => {
    for (const each of incoming) marks.set(each.entry, { [as]: entry.number });
    if (as !== "replaces" && imports.length > 0) shared.push(entry.number);
  };

  for (const pair of repeats) mark(pair, "repeats");
  const rowOf = ({ incoming }: Pair): number => incoming[0]?.entry.place.row ?? 0;
  for (const pair of changes.toSorted((a, b) => rowOf(a) - rowOf(b))) {
    const [{ number }, place] = [pair.held.entry, pair.incoming[0]?.entry.place];
    const digest = digestOfVersions([pair.held, ...pair.incoming]);
    const wasDeclined = setting.wasDeclined(digest);
    if (wasDeclined)
      remarks.note("notice", `This differs from entry ${number}, which you chose to keep.`, place);
    const isSettled = wasDeclined || pair.incoming.every(({ entry }) => isLeftOut(entry));
    const answer = isSettled ? undefined : askAboutChange(pair, setting);
    if (answer === "keep") declined.push(digest);
    if (answer === "replace") removals.push({ number, place });
    if (answer !== "add") mark(pair, answer === "replace" ? "replaces" : "differsFrom");
  }
  for (const each of missing.filter(({ entry }) => stands(books, entry))) {
    if (askAboutMissing(each, setting) === "remove") removals.push({ number: each.entry.number });
  }
  for (const { held: twin, incoming } of twins) {
    const message = `This has the date and amounts of entry ${twin.entry.number}, but another memo or reference, so it is added. Leave it out if they are the same.`;
    for (const { entry } of incoming) if (!isLeftOut(entry)) remarks.note("warning", message, entry.place);
  }
  const marked = entries.map((entry) => (marks.has(entry) ? { ...entry, ...marks.get(entry) } : entry));
  return { entries: marked, shared, removals, declined };
}
