import type { Books } from "../../books/books";
import type { Day } from "../../values/day";
import { KEPT, latestOfEach, LEFT, type Carrier, type Carry } from "../carry";
import { restsOnResults } from "./ratios/measures";
import { isOutdated, lastDayOf, setCommentary } from "./rules/commentary";

/** Given last, each meets the figures as they now stand, so one that was about others must say so. */
function carryCommentaries(carrier: Carrier): void {
  const { old, through } = carrier;
  for (const past of latestOfEach(carrier.pastOf(setCommentary.name), ({ command }) =>
    String(command.month),
  )) {
    const month = String(past.command.month);
    const commentary = old.packs.commentaries.get(month);
    if (!commentary || lastDayOf(month) <= through) continue;
    if (commentary.figures && isOutdated(old, month, commentary)) {
      carrier.give(setCommentary.command({ month, paragraphs: commentary.paragraphs, outdated: true }), past);
    } else {
      carrier.giveWhole(past);
    }
  }
}

function untestedCovenants({ packs }: Books, through: Day): string[] {
  return [...packs.covenants.values()]
    .filter(({ measure, until }) => restsOnResults(measure) && (until === undefined || until > through))
    .map(
      ({ name }) =>
        `The covenant “${name}” needs twelve months of results, and the new workbook starts with none from before the year end. Its packs can't test it until it has twelve.`,
    );
}

export const carry: Carry = {
  commands: {
    setPack: KEPT,
    removePack: KEPT,
    setCovenant: KEPT,
    removeCovenant: KEPT,
    setRatioAccounts: KEPT,
    setCommentary: LEFT,
  },
  unfinished: untestedCovenants,
  finish: carryCommentaries,
};
