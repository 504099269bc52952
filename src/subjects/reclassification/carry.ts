import { BY_ENTRY, type Carry } from "../carry";
import { movedEntryOf } from "./queries";

export const carry: Carry = {
  commands: { reclassify: BY_ENTRY, mergeAccount: BY_ENTRY },
  tiesOf: (_books, entry) => [movedEntryOf(entry)].filter((moved) => moved !== undefined),
  renumberOrigin(entry, numbers) {
    const moved = movedEntryOf(entry);
    return moved === undefined ? undefined : entry.origin?.replace(String(moved), String(numbers.get(moved)));
  },
};
