import * as v from "valibot";
import type { Books } from "../../../books/books";
import { anAccountOf, unknownAccount } from "../../../books/chart/checks";
import { labelOf } from "../../../books/chart/model";
import { AmountReader } from "../../../books/entries/amounts";
import * as field from "../../../books/fields";
import { refusal, type Refusal } from "../../../books/refusal";
import { defineRule, NOTHING_DUE } from "../../../books/rule";
import { canonicalJson } from "../../../values/json";
import {
  BOUNDS,
  keyOf,
  MEASURE_NAMES,
  MEASURE_UNITS,
  PART_TYPES,
  PARTS,
  withPacks,
  type Covenant,
  type Part,
} from "./model";
import * as say from "./wording";

const MOST_ACCOUNTS = 100;

function checkCovenant(books: Books, { measure, threshold, from, until = from }: Covenant): Refusal[] {
  const amounts = new AmountReader(books);
  if (MEASURE_UNITS[measure] === "amount") amounts.signed(threshold, "threshold");
  if (until >= from) return amounts.refusals;
  const message = "The covenant would end before it starts. Correct one of its dates.";
  return [...amounts.refusals, refusal("bad-period", message, "until")];
}

/** Under a name that is taken, it changes that covenant, for all of its days. */
export const setCovenant = defineRule(
  "setCovenant",
  {
    name: field.name,
    measure: v.picklist(MEASURE_NAMES),
    bound: v.picklist(BOUNDS),
    threshold: field.decimal,
    from: field.day,
    until: v.optional(field.day),
  },
  (books, covenant) => {
    const refusals = checkCovenant(books, covenant);
    if (refusals.length > 0) return refusals;
    const { covenants } = books.packs;
    const earlier = covenants.get(keyOf(covenant.name));
    if (earlier && canonicalJson(earlier) === canonicalJson(covenant)) return NOTHING_DUE;
    return {
      sentence: say.covenantSet(books, covenant),
      apply: (now) => withPacks(now, { covenants: covenants.set(keyOf(covenant.name), covenant) }),
    };
  },
  { since: 2 },
);

export const removeCovenant = defineRule(
  "removeCovenant",
  { name: field.name },
  (books, { name }) => {
    const { covenants } = books.packs;
    const covenant = covenants.get(keyOf(name));
    if (!covenant)
      return [refusal("unknown-covenant", `There is no covenant “${name}”. Check its name.`, "name")];
    return {
      sentence: say.covenantRemoved(books, covenant),
      apply: (now) => withPacks(now, { covenants: covenants.delete(keyOf(name)) }),
    };
  },
  { since: 2 },
);

function checkPartAccount({ chart }: Books, part: Part, code: string, at: string): Refusal[] {
  const account = chart.get(code);
  if (!account) return [unknownAccount(code, at)];
  if (account.type === PART_TYPES[part]) return [];
  const message = `${labelOf(account)} isn't ${anAccountOf(PART_TYPES[part])}, so it can't count as ${part}. Choose another.`;
  return [refusal("account-type", message, at)];
}

/** Giving the same accounts again confirms them for the chart as it now is. */
export const setRatioAccounts = defineRule(
  "setRatioAccounts",
  {
    part: v.picklist(PARTS),
    accounts: v.pipe(
      v.array(field.name),
      v.maxLength(MOST_ACCOUNTS, `can be at most ${MOST_ACCOUNTS}. Choose their parent account.`),
    ),
  },
  (books, { part, accounts }) => {
    const refusals = accounts.flatMap((code, index) =>
      checkPartAccount(books, part, code, `accounts.${index}`),
    );
    if (refusals.length > 0) return refusals;
    const { chart, packs } = books;
    return {
      sentence: say.partSet(books, { part, accounts }),
      apply: (now) => withPacks(now, { parts: packs.parts.set(part, { accounts, chart }) }),
    };
  },
  { since: 2 },
);
