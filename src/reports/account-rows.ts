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

export interface Shown {
  readonly account: string;
  readonly label: string;
  /** Undefined when the account's own amounts are all zero. */
  readonly own?: readonly Amount[];
  readonly under: readonly Shown[];
}

export type AmountsOf = (account: Account) => readonly Amount[];

/** A top account with such a name would only repeat the heading and the total of its type. */
const TYPE_NAME = /^(\d+ )?(assets?|liabilit(y|ies)|equity|income|revenues?|expenses?)$/i;

/** "Assets:Bank" needs only its last part, unless its parent tells something and stands in another section. */
function labelUnder(above: Account | undefined, account: Account): string {
  const { code, name, parent = "" } = account;
  const isParentKnown = parent === above?.code || TYPE_NAME.test(parent);
  return isParentKnown && code === `${parent}:${name}` ? name : labelOf(account);
}

function withAmounts(branches: readonly Branch[], amountsOf: AmountsOf, above?: Account): Shown[] {
  return branches.flatMap(({ account, children }) => {
    const amounts = amountsOf(account);
    const own = amounts.some(({ amount }) => amount !== 0n) ? amounts : undefined;
    const under = withAmounts(children, amountsOf, account);
    return own || under.length > 0
      ? [{ account: account.code, label: labelUnder(above, account), own, under }]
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

/** The accounts that aren't zero in every column. One that only repeats a heading gives way to those under it. */
export function accountsToShow(
  branches: readonly Branch[],
  amountsOf: AmountsOf,
  repeatsHeading: (label: string) => boolean = () => false,
): Shown[] {
  const lifted = (all: readonly Shown[], isRepeat: (label: string) => boolean): Shown[] =>
    all.flatMap((shown) => (shown.under.length > 0 && isRepeat(shown.label) ? contentsOf(shown) : [shown]));
  const top = lifted(withAmounts(branches, amountsOf), (label) => TYPE_NAME.test(label));
  return lifted(top, repeatsHeading);
}

/** Adds the accounts as an indented hierarchy under a heading. Gives the rows that its total adds up. */
export function addAccounts(report: ReportBuilder, accounts: readonly Shown[]): number[] {
  return accounts.map((shown) => addShown(report, shown, 1));
}

/** Adds those of the branches' accounts that aren't zero in every column. */
export function accountRows(
  report: ReportBuilder,
  branches: readonly Branch[],
  amountsOf: AmountsOf,
): number[] {
  return addAccounts(report, accountsToShow(branches, amountsOf));
}
