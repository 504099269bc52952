import { monthEnd, partsOf } from "../../../values/day";
import type { Money } from "../../../values/money";
import type { Spelling } from "../../../books/spelling";
import { wording } from "../../../books/wording";
import type { Signer, Threshold, Topic } from "./model";
import type { Period } from "./period";

/** "March 2026", or "April 1 to 5, 2026". */
function nameOf({ first, last }: Period, spell: Spelling): string {
  const [start, end] = [partsOf(first), partsOf(last)];
  const days = start.day === 1 && last === monthEnd(last) ? "" : ` ${start.day} to ${end.day},`;
  return `${spell.month(last)}${days} ${end.year}`;
}

interface Item {
  readonly title: string;
  readonly period: Period;
}

export const itemSet = wording(
  ({ title, period, isNew }: Item & { isNew: boolean }, spell) =>
    `${isNew ? "Added" : "Changed"} the checklist item “${title}”, from ${nameOf(period, spell)}`,
);

export const itemRetired = wording(
  ({ title, period }: Item, spell) => `Retired the checklist item “${title}”, from ${nameOf(period, spell)}`,
);

export const ticked = wording(
  ({ title, period, note }: Item & { note?: string }, spell) =>
    `Ticked “${title}” for ${nameOf(period, spell)}${spell.remark(note)}`,
);

export const reopened = wording(
  ({ title, period }: Item, spell) => `Reopened “${title}” for ${nameOf(period, spell)}`,
);

interface Explained {
  readonly about: Topic;
  readonly code: string;
  readonly amount: Money;
  readonly period: Period;
  readonly text: string;
}

export const explained = wording(({ about, code, amount, period, text }: Explained, spell) => {
  const what = `${about === "side" ? "balance" : "movement"} of ${spell.money(amount)}`;
  return `Explained the ${what} in account ${code} for ${nameOf(period, spell)}: ${text}`;
});

export const contraMarked = wording(
  ({ account, isContra }: { account: string; isContra: boolean }) =>
    `${isContra ? "Marked" : "Unmarked"} account ${account} as a contra account`,
);

export const thresholdSet = wording(
  ({ amount, percent, period }: Threshold & { period: Period }, spell) =>
    `From ${nameOf(period, spell)}, a movement of ${spell.money(amount)} and ${percent}% or more needs an explanation`,
);

interface Signing {
  readonly role: Signer;
  readonly period: Period;
}

export const signedOff = wording(
  ({ name, role, period, note }: Signing & { name: string; note?: string }, spell) =>
    `${name} signed off ${nameOf(period, spell)} as ${role}${spell.remark(note)}`,
);

export const signOffWithdrawn = wording(
  ({ role, period, reason }: Signing & { reason: string }, spell) =>
    `Withdrew the ${role}'s sign-off of ${nameOf(period, spell)}: ${reason}`,
);
