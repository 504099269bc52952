import type { Subject } from "../subject";
import { carry } from "./carry";
import { PARTY_CAUTIONS } from "./input-checks/similar-name";
import { reach } from "./locked";
import { partiesReport } from "./report";
import { dealingIsSound } from "./rules/checks";
import { addParty, updateParty } from "./rules/directory";
import { addMethod, updateMethod } from "./rules/methods";
import { setParties } from "./rules/set-parties";
import { NO_PARTIES } from "./rules/model";
import { byParty, partiesInFilters } from "./rules/weights";

export const parties = {
  state: { parties: NO_PARTIES },
  rules: [addParty, updateParty, addMethod, updateMethod, setParties],
  entryGuards: [dealingIsSound],
  cautions: PARTY_CAUTIONS,
  reports: [partiesReport],
  parties: partiesInFilters,
  tagging: { division: byParty },
  reach,
  carry,
} satisfies Subject;
