import type { Map } from "immutable";
import * as v from "valibot";
import type { Books } from "../../../books/books";
import { sectionOf } from "../../../books/chart/sections";
import * as field from "../../../books/fields";
import { refusal } from "../../../books/refusal";
import { ifHeld, requireHeldFrom } from "../../../books/rollover/cut-over";
import { defineRule, NOTHING_DUE } from "../../../books/rule";
import { monthEnd, type Day } from "../../../values/day";
import { firstDayOf, isMonth, type Month } from "../../../values/month";
import { cleanText, countOf } from "../../../values/text";
import { coveredFigures } from "../../checklist/rules/figures";
import { withPacks, type Commentary, type Commented } from "./model";
import * as say from "./wording";

/** A paragraph must fit in a row of a sheet, and the whole in the Journal's Data cell. */
const LONGEST_PARAGRAPH = 2_000;
const LONGEST_COMMENTARY = 12_000;
const MOST_PARAGRAPHS = 60;

export const lastDayOf = (month: Month): Day => monthEnd(firstDayOf(month));

function commentedFigures(books: Books, month: Month): Map<string, Commented> {
  return coveredFigures(books, lastDayOf(month)).map((covered, code) => {
    const account = books.chart.get(code);
    return { ...covered, section: account ? sectionOf(books.chart, account) : "" };
  });
}

/** Whether the month's statements are no longer those that it was written about. A close changes none. */
export function isOutdated(books: Books, month: Month, { figures: then }: Commentary): boolean {
  const now = commentedFigures(books, month);
  const isSame = ({ ever, year, period, section }: Commented, code: string): boolean => {
    const was = then?.get(code);
    return was?.ever === ever && was.year === year && was.period === period && was.section === section;
  };
  return then?.size !== now.size || !now.every(isSame);
}

const paragraph = v.pipe(
  v.string(),
  v.maxLength(
    LONGEST_PARAGRAPH,
    `is longer than ${countOf(LONGEST_PARAGRAPH, "character")}. Split it in two.`,
  ),
  v.transform(cleanText),
  v.trim(),
);

const paragraphsField = v.pipe(
  v.array(paragraph),
  v.filterItems((text) => text !== ""),
  v.maxLength(MOST_PARAGRAPHS, `can be at most ${MOST_PARAGRAPHS}. Join some.`),
  v.check(
    (all) => all.join("").length <= LONGEST_COMMENTARY,
    `come to more than ${countOf(LONGEST_COMMENTARY, "character")}. Shorten them.`,
  ),
);

/**
 * It takes the place of the month's earlier one, and with no paragraphs removes it. The same words again vouch for
 * the figures as they now are. `outdated` is for a roll-forward, which must not vouch for anything.
 */
export const setCommentary = defineRule(
  "setCommentary",
  {
    month: v.pipe(v.string(), v.check(isMonth, "isn't a month. Write it like 2026-01.")),
    paragraphs: paragraphsField,
    outdated: field.flag,
  },
  (books, { month, paragraphs, outdated }) => {
    const { whyNot } = ifHeld(() => requireHeldFrom(books, lastDayOf(month)));
    if (whyNot) return [refusal(whyNot.code, whyNot.message, "month")];
    const { commentaries } = books.packs;
    const day = lastDayOf(month);
    if (paragraphs.length === 0) {
      if (!commentaries.has(month)) return NOTHING_DUE;
      return {
        sentence: say.commentaryRemoved(books, day),
        apply: (now) => withPacks(now, { commentaries: commentaries.delete(month) }),
      };
    }
    const figures = outdated ? undefined : commentedFigures(books, month);
    return {
      sentence: say.commentaryWritten(books, { day, paragraphs: paragraphs.length }),
      apply: (now, { stamp }) =>
        withPacks(now, { commentaries: commentaries.set(month, { paragraphs, figures, stamp }) }),
    };
  },
  { since: 2 },
);
