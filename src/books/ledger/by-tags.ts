import type { Day } from "../../values/day";
import { isSameData } from "../../values/json";
import { gather } from "../../values/lists";
import type { Money } from "../../values/money";
import type { Books } from "../books";
import { withoutBlanks } from "../dimensions/field";
import { PROJECT, type Dimensions, type Tags } from "../dimensions/model";
import { requireHeld } from "../rollover/cut-over";
import type { Combination } from "./breakdown";
import { accountLedger } from "./ledger";
import { NO_TURNOVER } from "./series";

/** Untagged comes first. It depends on no locale, since the order is recorded. */
function inOrder(combinations: Iterable<Combination>): Combination[] {
  return [...combinations].sort((some, others) => {
    const at = some.values.findIndex((value, index) => value !== others.values[index]);
    return (some.values[at] ?? "") < (others.values[at] ?? "") ? -1 : 1;
  });
}

/** The index also knows those of other versions of the books, which have nothing here and must not reach a record. */
function combinationsOf(books: Books, code: string, names: readonly string[], to?: Day): Combination[] {
  const known = accountLedger(books, code)?.brokenDownBy(books, names).each(undefined, to) ?? [];
  return known.filter(({ turnover }) => !isSameData(turnover, NO_TURNOVER));
}

function tagsOf(names: readonly string[], values: readonly string[]): Dimensions | undefined {
  return withoutBlanks(Object.fromEntries(names.map((name, index) => [name, values[index]])));
}

/** Each combination of tags that is on a line of the accounts. */
export function tagsUsedOn(books: Books, codes: readonly string[]): (Dimensions | undefined)[] {
  const names = [...books.dimensions.keys()];
  const all = gather(codes, (code) => combinationsOf(books, code, names));
  const distinct = new Map(all.map((each) => [JSON.stringify(each.values), each]));
  return inOrder(distinct.values()).map(({ values }) => tagsOf(names, values));
}

export interface TaggedBalance extends Tags {
  readonly netDebit: Money;
}

/**
 * The whole of an account's debits less credits on the day, closing entries included, for each combination of a
 * project and tags in which it isn't zero.
 */
export function balancesByTags(books: Books, code: string, to: Day): TaggedBalance[] {
  requireHeld(books, { to });
  const names = [...books.dimensions.keys()];
  return inOrder(combinationsOf(books, code, [PROJECT, ...names], to))
    .map(({ values: [project, ...values], turnover: { debits, credits, closing } }) => ({
      project: project || undefined,
      dimensions: tagsOf(names, values),
      netDebit: debits - credits + closing,
    }))
    .filter(({ netDebit }) => netDebit !== 0n);
}
