import { KEPT, type Carry } from "../carry";

export const carry: Carry = {
  commands: {
    addProject: KEPT,
    updateProject: KEPT,
  },
};
