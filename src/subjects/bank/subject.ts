import { Map } from "immutable";
import type { Subject } from "../subject";
import { carry } from "./carry";
import { alreadyEntered } from "./input-checks/already-entered";
import { isBankKey } from "./input-checks/bank-key";
import { matchBankLines, rememberBankFile, unmatchBankLine } from "./rules/commands";
import { setBankFeeAccount } from "./rules/fees";
import { matchBankGroups } from "./rules/groups";
import { restoreBankLine, skipBankLines } from "./rules/skipping";

export const bank = {
  state: { feeds: Map() },
  rules: [
    rememberBankFile,
    setBankFeeAccount,
    matchBankLines,
    matchBankGroups,
    unmatchBankLine,
    skipBankLines,
    restoreBankLine,
  ],
  cautions: [alreadyEntered],
  vouchesForKey: isBankKey,
  carry,
} satisfies Subject;
