import { sameIgnoringCase } from "../../values/text";
import { familyOf, type Account } from "../chart/model";
import { ROLE_NAMES, ROLES, type Role } from "../chart/role-list";
import { roleAccount } from "../chart/roles";
import { ANYWHERE, onAnyDayOf, type Reaching, type Step } from "./model";

/** An account as it was, unless it is new, and as it is. */
type Versions = readonly [was: Account | undefined, now: Account];

function changedAccounts({ before, after }: Step): Versions[] {
  const changed: Versions[] = [];
  after.chart.forEach((now, code) => {
    const was = before.chart.get(code);
    if (was !== now) changed.push([was, now]);
  });
  return changed;
}

/** A role that nobody has assigned goes by its default code or name. */
function mayStandIn(role: Role, account: Account | undefined): boolean {
  const { code, name } = ROLES[role];
  return account !== undefined && (account.code === code || sameIgnoringCase(account.name, name));
}

/** Whether the role comes to, or leaves, an account that may have postings. */
function movesRole({ before, after }: Step, role: Role, changed: readonly Versions[]): boolean {
  const isAssigned = after.roles.get(role) !== before.roles.get(role);
  if (!isAssigned && !changed.flat().some((account) => mayStandIn(role, account))) return false;
  const codes = [roleAccount(before, role), roleAccount(after, role)];
  const isMoved = codes[0] !== codes[1] || (isAssigned && ROLES[role].isControl);
  return isMoved && codes.some((code) => before.chart.has(code));
}

/** The chart and the roles have no dates, and an opening entry says when the books took over from others. */
export const coreReach: Reaching = (step) => {
  const { before, after, entries } = step;
  if (entries.some(({ opening }) => opening)) return ANYWHERE;
  if (after.chart === before.chart && after.roles === before.roles) return undefined;
  const changed = changedAccounts(step);
  const changes = (property: keyof Account): boolean =>
    changed.some(([was, now]) => was && was[property] !== now[property]);
  // Without a cash account some reports can't be made, whether or not it had postings.
  const losesCash = changed.some(([was, now]) => was?.flow === "cash" && now.flow !== "cash");
  if (losesCash || ROLE_NAMES.some((role) => movesRole(step, role, changed))) return ANYWHERE;
  if ((["type", "parent", "section", "flow", "card"] as const).some(changes)) {
    const accounts = changed.flatMap(([, now]) => familyOf(after.chart, now)).map(({ code }) => code);
    return { ...ANYWHERE, accounts: [...new Set(accounts)] };
  }
  return changes("taxLine") ? onAnyDayOf("tax-lines") : undefined;
};
