import { agingBucket } from "../../kernel/aging";
import { normalBalance, sum } from "../../kernel/balance";
import { daysBetween, LAST_DAY, type Day } from "../../values/day";
import type { Money } from "../../values/money";
import type { Books } from "../../books/books";
import type { Account } from "../../books/chart/model";
import { ROLES } from "../../books/chart/role-list";
import { checkDefaultFits } from "../../books/input-checks/role-defaults";
import { netDebitOf } from "../../books/ledger/queries";
import { predates } from "../../reports/layouts";
import { AGING_OF_ITS_OWN_ACCOUNT, AGING_TIED_TO_LEDGER } from "../../reports/shared-changes";
import { openPassing } from "./filtered";
import { controlAccountOf } from "./rules/control";
import { documentsOf } from "./rules/lookup";
import type { ControlRole, Document } from "./rules/model";
import { signed, unappliedOn } from "./rules/unapplied";

export interface OpenItem {
  readonly document: Document;
  /** Negative for a credit. */
  readonly amount: Money;
  readonly daysPastDue: number;
  readonly bucket: string;
}

/** An account that holds documents, and whose role has since moved to another. */
export interface FormerAccount {
  readonly account: Account;
  /** What is open on its documents. Undefined when none is open, which leaves it an ordinary account. */
  readonly open?: Money;
  /** False once it is no longer an asset, or for payables a liability. */
  readonly hasRoleType: boolean;
  /** What the balance sheet shows for it on the role's side. */
  readonly balance: Money;
}

export interface Aging {
  readonly items: readonly OpenItem[];
  /** Postings to the control account that belong to no document. */
  readonly unapplied: Money;
  /** The open items and what is unapplied. */
  readonly total: Money;
  /** The control account's code, unless the chart has none yet. */
  readonly account?: string;
  /** The ledger's side of the tie, which `total` should equal. */
  readonly controlBalance: Money;
  /** The part of `controlBalance` that is in former accounts with open documents. */
  readonly inFormerAccounts: Money;
  readonly formerAccounts: readonly FormerAccount[];
}

const totalOf = (items: readonly OpenItem[]): Money => sum(items.map(({ amount }) => amount));

export function openItems(books: Books, role: ControlRole, day: Day = LAST_DAY): OpenItem[] {
  return documentsOf(books, role).flatMap((document) => {
    const amount = signed(document, openPassing(books, document, day));
    if (amount === 0n) return [];
    const daysPastDue = daysBetween(document.due, day);
    return [{ document, amount, daysPastDue, bucket: agingBucket(BigInt(daysPastDue)) }];
  });
}

function ledgerBalance(books: Books, role: ControlRole, code: string, to: Day): Money {
  return normalBalance(netDebitOf(books, code, { to }), role === "receivables");
}

function formerAccountsOf(
  books: Books,
  role: ControlRole,
  items: readonly OpenItem[],
  day: Day,
): FormerAccount[] {
  const codes = new Set(documentsOf(books, role).map(({ control }) => control));
  return [...codes]
    .filter((code) => code !== controlAccountOf(books, role))
    .flatMap((code) => books.chart.get(code) ?? [])
    .map((account) => {
      const own = items.filter(({ document }) => document.control === account.code);
      const hasRoleType = account.type === ROLES[role].type;
      const balance = hasRoleType ? ledgerBalance(books, role, account.code, day) : 0n;
      return { account, open: own.length > 0 ? totalOf(own) : undefined, hasRoleType, balance };
    });
}

/** The control account, unless it only has the usual code: in another chart, 1200 may well be inventory. */
export function agedAccountOf(books: Books, role: ControlRole): string | undefined {
  const isAnother = checkDefaultFits(books, role).length > 0 && !predates(books, AGING_OF_ITS_OWN_ACCOUNT);
  return isAnother ? undefined : controlAccountOf(books, role);
}

/** Who owes what at the end of the day, beside the ledger's balance that it must equal. */
export function agingOf(books: Books, role: ControlRole, day: Day): Aging {
  const account = agedAccountOf(books, role);
  const items = openItems(books, role, day);
  const unapplied = account === undefined ? 0n : unappliedOn(books, role, day);
  const found = formerAccountsOf(books, role, items, day);
  const formerAccounts = predates(books, AGING_TIED_TO_LEDGER) ? found.map(takenFromDocuments) : found;
  const inFormerAccounts = sum(
    formerAccounts.map(({ open, balance }) => (open === undefined ? 0n : balance)),
  );
  const inControl = account === undefined ? 0n : ledgerBalance(books, role, account, day);
  const [total, controlBalance] = [totalOf(items) + unapplied, inControl + inFormerAccounts];
  return { items, unapplied, total, account, controlBalance, inFormerAccounts, formerAccounts };
}

/** As earlier layouts had it, which never looked at the ledger. */
function takenFromDocuments(former: FormerAccount): FormerAccount {
  return { ...former, hasRoleType: true, balance: former.open ?? 0n };
}
