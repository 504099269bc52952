import { BY_ENTRY, CLOSE, LEFT, type Carry } from "../carry";

export const carry: Carry = {
  commands: {
    retire: LEFT,
    beginCarry: LEFT,
    carryFormat: LEFT,
    carryEntry: BY_ENTRY,
    carryClose: CLOSE,
    carryKeys: LEFT,
    finishCarry: LEFT,
  },
};
