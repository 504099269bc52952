import { bookedLines } from "../../subjects/bank/booked-lines";
import { bankAccounts } from "../../subjects/reconciliations/accounts";
import type { Books } from "../../books/books";
import type { Account } from "../../books/chart/model";
import { stands } from "../../books/entries/lookup";
import type { Entry } from "../../books/entries/model";
import { postingsOf } from "../../books/ledger/queries";
import { dealingOf, findMethod, partiesIn } from "../../subjects/parties/rules/lookup";
import { moveOf } from "../../subjects/reclassification/rules/moves";
import type { Money } from "../../values/money";
import { NO_PAYEE, payeeDigest, payeeWords } from "./payee";

/** A row of the Bank rules sheet. */
export interface BankRule {
  /** From 0. */
  readonly row: number;
  readonly contains: string;
  readonly account: Account;
  readonly direction?: "in" | "out";
  readonly onlyFor?: Account;
}

interface Payee {
  readonly party?: string;
  readonly method?: string;
}

/** The other side of a new line's entry, whom it was with, and what suggested it. */
export type Category = Payee & { readonly account: Account } & (
    | { readonly rule: BankRule }
    | { readonly like: Entry }
  );

export type Categoriser = (line: {
  readonly description: string;
  readonly amount: Money;
}) => Category | undefined;

const plain = (text: string): string => text.toLowerCase().replace(/\s+/g, " ").trim();

/** A processor's payouts are sales and its withdrawals are fees, so each direction has its own history. */
const habitOf = (payee: string, amount: Money): string => `${payee} ${amount > 0n}`;

/** The latest standing entry for each payee, on any bank or card account. */
function latestByPayee(books: Books, account: Account): Map<string, { entry: Entry; paidFrom: string }> {
  const latest = new Map<string, { entry: Entry; paidFrom: string }>();
  const digests = new Map<string, string>();
  for (const source of new Set([...bankAccounts(books), account])) {
    const note = (payee: string, amount: Money, entry: Entry): void => {
      const known = latest.get(habitOf(payee, amount));
      if (payee === NO_PAYEE || (known && known.entry.number > entry.number)) return;
      latest.set(habitOf(payee, amount), { entry, paidFrom: source.code });
    };
    for (const { entry, line } of postingsOf(books, [source.code])) {
      if (entry.opening || entry.reverses !== undefined || !stands(books, entry)) continue;
      const words = payeeWords(entry.memo).join(" ");
      const payee = digests.get(words) ?? payeeDigest(words);
      digests.set(words, payee);
      note(payee, line.debit - line.credit, entry);
    }
    // The key still names the payee when the memo was rewritten, or was never the bank's.
    for (const { payee, amount, entry } of bookedLines(books, source)) note(payee, amount, entry);
  }
  return latest;
}

/** A reclassified line is in the account of its last move. */
function accountNow(books: Books, entry: Entry, index: number): string | undefined {
  const move = moveOf(books, { entry, index });
  return move ? accountNow(books, move, 0) : entry.lines[index]?.account;
}

/** The entry's one party. Its method comes too if it draws on this account, since a 1099 leaves out a debit card. */
function payeeOf(books: Books, entry: Entry, account: Account): Payee {
  const dealing = dealingOf(books, entry);
  const [party, ...others] = partiesIn(books, dealing);
  if (!party?.active || others.length > 0) return {};
  const method = findMethod(books, dealing.method);
  const fits = method?.active && method.account === account.code;
  return { party: party.name, method: fits ? method.name : undefined };
}

/** The first rule that fits, or else the one account that the payee was last booked to. */
export function categoriser(books: Books, account: Account, rules: readonly BankRule[]): Categoriser {
  const history = latestByPayee(books, account);
  const usable = rules
    .filter(
      (rule) => rule.account.code !== account.code && (rule.onlyFor?.code ?? account.code) === account.code,
    )
    .map((rule) => ({ rule, words: plain(rule.contains) }));
  return ({ description, amount }) => {
    const [text, direction] = [plain(description), amount > 0n ? "in" : "out"];
    const { rule } =
      usable.find((each) => text.includes(each.words) && (each.rule.direction ?? direction) === direction) ??
      {};
    const last = history.get(habitOf(payeeDigest(description), amount));
    const payee = last && payeeOf(books, last.entry, account);
    if (rule) return { ...payee, account: rule.account, rule };

    // What settled a document or came from a schedule is no pattern for a plain entry.
    if (!last || last.entry.origin !== undefined) return undefined;
    const { entry, paidFrom } = last;
    const others = new Set(
      entry.lines.flatMap((line, index) =>
        line.account === paidFrom ? [] : [accountNow(books, entry, index)],
      ),
    );
    const booked = others.size === 1 ? books.chart.get([...others].join()) : undefined;
    return booked?.active && booked.code !== account.code
      ? { ...payee, account: booked, like: entry }
      : undefined;
  };
}
