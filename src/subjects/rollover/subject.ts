import type { Subject } from "../subject";
import { carry } from "./carry";
import { retiredWithWorkUnfinished } from "./input-checks/unfinished-work";
import {
  balancesStayBroughtForward,
  beginCarry,
  carryClose,
  carryEntry,
  carryFormat,
  carryKeys,
  finishCarry,
  retire,
} from "./rules/commands";
import { carryRestatement } from "./rules/restatements";

export const rollover = {
  rules: [retire, beginCarry, carryFormat, carryEntry, carryClose, carryKeys, carryRestatement, finishCarry],
  entryGuards: [balancesStayBroughtForward],
  cautions: [retiredWithWorkUnfinished],
  carry,
} satisfies Subject;
