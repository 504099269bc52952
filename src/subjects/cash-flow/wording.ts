import type { Books } from "../../books/books";
import type { Account } from "../../books/chart/model";
import { longDay } from "../../values/day";
import { countOf, shorten } from "../../values/text";
import type { Disclosure, GrossFlow } from "./gather";

type Wording = readonly [outflow: string, inflow: string];

const IN_CASH: Record<string, Wording> = {
  investing: ["Purchases and advances", "Proceeds and collections"],
  debt: ["Repayments", "Borrowings"],
  equity: ["Paid to owners", "Contributions"],
};

const FOR_THE_COMPANY: Record<string, Wording> = {
  investing: ["Purchases paid for by a lender or owner", "Proceeds paid to a lender or owner"],
  debt: ["Collected on the company's behalf", "Paid on the company's behalf"],
  equity: ["Income collected by owners", "Expenses paid by owners"],
};

/** A statement names its accounts without codes, unless two have the same name. */
export function accountNames({ chart }: Books): (code: string) => string {
  const uses = chart.toList().countBy(({ name }) => name);
  return (code) => {
    const name = chart.get(code)?.name ?? code;
    return uses.get(name) === 1 ? name : `${name} (${code})`;
  };
}

export function grossLabel(
  { kind, isInflow, isConstructive }: GrossFlow,
  name: string,
  isFixedAsset: boolean,
): string {
  if (isFixedAsset && !isConstructive)
    return `${isInflow ? "Proceeds from disposal" : "Purchase"} of ${name}`;
  const wording = (isConstructive ? FOR_THE_COMPANY : IN_CASH)[kind];
  return `${wording?.[isInflow ? 1 : 0]}: ${name}`;
}

export function changeLabel({ type }: Account, name: string): string {
  return `${type === "asset" ? "(Increase) decrease" : "Increase (decrease)"} in ${name}`;
}

/** Such as "Equipment, against Note payable (entry 12, March 9, 2026)". */
export function disclosureLabel(
  { entry, parts, amount }: Disclosure,
  nameOf: (code: string) => string,
): string {
  const side = (isDebit: boolean): string => {
    const names = parts.filter((part) => part.amount < 0n === isDebit).map(({ account }) => nameOf(account));
    return shorten([...new Set(names)].join(" and "), 60);
  };
  const exchange = `${side(true)}, against ${side(false)} (entry ${entry.number}, ${longDay(entry.date)})`;
  return amount < 0n ? `Reversed: ${exchange}` : exchange;
}

const MOST_NAMED = 5;

export function unclassifiedWarning(names: readonly string[]): string {
  const more = names.length - MOST_NAMED;
  const listed =
    names.slice(0, MOST_NAMED).join("; ") + (more > 0 ? `; and ${countOf(more, "more account")}` : "");
  return `Warning: accounts that have no section are shown as operating (${listed}). A loan belongs in financing, and equipment in investing. Set their sections under Accounts.`;
}
