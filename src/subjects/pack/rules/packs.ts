import * as v from "valibot";
import * as field from "../../../books/fields";
import { refusal } from "../../../books/refusal";
import { defineRule, NOTHING_DUE } from "../../../books/rule";
import { canonicalJson } from "../../../values/json";
import { checkItems } from "../input-checks/items";
import { keyOf, SPANS, withPacks } from "./model";
import * as say from "./wording";

const MOST_REPORTS = 30;

const item = v.strictObject({
  report: field.name,
  span: v.optional(v.picklist(SPANS)),
  of: field.optionalName,
  where: field.optionalName,
  show: v.optional(v.pipe(v.array(field.name), v.maxLength(10, "has too many options."))),
});

/** Under a name that is taken, it changes that pack. */
export const setPack = defineRule(
  "setPack",
  {
    name: field.name,
    reports: v.pipe(
      v.array(item),
      v.nonEmpty("has none in it. Add a report."),
      v.maxLength(MOST_REPORTS, `can be at most ${MOST_REPORTS}. Put the rest in a second pack.`),
    ),
  },
  (books, pack, ifNew) => {
    const refusals = ifNew(() => checkItems(books, pack.reports));
    if (refusals.length > 0) return refusals;
    const { saved } = books.packs;
    const earlier = saved.get(keyOf(pack.name));
    if (earlier && canonicalJson(earlier) === canonicalJson(pack)) return NOTHING_DUE;
    return {
      sentence: say.packSaved(books, pack),
      apply: (now) => withPacks(now, { saved: saved.set(keyOf(pack.name), pack) }),
    };
  },
  { since: 2 },
);

export const removePack = defineRule(
  "removePack",
  { name: field.name },
  (books, { name }) => {
    const { saved } = books.packs;
    const pack = saved.get(keyOf(name));
    if (!pack) return [refusal("unknown-pack", `No pack is saved as “${name}”. Check its name.`, "name")];
    return {
      sentence: say.packRemoved(books, pack),
      apply: (now) => withPacks(now, { saved: saved.delete(keyOf(name)) }),
    };
  },
  { since: 2 },
);
