import type { Day } from "../../values/day";
import type { Money } from "../../values/money";
import type { Books } from "../books";
import { withoutBlanks } from "../dimensions/field";
import { PROJECT, type Tags } from "../dimensions/model";
import { requireHeld } from "../rollover/cut-over";
import { accountLedger } from "./ledger";

export interface TaggedBalance extends Tags {
  readonly netDebit: Money;
}

/** Untagged comes first. It depends on no locale, since the order is recorded. */
function compareValues(some: readonly string[], others: readonly string[]): number {
  const at = some.findIndex((value, index) => value !== others[index]);
  return (some[at] ?? "") < (others[at] ?? "") ? -1 : 1;
}

/**
 * The whole of an account's debits less credits on the day, closing entries included, for each combination of a
 * project and tags in which it isn't zero.
 */
export function balancesByTags(books: Books, code: string, to: Day): TaggedBalance[] {
  requireHeld(books, { to });
  const names = [...books.dimensions.keys()];
  const breakdown = accountLedger(books, code)?.brokenDownBy(books, [PROJECT, ...names]);
  return (breakdown?.each(undefined, to) ?? [])
    .sort((a, b) => compareValues(a.values, b.values))
    .map(({ values: [project, ...values], turnover: { debits, credits, closing } }) => ({
      project: project || undefined,
      dimensions: withoutBlanks(Object.fromEntries(names.map((name, index) => [name, values[index]]))),
      netDebit: debits - credits + closing,
    }))
    .filter(({ netDebit }) => netDebit !== 0n);
}
