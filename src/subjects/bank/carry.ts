import { isFields } from "../../values/json";
import { KEPT, type Carry, type Treatment } from "../carry";
import { markOfKey } from "./rules/line-key";
import { feedOf } from "./rules/lookup";

/** Given again with only the matches whose entries are carried. */
const MATCHING: Treatment = {
  carry(past, carrier) {
    const all: unknown[] = Array.isArray(past.command.matches) ? past.command.matches : [];
    const matches = all.filter((match) => isFields(match) && carrier.isCarried(Number(match.entry)));
    if (matches.length > 0) carrier.giveWhole(past, { matches });
  },
};

const UNMATCHING: Treatment = {
  carry(past, carrier) {
    const { account, bankLine } = past.command;
    if (feedOf(carrier.books, String(account)).matches.has(String(bankLine))) carrier.giveWhole(past);
  },
};

export const carry: Carry = {
  commands: { rememberBankFile: KEPT, matchBankLines: MATCHING, unmatchBankLine: UNMATCHING },
  keyHoldsDate: (key) => markOfKey(key) !== undefined,
};
