import type { Books } from "../books/books";
import { labelOf, outline, type Account, type AccountType, type Branch } from "../books/chart/model";
import { activityOf, balanceOf, type Scope } from "../books/ledger/queries";
import { sum } from "../kernel/balance";
import type { Money } from "../values/money";
import type { ReportBuilder } from "./builder";
import type { Amount } from "./report";

/** An account's own postings on its normal side, closing entries included. */
export function balanceCell(books: Books, account: Account, { from, to, project, filter }: Scope): Amount {
  const trace = { accounts: [account.code], from, to, project, filter, includesClosing: true };
  return { amount: balanceOf(books, account, trace), trace };
}

/** An account's own postings on its normal side, closing entries left out. */
export function activityCell(books: Books, account: Account, { from, to, project, filter }: Scope): Amount {
  const trace = { accounts: [account.code], from, to, project, filter, includesClosing: false };
  return { amount: activityOf(books, account, trace), trace };
}

export function branchesOf(books: Books, type: AccountType): Branch[] {
  return outline(books.chart).filter(({ account }) => account.type === type);
}

/** Sets `account.<code>` for each account and `total.<code>` for each parent. Gives the branches' sum. */
export function accountFigures(
  report: ReportBuilder,
  branches: readonly Branch[],
  figureOf: (account: Account) => Money,
): Money {
  const totals = branches.map(({ account, children }) => {
    const own = figureOf(account);
    report.figure(`account.${account.code}`, own);
    const total = own + accountFigures(report, children, figureOf);
    if (account.header || children.length > 0) report.figure(`total.${account.code}`, total);
    return total;
  });
  return sum(totals);
}

interface Shown {
  readonly account: string;
  readonly label: string;
  /** Undefined when the account's own amounts are all zero. */
  readonly own?: readonly Amount[];
  readonly under: readonly Shown[];
}

type AmountsOf = (account: Account) => readonly Amount[];

/** Under its parent, "Assets:Bank" needs only its last part. */
function labelUnderParent(account: Account): string {
  return account.code === `${account.parent}:${account.name}` ? account.name : labelOf(account);
}

function withAmounts(branches: readonly Branch[], amountsOf: AmountsOf): Shown[] {
  return branches.flatMap(({ account, children }) => {
    const amounts = amountsOf(account);
    const own = amounts.some(({ amount }) => amount !== 0n) ? amounts : undefined;
    const under = withAmounts(children, amountsOf);
    return own || under.length > 0
      ? [{ account: account.code, label: labelUnderParent(account), own, under }]
      : [];
  });
}

/** A parent's own postings get a line after its subaccounts, so that its subtotal foots. */
function contentsOf({ account, label, own, under }: Shown): readonly Shown[] {
  return own ? [...under, { account, label: `${label} – other`, own, under: [] }] : under;
}

function addShown(report: ReportBuilder, shown: Shown, depth: number): number {
  const { account } = shown;
  if (shown.under.length === 0) return report.line([shown.label, ...(shown.own ?? [])], { depth, account });
  report.heading(shown.label, depth, account);
  const rows = contentsOf(shown).map((part) => addShown(report, part, depth + 1));
  return report.subtotal(`Total ${shown.label}`, rows, { depth, account });
}

/** A top account with such a name would only repeat the heading and the total of its section. */
const SECTION_NAME = /^(\d+ )?(assets?|liabilit(y|ies)|equity|income|revenues?|expenses?)$/i;

/**
 * Adds the accounts as an indented hierarchy under a section's heading, leaving out those that are zero
 * in every column. Gives the rows that the section's total adds up.
 */
export function accountRows(
  report: ReportBuilder,
  branches: readonly Branch[],
  amountsOf: AmountsOf,
): number[] {
  return withAmounts(branches, amountsOf)
    .flatMap((shown) =>
      shown.under.length > 0 && SECTION_NAME.test(shown.label) ? contentsOf(shown) : [shown],
    )
    .map((shown) => addShown(report, shown, 1));
}
