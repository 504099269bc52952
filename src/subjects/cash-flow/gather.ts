import type { Books } from "../../books/books";
import { isTemporary } from "../../books/chart/model";
import { unfiltered } from "../../books/dimensions/filter";
import { narrowedEntry, sharePassing } from "../../books/dimensions/passing";
import { reversalOf, sourceOf, staysWithinEquity } from "../../books/entries/lookup";
import type { Entry } from "../../books/entries/model";
import { entriesIn } from "../../books/ledger/queries";
import { entryFlows, exchanged, type Flow } from "../../kernel/cash-flow";
import type { Money } from "../../values/money";
import type { ReportPeriod } from "../../reports/report";
import { asReclassified } from "../reclassification/queries";
import { isOperating, type Sections } from "./movements";

/** One gross line of investing or financing. A reversal subtracts from its original's line. */
export interface GrossFlow {
  readonly account: string;
  readonly kind: string;
  readonly isInflow: boolean;
  /** A member or a lender paid or collected it for the company. */
  readonly isConstructive: boolean;
  readonly amount: Money;
}

export interface Disclosure {
  readonly entry: Entry;
  /** The original's parts that no cash settled. */
  readonly parts: readonly Flow[];
  readonly amount: Money;
}

/** What a period's entries add to the accounts' own totals. Amounts are credits less debits. */
export class Gathered {
  readonly broughtForward = new Map<string, Money>();
  /** The operating accounts' movements that belong to investing or financing, or that no cash settled. */
  readonly notOperating = new Map<string, Money>();
  readonly gross = new Map<string, GrossFlow>();
  readonly disclosures: Disclosure[] = [];
}

function addTo(totals: Map<string, Money>, account: string, amount: Money): void {
  totals.set(account, (totals.get(account) ?? 0n) + amount);
}

/** Along a chain of reversals, neighbours that are both in the period drop out, earliest first. */
function withoutCancelled(books: Books, entries: readonly Entry[]): Entry[] {
  const left = new Set(entries);
  const reversed = entries.filter(({ number }) => books.reversals.has(number));
  for (const entry of reversed.sort((a, b) => a.number - b.number)) {
    const reversal = reversalOf(books, entry);
    if (reversal && left.has(entry) && left.delete(reversal)) left.delete(entry);
  }
  return [...left];
}

function gatherEntry(books: Books, sections: Sections, entry: Entry, into: Gathered): void {
  const { original, isUndoing } = sourceOf(books, entry);
  const sign = isUndoing ? -1n : 1n;
  const { open, folded } = sections.movementsOf(original);
  const flows = entryFlows(open);
  // What a flow is depends on the whole entry. How much of it passes a filter depends on its own account's lines.
  const passing = (amount: Money, ...accounts: string[]): Money => {
    const lines = original.lines.filter(({ account }) => accounts.includes(account));
    return sign * sharePassing(books, original, lines, amount);
  };
  const isEarnings = ({ account }: Flow): boolean => isTemporary(books.chart.get(account)?.type ?? "asset");
  const outside = flows.filter(
    (flow) => flow.how === "noncash" || (!isOperating(flow.kind) && isEarnings(flow)),
  );
  for (const { account, amount } of [...folded, ...outside])
    addTo(into.notOperating, account, passing(amount, account));

  for (const { account, kind, how, amount } of flows) {
    if (isOperating(kind) || how === "open") continue;
    const line = { account, kind, isInflow: amount > 0n, isConstructive: how === "constructively" };
    const key = `${line.isInflow} ${line.isConstructive} ${account}`;
    into.gross.set(key, { ...line, amount: (into.gross.get(key)?.amount ?? 0n) + passing(amount, account) });
  }

  const parts = flows.filter(({ kind, how }) => how === (isOperating(kind) ? "noncash" : "open"));
  const amount = passing(exchanged(flows), ...parts.map(({ account }) => account));
  if (amount === 0n || staysWithinEquity(books, entry)) return;
  into.disclosures.push({ entry, parts, amount });
}

export function gather(books: Books, sections: Sections, { from, to }: ReportPeriod): Gathered {
  const gathered = new Gathered();
  const entries = asReclassified(books, entriesIn(unfiltered(books), { from, to })).filter(
    (entry) => !entry.closing,
  );
  for (const entry of entries.filter(({ opening }) => opening)) {
    const { lines } = narrowedEntry(books, entry);
    for (const { account, debit, credit } of lines) addTo(gathered.broughtForward, account, credit - debit);
  }
  const beyond = entries.filter((entry) => !entry.opening && sections.goesBeyondOperating(entry));
  for (const entry of withoutCancelled(books, beyond)) gatherEntry(books, sections, entry, gathered);
  return gathered;
}
