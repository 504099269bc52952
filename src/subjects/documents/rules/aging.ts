import { agingBucket } from "../../../kernel/aging";
import { normalBalance, sum } from "../../../kernel/balance";
import { net } from "../../../kernel/entry";
import { daysBetween, LAST_DAY, type Day } from "../../../values/day";
import type { Money } from "../../../values/money";
import type { Books } from "../../../books/books";
import { netDebitOf, postingsOf } from "../../../books/ledger/queries";
import { controlAccountOf } from "./control";
import { documentsOf, entriesOf, openAmount } from "./lookup";
import { KINDS, type ControlRole, type Document } from "./model";

export interface OpenItem {
  readonly document: Document;
  /** Negative for a credit. */
  readonly amount: Money;
  readonly daysPastDue: number;
  readonly bucket: string;
}

export interface Aging {
  readonly items: readonly OpenItem[];
  /** Postings to the control account that belong to no document. */
  readonly unapplied: Money;
  /** The open items and what is unapplied. */
  readonly total: Money;
  /** The control account's code, unless the chart has none yet. */
  readonly account?: string;
  /** The ledger's side of the tie, which `total` equals. */
  readonly controlBalance: Money;
  /** The part of `controlBalance` that is in accounts which filled the role earlier. */
  readonly inFormerAccounts: Money;
}

const amountOf = ({ amount }: OpenItem): Money => amount;
const signed = ({ kind }: Document, amount: Money): Money => (KINDS[kind].isCredit ? -amount : amount);

export function openItems(books: Books, role: ControlRole, day: Day = LAST_DAY): OpenItem[] {
  return documentsOf(books, role).flatMap((document) => {
    const amount = signed(document, openAmount(books, document, day));
    if (amount === 0n) return [];
    const daysPastDue = daysBetween(document.due, day);
    return [{ document, amount, daysPastDue, bucket: agingBucket(BigInt(daysPastDue)) }];
  });
}

/** The control account's postings that no document made, less what has been listed of them as open items. */
export function unappliedOn(books: Books, role: ControlRole, to: Day = LAST_DAY): Money {
  const account = controlAccountOf(books, role);
  if (account === undefined) return 0n;
  const documents = documentsOf(books, role).filter(({ control }) => control === account);
  const claimed = new Set(documents.flatMap((document) => entriesOf(books, document)));
  const others = postingsOf(books, [account], { to }).filter(({ entry }) => !claimed.has(entry));
  const listed = documents
    .filter(({ listedOn }) => listedOn !== undefined && listedOn <= to)
    .map((document) => signed(document, document.total));
  return normalBalance(net(others.map(({ line }) => line)), role === "receivables") - sum(listed);
}

/** Who owes what at the end of the day, beside the ledger's balance that it must equal. */
export function agingOf(books: Books, role: ControlRole, day: Day): Aging {
  const account = controlAccountOf(books, role);
  const items = openItems(books, role, day);
  const unapplied = unappliedOn(books, role, day);
  const inFormerAccounts = sum(items.filter(({ document }) => document.control !== account).map(amountOf));
  const netDebit = account === undefined ? 0n : netDebitOf(books, account, { to: day });
  const controlBalance = normalBalance(netDebit, role === "receivables") + inFormerAccounts;
  const total = sum(items.map(amountOf)) + unapplied;
  return { items, unapplied, total, account, controlBalance, inFormerAccounts };
}
