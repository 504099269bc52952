import { Map } from "immutable";
import type { Subject } from "../subject";
import { platformPayouts } from "./report";
import { recordPayout } from "./rules/commands";

export const payouts = {
  state: { payouts: Map() },
  rules: [recordPayout],
  reports: [platformPayouts],
} satisfies Subject;
