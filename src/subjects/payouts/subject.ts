import { Map } from "immutable";
import type { Subject } from "../subject";
import { carry } from "./carry";
import { platformPayouts } from "./report";
import { recordPayout } from "./rules/commands";
import { PAYOUT_ORIGINS } from "./rules/origins";

export const payouts = {
  state: { payouts: Map() },
  rules: [recordPayout],
  origins: PAYOUT_ORIGINS,
  reports: [platformPayouts],
  carry,
  isUsed: (books) => !books.payouts.isEmpty(),
} satisfies Subject;
