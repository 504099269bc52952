import { unfinishedCarryNotes } from "../../reports/disclosures";
import { restatementsOf } from "../../reports/restatements/find";
import { restatementInBrief, selectRestatements } from "../../reports/restatements/wording";
import { groupsOf } from "../../values/lists";
import { finish } from "../../values/progress";
import { followedCautions, followedPassages } from "./chain-wording";
import type { Passage } from "./passage";
import type { Verdict } from "./verdict";

/** A checkpoint and the package that it came with say the same. */
function withoutRepeats(ofEachWitness: readonly Passage[][]): Passage[] {
  return groupsOf(ofEachWitness, (passages) => JSON.stringify(passages)).flatMap(([first]) => first);
}

/** What stands under the headline about figures that were relied on, and have changed since. */
export function historyCautions({ tip, comparisons, packageTo }: Verdict): Passage[] {
  if (!tip) return [];
  const { books } = tip;
  const { given, counted } = selectRestatements(books, finish(restatementsOf(books)), packageTo);
  return [
    { title: "The roll-forward was never finished", lines: unfinishedCarryNotes(books.rollover) },
    {
      title: "Restated after locking or closing",
      lines: [...given.map((each) => restatementInBrief(books, each)), ...counted],
    },
    ...withoutRepeats(comparisons.map(followedCautions)),
  ];
}

/** The same in full, for further down. */
export function historyPassages({ tip, comparisons, restatements }: Verdict): Passage[] {
  if (!tip) return [];
  const told = finish(restatementsOf(tip.books));
  return [
    { title: "The restated figures, before and after", lines: restatements },
    ...withoutRepeats(comparisons.map((comparison) => followedPassages(tip.books, comparison, told))),
  ];
}
