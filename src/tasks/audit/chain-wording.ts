import type { Books } from "../../books/books";
import type { Carried } from "../../books/rollover/model";
import type { Restatement } from "../../books/trail/model";
import { longDay } from "../../values/day";
import { countOf } from "../../values/text";
import type { Chain, NamedLink } from "./chain";
import { addedPassages, comparisonCautions, comparisonPassages } from "./comparison-wording";
import type { Followed } from "./follow";
import type { Passage } from "./passage";

const LEFT_BEHIND =
  "The version that rolled it forward didn't carry these payments by owners. Record them under 1099s, if you haven't yet:";

/** Anyone can write a roll-forward's record, so this accuses nobody and vouches for nothing. */
function missingLines({ through, from }: Carried): string[] {
  return [
    `The Journal says that these books were rolled forward into a new workbook at ${longDay(through)}. What you were given before isn't of that workbook, so the two couldn't be compared.`,
    `Ask for the retired workbook, which has the checkpoint ${from}, and give it too, together with what you had.`,
    "Until then, nothing shows that these books continue the ones that you were given, or that the balances were brought forward unchanged.",
    "If what you had is from after that roll-forward, it should have matched. Then these are other books, an older copy or a rewrite.",
  ];
}

function linkLines({ later, earlier, through, sinceCorrected }: NamedLink): string[] {
  return [
    `${later} follows ${earlier}, and carries its figures from ${longDay(through)}.`,
    ...(sinceCorrected.length > 0 ? [LEFT_BEHIND, ...sinceCorrected] : []),
  ];
}

/** One for each roll-forward that was checked. */
export function chainLines({ links, files: [oldest] }: Chain): string[] {
  const unchecked = oldest?.tip.books.rollover.carried
    ? [`${oldest.name} follows a workbook that wasn't given, and so wasn't checked.`]
    : [];
  return [...links.flatMap(linkLines), ...unchecked];
}

export function chainCautions({ missing, links }: Chain): Passage[] {
  return [
    { title: "Ask for the retired workbook", lines: missing ? missingLines(missing) : [] },
    ...links.map(({ earlier, restatements }) => ({
      title: `Restated after locking or closing (${earlier})`,
      lines: restatements,
    })),
  ];
}

/** Each workbook numbers its own entries, so a list says which it is of. */
function inFile(passages: readonly Passage[], { file }: Followed): Passage[] {
  return passages.map(({ title, lines }) => ({ title: file ? `${title} (${file})` : title, lines }));
}

export function followedCautions(comparison: Followed): Passage[] {
  return inFile(comparisonCautions(comparison), comparison);
}

export function followedPassages(
  books: Books,
  comparison: Followed,
  toldAbove?: readonly Restatement[],
): Passage[] {
  if (!comparison.isSequel || comparison.kind !== "extends") {
    return inFile(comparisonPassages(books, comparison, toldAbove), comparison);
  }
  const { backdated, closing, later } = comparison;
  const added = countOf(backdated.length + closing.length + later.length, "entry was", "entries were");
  const summary = { title: "After the roll-forward", lines: [`${added} added to what was carried.`] };
  return inFile([summary, ...addedPassages(books, comparison, toldAbove)], comparison);
}
