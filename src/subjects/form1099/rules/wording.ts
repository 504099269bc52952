import type { Day } from "../../../values/day";
import type { Money } from "../../../values/money";
import { wording } from "../../../books/wording";
import type { Party } from "../../parties/rules/model";
import type { DatedDecision, Decision1099, PaidEarlier } from "./model";

const DECISIONS: Record<Decision1099, string> = {
  NEC: "go on Form 1099-NEC",
  MISC: "go on Form 1099-MISC",
  notReportable: "go on no Form 1099",
  undetermined: "await a decision on Form 1099",
};

export const decided = wording(
  ({ from, party, decision }: DatedDecision & { party: Party }, spell) =>
    `From ${spell.day(from)}, payments to ${party.name} ${DECISIONS[decision]}`,
);

export const w9Recorded = wording(
  ({ party, received }: { party: Party; received: Day }, spell) =>
    `Recorded the Form W-9 of ${party.name}, received ${spell.day(received)}`,
);

export const w9Withdrawn = wording(({ name }: Party) => `Withdrew the Form W-9 of ${name}`);

export const thresholdSet = wording(
  ({ year, amount }: { year: number; amount: Money }, spell) =>
    `Recorded the Form 1099 threshold for ${year}: ${spell.money(amount)}`,
);

export const yearToDateSet = wording(
  ({ party, paid, card }: PaidEarlier & { party: Party }, spell) =>
    `Recorded that ${party.name} was paid ${spell.money(paid)}, and ${spell.money(card)} by card, in the year before these books began`,
);

export const leftBehindSet = wording(
  ({ party, paid, card }: PaidEarlier & { party: Party }, spell) =>
    `Recorded that owners paid ${party.name} ${spell.money(paid)}, and ${spell.money(card)} by card, in the year before the roll-forward`,
);
