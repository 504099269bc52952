import { OrderedMap } from "immutable";
import type { Subject } from "../subject";
import { carry } from "./carry";
import { holdsAreRecent, limitsAreKept } from "./checklist";
import { openHolds } from "./holds-report";
import { HOLD_CAUTIONS } from "./input-checks/cautions";
import { limitsReport } from "./limits-report";
import { holdSections } from "./package";
import { keepLimits } from "./rules/follow";
import { heldAccountsStayActive, hold, holdsEndOnce, releaseHold } from "./rules/holds";
import { setLimit } from "./rules/set-limit";

export const holds = {
  state: { holds: OrderedMap(), limits: OrderedMap() },
  rules: [setLimit, hold, releaseHold],
  entryGuards: [holdsEndOnce],
  accountGuards: [heldAccountsStayActive],
  followers: [keepLimits],
  cautions: HOLD_CAUTIONS,
  reports: [limitsReport, openHolds],
  checklistItems: [holdsAreRecent, limitsAreKept],
  packageSections: [holdSections],
  carry,
  isUsed: (books) => !books.holds.isEmpty() || !books.limits.isEmpty(),
} satisfies Subject;
