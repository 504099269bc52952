import { Map } from "immutable";
import type { Subject } from "../subject";
import { carry } from "./carry";
import { matchBankLines, rememberBankFile, unmatchBankLine } from "./rules/commands";

export const bank = {
  state: { feeds: Map() },
  rules: [rememberBankFile, matchBankLines, unmatchBankLine],
  carry,
} satisfies Subject;
