import { accountsOf } from "../../books/chart/model";
import { BY_ENTRY, LEFT, type Carrier, type Carry } from "../carry";
import { movedEntryOf } from "./queries";
import { noteMerge } from "./rules/commands";
import { afterMerges } from "./rules/merges";

/** Bank rules and sources go on naming a merged account, long after its moves have been left behind. */
function carryMerges(carrier: Carrier): void {
  for (const from of accountsOf(carrier.old.chart)) {
    const into = afterMerges(carrier.old, from);
    if (into !== from) carrier.giveNew(noteMerge.command({ from: from.code, into: into.code }));
  }
}

export const carry: Carry = {
  commands: { reclassify: BY_ENTRY, mergeAccount: BY_ENTRY, noteMerge: LEFT },
  finish: carryMerges,
  tiesOf: (_books, entry) => [movedEntryOf(entry)].filter((moved) => moved !== undefined),
  renumberOrigin(entry, numbers) {
    const moved = movedEntryOf(entry);
    return moved === undefined ? undefined : entry.origin?.replace(String(moved), String(numbers.get(moved)));
  },
};
