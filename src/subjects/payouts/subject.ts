import { Map } from "immutable";
import type { Subject } from "../subject";
import { recordPayout } from "./rules/commands";

export const payouts = {
  state: { payouts: Map() },
  rules: [recordPayout],
} satisfies Subject;
