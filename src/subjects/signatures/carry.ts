import { KEPT, LEFT, type Carry } from "../carry";

/** A signature is over the old workbook's chain, so it stays there, and is checked with that file. */
export const carry: Carry = {
  commands: {
    sign: LEFT,
    replaceKey: KEPT,
    requireDifferentKeys: KEPT,
  },
  settings: ({ signatures: { replacements, requirements } }) => [
    ["The list of replaced keys", replacements.map(({ old, by }) => [old, by])],
    ["The requirement of different keys", requirements.map(({ required }) => required)],
  ],
};
