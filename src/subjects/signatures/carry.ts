import { KEPT, LEFT, type Carrier, type Carry } from "../carry";
import { carrySigner, rolesTaken } from "./rules/roles";

/** All are carried, since a later sign-off or replacement can show one holder to have had both roles. */
function carrySigners(carrier: Carrier): void {
  for (const taken of rolesTaken(carrier.old.signatures)) carrier.giveNew(carrySigner.command(taken));
}

/** A signature is over the old workbook's chain, so it stays there, and is checked with that file. */
export const carry: Carry = {
  commands: {
    sign: LEFT,
    carrySigner: LEFT,
    replaceKey: KEPT,
    requireDifferentKeys: KEPT,
  },
  finish: carrySigners,
  settings: ({ signatures }) => [
    ["The list of replaced keys", signatures.replacements.map(({ old, by }) => [old, by])],
    ["The requirement of different keys", signatures.requirements.map(({ required }) => required)],
    ["The list of who signed as preparer and as reviewer", rolesTaken(signatures)],
  ],
};
