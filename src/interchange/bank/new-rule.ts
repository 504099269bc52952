import type { Books } from "../../books/books";
import type { Account } from "../../books/chart/model";
import type { Entry } from "../../books/entries/model";
import { inflowOf } from "../../subjects/bank/rules/lookup";
import { bankAccounts } from "../../subjects/reconciliations/accounts";
import { groupsOf } from "../../values/lists";
import { bankPostings, bookedTo, fitting, type BankRule } from "./categorise";
import { readsAsTransfer } from "./matching/transfer-wording";
import { openingWordsOf, payeeNameOf } from "./payee-name";
import type { PlannedLine } from "./plan";

/** What a rule for such a line should look for. It is empty where the line names nobody, as a check doesn't. */
export function suggestedWords(description: string): string {
  const name = payeeNameOf(description);
  // One word of a transfer, such as the bank's name, would catch that bank's fees too.
  return readsAsTransfer(description) && !name.includes(" ") ? openingWordsOf(description) : name;
}

/** Earlier entries that a rule would have fitted, and the account that they are in, unless they are split. */
export interface Precedent {
  readonly account?: Account;
  /** The latest first. */
  readonly entries: readonly Entry[];
}

export interface Catch {
  /** The lines that would take the rule's account. Those that an earlier rule fits keep theirs. */
  readonly lines: readonly PlannedLine[];
  readonly precedents: readonly Precedent[];
}

/** Gives a way to try rules on these lines and on the books, quick enough to use as the words are typed. */
export function ruleTrial(
  books: Books,
  lines: readonly PlannedLine[],
): (rule: Pick<BankRule, "contains" | "direction">) => Catch {
  const posted = bankPostings(books, bankAccounts(books)).reverse();
  const unruled = lines.filter(({ category }) => !category || !("rule" in category));
  return (rule) => {
    if (rule.contains.trim() === "") return { lines: [], precedents: [] };
    const fits = fitting(rule);
    const earlier = posted
      .filter((each) => fits({ description: each.entry.memo, amount: inflowOf(each) }))
      .map((each) => ({ entry: each.entry, account: bookedTo(books, each) }));
    const precedents = groupsOf(earlier, ({ account }) => account?.code ?? "").map((same) => ({
      account: same[0].account,
      entries: [...new Set(same.map(({ entry }) => entry))],
    }));
    return { lines: unruled.filter(({ line }) => fits(line)), precedents };
  };
}
