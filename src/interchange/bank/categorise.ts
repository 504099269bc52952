import { bookedLines } from "../../subjects/bank/booked-lines";
import { feeAccountOf } from "../../subjects/bank/fee-account";
import { idOf, inflowOf } from "../../subjects/bank/rules/lookup";
import { bankAccounts } from "../../subjects/reconciliations/accounts";
import type { Books } from "../../books/books";
import type { Account } from "../../books/chart/model";
import type { Dimensions } from "../../books/dimensions/model";
import { commonTags } from "../../books/dimensions/shares";
import { stands } from "../../books/entries/lookup";
import type { Entry } from "../../books/entries/model";
import type { PostedLine } from "../../books/ledger/ledger";
import { postingsOf } from "../../books/ledger/queries";
import { dealingOf, findMethod, partiesIn } from "../../subjects/parties/rules/lookup";
import { afterMoves, beforeMoves } from "../../subjects/reclassification/queries";
import { survivorOf } from "../../subjects/reclassification/rules/merges";
import { isMove } from "../../subjects/reclassification/rules/moves";
import type { Money } from "../../values/money";
import { NO_PAYEE, payeeDigest, payeeWords } from "./payee";
import { payeeNameOf, plain } from "./payee-name";

/** A row of the Bank rules sheet. */
export interface BankRule {
  /** From 0. */
  readonly row: number;
  readonly contains: string;
  readonly account: Account;
  readonly direction?: "in" | "out";
  readonly onlyFor?: Account;
  readonly dimensions?: Dimensions;
}

interface Payee {
  readonly party?: string;
  readonly method?: string;
}

/** The other side of a new line's entry, whom it was with, its tags, and what suggested it. */
export type Category = Payee & { readonly account: Account; readonly dimensions?: Dimensions } & (
    | { readonly rule: BankRule }
    | { readonly like: Entry }
  );

interface Described {
  readonly description: string;
  readonly amount: Money;
}

export type Categoriser = (line: Described) => Category | undefined;

/** So few letters turn up inside other words, as IRS does in FIRST. */
const LONGEST_WHOLE_WORD = 3;

/** A test of whether a rule fits a line. It ignores which bank account the rule is for. */
export function fitting({
  contains,
  direction,
}: Pick<BankRule, "contains" | "direction">): (line: Described) => boolean {
  const words = plain(contains);
  const isShort = words.length <= LONGEST_WHOLE_WORD && /^\p{L}+$/u.test(words);
  return ({ description, amount }) => {
    if (direction && direction !== (amount > 0n ? "in" : "out")) return false;
    const text = plain(description);
    return isShort ? text.split(/\P{L}+/u).includes(words) : text.includes(words);
  };
}

/** A processor's payouts are sales and its withdrawals are fees, so each direction has its own history. */
const habitOf = (payee: string, amount: Money): string => `${payee} ${amount > 0n}`;

/** What stands on the bank and card accounts, each line as it was first posted. */
export function bankPostings(books: Books, accounts: Iterable<Account>): PostedLine[] {
  const codes = [...new Set(Array.from(accounts, ({ code }) => code))];
  const isOwn = ({ entry }: PostedLine): boolean =>
    !entry.opening && !isMove(entry) && entry.reverses === undefined && stands(books, entry);
  const first = postingsOf(books, codes).map((posted) => beforeMoves(books, posted));
  return [...new Map(first.filter(isOwn).map((posted) => [idOf(posted), posted])).values()];
}

/** The bank's side of the latest standing entry for each payee, on any bank or card account. */
function latestByPayee(books: Books, account: Account): Map<string, PostedLine> {
  const latest = new Map<string, PostedLine>();
  const note = (payee: string, posted: PostedLine): void => {
    const habit = habitOf(payee, inflowOf(posted));
    const known = latest.get(habit);
    if (payee !== NO_PAYEE && !(known && known.entry.number > posted.entry.number)) latest.set(habit, posted);
  };
  const accounts = new Set([...bankAccounts(books), account]);
  const digests = new Map<string, string>();
  for (const posted of bankPostings(books, accounts)) {
    const words = payeeWords(posted.entry.memo).join(" ");
    const payee = digests.get(words) ?? payeeDigest(words);
    digests.set(words, payee);
    note(payee, posted);
  }
  // The key still names the payee when the memo was rewritten, or was never the bank's.
  for (const { payee, postings } of [...accounts].flatMap((source) => bookedLines(books, source))) {
    if (postings.length === 1 && postings[0]) note(payee, beforeMoves(books, postings[0]));
  }
  return latest;
}

/** The one account that holds the other side of a bank's line today. A processor's fee beside it makes no split. */
export function bookedTo(books: Books, { entry, line: own }: PostedLine): Account | undefined {
  const others = new Set(
    entry.lines.flatMap((line, index) =>
      line.account === own.account
        ? []
        : [survivorOf(books, afterMoves(books, { entry, line, index }).line.account)],
    ),
  );
  if (others.size > 1) others.delete(feeAccountOf(books, { code: own.account }));
  return others.size === 1 ? [...others][0] : undefined;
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
    .map((rule) => ({ rule, fits: fitting(rule) }));
  return (line) => {
    const rule = usable.find(({ fits }) => fits(line))?.rule;
    // One deposit or wire that names nobody is no pattern for the next.
    const isNamed = payeeNameOf(line.description) !== "";
    const last = isNamed ? history.get(habitOf(payeeDigest(line.description), line.amount)) : undefined;
    const payee = last && payeeOf(books, last.entry, account);
    if (rule) return { ...payee, account: rule.account, dimensions: rule.dimensions, rule };

    // What settled a document or came from a schedule is no pattern for a plain entry.
    if (!last || last.entry.origin !== undefined) return undefined;
    const booked = bookedTo(books, last);
    if (!booked?.active || booked.code === account.code) return undefined;
    const dimensions = commonTags(last.entry.lines.filter((other) => other.account !== last.line.account));
    return { ...payee, account: booked, dimensions, like: last.entry };
  };
}
