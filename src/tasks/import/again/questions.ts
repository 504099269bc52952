import { frozenThrough } from "../../../books/periods/model";
import { type Day, longDay, shortDay } from "../../../values/day";
import { countOf, shorten } from "../../../values/text";
import type { AnswerTo, Version } from "../doubts";
import { shownAmount, withName } from "../entries";
import type { Setting } from "../setting";
import { differ } from "./likeness";
import type { Retag } from "./lines";
import { carryMoves, type Standing, standingOf, wasMoved } from "./moves";
import type { Pair } from "./pairing";
import type { Presumption } from "./recognise";
import type { Rename } from "./renames";
import type { Held, TraitLine, Traits } from "./traits";

const MOST_LINES_SHOWN = 8;

const isCredit = ({ amount }: TraitLine): boolean => amount.startsWith("-");

const sizeOf = ({ amount }: TraitLine, { digits }: Setting): string =>
  shownAmount(amount.replace("-", ""), digits);

function versionOf(
  label: string,
  { date, memo, lines }: Pick<Traits, "date" | "memo" | "lines">,
  setting: Setting,
): Version {
  const shown = lines
    .toSorted((a, b) => Number(isCredit(a)) - Number(isCredit(b)))
    .map(
      (line) => `${isCredit(line) ? "Cr" : "Dr"} ${sizeOf(line, setting)} ${setting.labelOf(line.account)}`,
    );
  const more = shown.splice(MOST_LINES_SHOWN).length;
  if (more > 0) shown.push(`and ${countOf(more, "more line")}`);
  const heading = [shortDay(date), shorten(memo, 60)].filter(Boolean);
  return { label, heading, lines: shown.length > 0 ? shown : ["all amounts are zero"] };
}

/** The entry as it counts today, after any correction or reclassification that was made here. */
function describeHeld(held: Held, standing: readonly Standing[], setting: Setting): Version[] {
  if (standing.length === 0) return [versionOf("In the books, since reversed", held, setting)];
  return standing.map(({ entry, lines }) => {
    const isCorrection = entry.corrects !== undefined && entry !== held.entry;
    const corrected = isCorrection ? `, as corrected by entry ${entry.number}` : "";
    const moved = lines.some(wasMoved) ? ", as reclassified" : "";
    const memo = withName(entry.party ?? "", isCorrection ? entry.memo : held.memo);
    return versionOf(`In the books${corrected}${moved}`, { date: entry.date, memo, lines }, setting);
  });
}

/** What replacing the entry does to its reclassifications, in sentences. */
function aboutMoves({ incoming }: Pair, standing: readonly Standing[], setting: Setting): string[] {
  const { books, labelOf } = setting;
  const replacing = incoming.map(({ entry }) => entry);
  const { carried, lost } = carryMoves(books, standing, replacing);
  const kept = carried.map(({ entry, index, to }) => {
    const from = labelOf(entry.lines[index]?.account ?? "");
    return `If you replace it, the file's ${from} is reclassified to ${labelOf(to)} too.`;
  });
  const gone = lost.map((line) => {
    const move = `${sizeOf(line, setting)} from ${labelOf(line.postedTo)} to ${labelOf(line.account)}`;
    return `If you replace it, the reclassification of ${move} goes with it.`;
  });
  return [...new Set(kept), ...gone];
}

/** "Bill PB-77", or whatever else names it. */
function titleOf({ type, ref, id }: Traits): string | undefined {
  if (ref) return `${type || "Number"} ${ref}`;
  return id ? `The source's transaction ${id}` : undefined;
}

/** If one of the days is locked or closed, a sentence that says so and gives the way on. */
function whyShut(
  days: readonly Day[],
  done: "replaced" | "reversed",
  { books }: Setting,
): string | undefined {
  const { closedThrough, lockedThrough } = books.periods;
  const keep = `keep it and post the ${done === "replaced" ? "difference" : "reversal"} in an open period`;
  if (closedThrough && days.some((day) => day <= closedThrough)) {
    return `The books are closed through ${longDay(closedThrough)}, so it can't be ${done}: ${keep}.`;
  }
  if (lockedThrough && days.some((day) => day <= lockedThrough)) {
    return `The books are locked through ${longDay(lockedThrough)}, so it can't be ${done} yet. Unlock them under Periods, or ${keep}.`;
  }
  return undefined;
}

const daysOf = (standing: readonly Standing[]): Day[] => standing.map(({ entry }) => entry.date);

export function askAboutChange(pair: Pair, setting: Setting): AnswerTo<"changed"> | undefined {
  const { held, incoming } = pair;
  const [first = held] = incoming;
  const standing = standingOf(setting.books, held.entry);
  const title = titleOf(first) ?? "This transaction";
  const form = differ(held.id, first.id) ? `under the id ${held.id}` : "in another form";
  const finding = `${title} is in the books ${form}, as entry ${held.entry.number}.`;
  const shut = whyShut([...daysOf(standing), first.date], "replaced", setting);
  return setting.remarks.ask({
    kind: "changed",
    message: [finding, ...(shut ? [shut] : aboutMoves(pair, standing, setting))].join(" "),
    prompt: shut ? undefined : "Choose which counts.",
    barred: shut ? ["replace"] : [],
    place: incoming[0]?.entry.place,
    versions: [
      ...describeHeld(held, standing, setting),
      ...incoming.map((each) => versionOf("In the file", each, setting)),
    ],
  });
}

/** `changes` give the file's values, where the books have others. */
export function askAboutTags(
  { held, incoming }: Pair,
  changes: readonly Retag[],
  setting: Setting,
): AnswerTo<"tags"> | undefined {
  const { books, remarks, labelOf } = setting;
  const { number, date, lines } = held.entry;
  const versionBy = (
    label: string,
    valueOf: (change: Retag, name: string) => string | undefined,
  ): Version => ({
    label,
    heading: [shortDay(date), shorten(held.memo, 60)].filter(Boolean),
    lines: changes.slice(0, MOST_LINES_SHOWN).map((change) => {
      const tags = Object.keys(change.dimensions).map((name) => `${name} ${valueOf(change, name)}`);
      return `${labelOf(lines[change.index]?.account ?? "")} in ${tags.join(", ")}`;
    }),
  });
  const finding = `${titleOf(held) ?? "This transaction"} is in the books as entry ${number}, with the same amounts but other tags.`;
  const shutThrough = frozenThrough(books.periods) ?? "";
  const doubt = {
    kind: "tags",
    place: incoming[0]?.entry.place,
    versions: [
      versionBy("In the books", ({ index }, name) => lines[index]?.dimensions?.[name]),
      versionBy("In the file", ({ dimensions }, name) => dimensions[name]),
    ],
  } as const;
  if (date > shutThrough) return remarks.ask({ ...doubt, message: finding, prompt: "Choose which count." });
  const message = `${finding} The books are locked or closed through ${longDay(shutThrough)}, so it keeps its own. Unlock them under Periods, or move the amount with an entry in an open period.`;
  return remarks.ask({ ...doubt, message, barred: ["retag"] }, "keep");
}

export function askAboutMissing(held: Held, setting: Setting): AnswerTo<"missing"> | undefined {
  const { number } = held.entry;
  const standing = standingOf(setting.books, held.entry);
  const title = held.ref && ` (${titleOf(held)})`;
  const finding = `Entry ${number}${title} came from an earlier import, and this file has others from it but not this one. It may have been deleted in the source.`;
  const shut = whyShut(daysOf(standing), "reversed", setting);
  const doubt = {
    message: shut ? `${finding} ${shut}` : finding,
    topic: number,
    versions: describeHeld(held, standing, setting),
  };
  return setting.remarks.ask({ kind: "missing", ...doubt, barred: shut ? ["remove"] : [] }, "keep");
}

export function aboutRename({ source, code, transactions }: Rename, { labelOf }: Setting): string {
  return `${countOf(transactions, "transaction")} differ from the books only in having ${source} in place of ${labelOf(code)}. If the source has renamed that account, post the lines of ${source} to it.`;
}

const PRESUMPTIONS: Record<Presumption, string> = {
  renumbered: "has another id there, as when a source is numbered afresh",
  reread: "has a shorter or longer memo there, as an earlier version read it",
  fused: "is a part of one entry for its whole day",
};

export function warnOfPresumed(why: Presumption, pairs: readonly Pair[], { remarks }: Setting): void {
  const [first] = pairs;
  if (!first) return;
  const more = pairs.flatMap(({ incoming }) => incoming).length - 1;
  const others = more > 0 ? ` The same goes for ${countOf(more, "more transaction")}.` : "";
  const message = `This is taken to be in the books as entry ${first.held.entry.number}, though it ${PRESUMPTIONS[why]}.${others} If it is another transaction, post it by hand.`;
  remarks.note("warning", message, first.incoming[0]?.entry.place);
}

export function warnOfTwin({ held, incoming }: Pair, { remarks, isLeftOut }: Setting): void {
  const message = `This has the date and amounts of entry ${held.entry.number}, but another id, memo or reference, so it is added. Leave it out if they are the same.`;
  for (const { entry } of incoming) if (!isLeftOut(entry)) remarks.note("warning", message, entry.place);
}
