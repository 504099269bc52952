import { dealingIsSound } from "./rules/checks";
import { addParty, updateParty } from "./rules/directory";
import { addMethod, updateMethod } from "./rules/methods";
import { setParties } from "./rules/set-parties";

export const PARTIES = {
  rules: [addParty, updateParty, addMethod, updateMethod, setParties],
  entryGuards: [dealingIsSound],
};
