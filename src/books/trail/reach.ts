import { FIRST_DAY } from "../../values/day";
import type { Account } from "../chart/model";
import { ANYWHERE, type Reaching, type Step } from "./model";

function changesAccounts({ before, after }: Step, ...properties: (keyof Account)[]): boolean {
  return before.chart.some((account, code) =>
    properties.some((property) => account[property] !== after.chart.get(code)?.[property]),
  );
}

/** The chart and the roles have no dates, and an opening entry says when the books took over from others. */
export const coreReach: Reaching = (step) => {
  const { before, after, entries } = step;
  if (after.roles !== before.roles || entries.some(({ opening }) => opening)) return ANYWHERE;
  // A new account has no figures yet.
  if (after.chart === before.chart || after.chart.size > before.chart.size) return undefined;
  if (changesAccounts(step, "type", "parent", "flow", "card")) return ANYWHERE;
  return changesAccounts(step, "taxLine") ? { from: FIRST_DAY, reports: ["tax-lines"] } : undefined;
};
