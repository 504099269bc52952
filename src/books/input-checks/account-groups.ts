import { caution, cautionOn, type Caution, type Deed } from "../caution";
import { addAccount } from "../chart/add";
import { labelOf, type Account, type Chart, type Flow } from "../chart/model";
import { updateAccount } from "../chart/update";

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

/** Whether it takes postings among cash accounts, and no figure counts it as cash. */
export function isCashUnmarked(chart: Chart, account: Account): boolean {
  return !account.header && account.flow === undefined && flowOfGroup(chart, account) === "cash";
}

function checkMarked({ before, after: { chart } }: Deed, { code }: { readonly code: string }): Caution[] {
  const account = chart.get(code);
  const parent = chart.get(account?.parent ?? "");
  const wasThere = before.chart.get(code)?.parent === parent?.code;
  if (!account || !parent || wasThere || !isCashUnmarked(chart, account)) return [];
  const message = `${labelOf(account)} is under ${labelOf(parent)} but isn't marked as cash, so a transfer to it will count as money spent. If it is a bank account, set its cash flow to Cash.`;
  return [caution("cash-unmarked", message, "flow")];
}

export const newAccountNotCash = cautionOn(addAccount, checkMarked);
export const movedAccountNotCash = cautionOn(updateAccount, checkMarked);
