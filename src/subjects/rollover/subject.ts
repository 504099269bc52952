import type { Subject } from "../subject";
import {
  balancesStayBroughtForward,
  beginCarry,
  carryClose,
  carryEntry,
  finishCarry,
  retire,
} from "./rules/commands";

export const rollover = {
  rules: [retire, beginCarry, carryEntry, carryClose, finishCarry],
  entryGuards: [balancesStayBroughtForward],
} satisfies Subject;
