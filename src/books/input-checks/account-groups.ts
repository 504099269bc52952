import { caution, cautionOn, type Caution, type Deed } from "../caution";
import { addAccount } from "../chart/add";
import { labelOf, type Account, type Chart, type Flow } from "../chart/model";
import { updateAccount } from "../chart/update";

export const CASH_UNMARKED = "cash-unmarked";

const NAMED_FOR_CASH = /\b(cash|banks?|banking|checking|chequing|savings)\b/i;

/**
 * The cash flow that an account's place in the chart suggests: its parent's own, or that of all the others
 * under that parent. Bank accounts don't make "Current assets" a group of cash, unless its name says so.
 */
export function flowOfGroup(
  chart: Chart,
  { code, parent }: Pick<Account, "code" | "parent">,
): Flow | undefined {
  const head = chart.get(parent ?? "");
  if (!head || head.flow) return head?.flow;
  const flows = [...chart.values()]
    .filter((other) => other.parent === parent && other.code !== code && !other.header)
    .map(({ flow }) => flow);
  if (flows.includes("cash")) return NAMED_FOR_CASH.test(head.name) ? "cash" : undefined;
  return flows.length > 1 && new Set(flows).size === 1 ? flows[0] : undefined;
}

const NAMED_AS_CASH =
  /\b(checking|chequing|savings|money market|bank account|petty cash|cash (on hand|in bank|drawer))\b|^(cash|bank)$/i;
/** These often stand next to the bank accounts, or borrow a word of theirs. */
const NAMED_AS_OTHER =
  /\b(receivables?|due|undeposited|clearing|transit|restricted|escrow|bonds?|deposits|interest|loans?|advances?|prepaid|inventory|investments?|retirement|suspense)\b/i;

/** Whether most of the accounts whose codes start with the same two digits are cash, and at least two are. */
function isNumberedAsCash(chart: Chart, code: string): boolean {
  if (!/^\d{3,}$/.test(code)) return false;
  const start = code.slice(0, 2);
  const isNeighbor = (other: Account): boolean =>
    other.code.length === code.length && other.code.startsWith(start) && other.code !== code && !other.header;
  const cash = cashAccountsOf(chart).filter(isNeighbor).length;
  return cash >= 2 && cash * 2 > chart.count(isNeighbor);
}

const knownCash = new WeakMap<Chart, readonly Account[]>();

/** Home asks about every account of one chart. */
function cashAccountsOf(chart: Chart): readonly Account[] {
  const accounts = knownCash.get(chart) ?? [...chart.values()].filter(({ flow }) => flow === "cash");
  knownCash.set(chart, accounts);
  return accounts;
}

type Described = Pick<Account, "code" | "name" | "type" | "parent">;

/** Why the account seems to be cash, to follow "is". */
function signOfCash(chart: Chart, account: Described): string | undefined {
  const ofGroup = flowOfGroup(chart, account);
  const parent = chart.get(account.parent ?? "");
  if (ofGroup && parent) return ofGroup === "cash" ? `under ${labelOf(parent)}` : undefined;
  if (account.type !== "asset" || NAMED_AS_OTHER.test(account.name)) return undefined;
  if (NAMED_AS_CASH.test(account.name.trim())) return "named like a bank account";
  return isNumberedAsCash(chart, account.code) ? "numbered like the cash accounts" : undefined;
}

/** The cash flow that an account's place, name or code suggests. */
export function likelyFlowOf(chart: Chart, account: Described): Flow | undefined {
  return signOfCash(chart, account) ? "cash" : flowOfGroup(chart, account);
}

/** Whether it takes postings and seems to be cash, and no figure counts it as cash. */
export function isCashUnmarked(chart: Chart, account: Account): boolean {
  return !account.header && account.flow === undefined && signOfCash(chart, account) !== undefined;
}

function checkMarked({ before, after: { chart } }: Deed, { code }: { readonly code: string }): Caution[] {
  const [was, account] = [before.chart.get(code), chart.get(code)];
  if (!account || !isCashUnmarked(chart, account)) return [];
  if (was && was.parent === account.parent && isCashUnmarked(before.chart, was)) return [];
  const message = `${labelOf(account)} is ${signOfCash(chart, account)} but isn't marked as cash, so a transfer to it will count as money spent. If it is a bank account, set its cash flow to Cash.`;
  return [caution(CASH_UNMARKED, message, "flow")];
}

export const newAccountNotCash = cautionOn(addAccount, checkMarked);
export const movedAccountNotCash = cautionOn(updateAccount, checkMarked);
