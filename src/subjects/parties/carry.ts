import { KEPT, whole, type Carry } from "../carry";

export const carry: Carry = {
  commands: { addParty: KEPT, updateParty: KEPT, addMethod: KEPT, updateMethod: KEPT, setParties: whole() },
};
