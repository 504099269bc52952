import * as v from "valibot";
import { isDay, monthEnd, type Day } from "../../../values/day";
import { shorten } from "../../../values/text";
import type { Books } from "../../../books/books";
import * as field from "../../../books/fields";
import { refusal } from "../../../books/refusal";
import { defineRule, NOTHING_DUE, type PlannedEntry } from "../../../books/rule";
import { amountOfEntries, checkRunDay } from "../../../books/registers/register";
import { catchesUp, runLines, runsDue } from "../../../books/registers/track";
import { taggedAs } from "./dimensions";
import { trackOf } from "./figures";
import { assetsOf, findAsset, unknownAsset } from "./lookup";
import { assetOrigin, isHeld, type Asset } from "./model";
import * as say from "./wording";

export function entriesDue(books: Books, assets: readonly Asset[], day: Day): PlannedEntry[] {
  return assets.filter(isHeld).flatMap((asset) => {
    const track = trackOf(books, asset);
    return runsDue(books, track, [day]).map((run) => ({
      date: day,
      memo: say.runMemo(books, { asset, date: day, isCatchingUp: catchesUp(track, run) }),
      lines: taggedAs(books, asset, runLines(track, run.amount)),
      origin: assetOrigin("depreciation", asset.id),
    }));
  });
}

export const depreciate = defineRule(
  "depreciate",
  { month: v.string(), asset: field.optionalName },
  (books, { month, asset: id }) => {
    if (!isDay(`${month}-01`)) {
      const message = `“${shorten(month, 30)}” isn't a month that the books take. Write it like 2026-01.`;
      return [refusal("bad-date", message, "month")];
    }
    const only = id === undefined ? undefined : findAsset(books, id);
    if (id !== undefined && !only) return [unknownAsset(id)];
    const day = monthEnd(`${month}-01`);
    const entries = entriesDue(books, only ? [only] : assetsOf(books), day);
    if (entries.length === 0) return NOTHING_DUE;
    const refusals = checkRunDay(books, day, "month");
    if (refusals.length > 0) return refusals;
    return {
      sentence: say.depreciated(books, {
        assets: entries.length,
        through: day,
        amount: amountOfEntries(entries),
      }),
      effects: entries.map((entry) => ({ entry })),
    };
  },
);
