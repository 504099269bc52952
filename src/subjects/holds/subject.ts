import { OrderedMap } from "immutable";
import type { Subject } from "../subject";
import { carry } from "./carry";
import { HOLD_CAUTIONS } from "./input-checks/cautions";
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
  carry,
  isUsed: (books) => !books.holds.isEmpty() || !books.limits.isEmpty(),
} satisfies Subject;
