import { comparisonCautions, comparisonPassages } from "./comparison-wording";
import type { Passage } from "./passage";
import type { Verdict } from "./verdict";

/** What stands under the headline about figures that were relied on, and have changed since. */
export function historyCautions({ restatements, comparisons }: Verdict): Passage[] {
  return [
    { title: "Restated after locking or closing", lines: restatements },
    ...comparisons.flatMap(comparisonCautions),
  ];
}

/** The same in full, for further down. */
export function historyPassages({ tip, comparisons }: Verdict): Passage[] {
  return tip ? comparisons.flatMap((comparison) => comparisonPassages(tip.books, comparison)) : [];
}
