import { Map } from "immutable";
import type { Subject } from "../subject";
import { matchBankLines, rememberBankFile, unmatchBankLine } from "./rules/commands";

export const bank = {
  state: { feeds: Map() },
  rules: [rememberBankFile, matchBankLines, unmatchBankLine],
} satisfies Subject;
