import type { BasisRule } from "./rules/model";

export const BASIS_WORDS: Record<BasisRule, string> = {
  purchase: "Purchased",
  carryover: "Contributed",
  personalUse: "Contributed from personal use",
};
