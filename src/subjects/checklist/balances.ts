import { moneyOf, type Books } from "../../books/books";
import { flatten, isDebitNormal, isTemporary, labelOf, outline, type Account } from "../../books/chart/model";
import { roleAccount } from "../../books/chart/roles";
import { largeMovements, statementFigure, thresholdOn } from "./rules/figures";
import { workOn, type Topic } from "./rules/model";
import { hasPriorPeriod } from "./rules/period";
import { distance } from "../../kernel/review";
import type { Money } from "../../values/money";
import { BALANCES, doneIf, type Closing, type Item, type ItemProvider } from "../checklist-item";
import { onTheChecklist } from "./own-item";

const SUSPENSE = /\bsuspense\b|\buncategori[sz]ed\b|\bask my accountant\b/i;

const isSuspense = ({ name }: Account): boolean => SUSPENSE.test(name);

function postingAccounts({ chart }: Books): Account[] {
  return flatten(outline(chart)).filter(({ header }) => !header);
}

export const suspenseIsZero: ItemProvider = {
  heading: BALANCES,
  order: 10,
  items: ({ books, through }) =>
    postingAccounts(books)
      .filter(isSuspense)
      .map((account) => {
        const amount = statementFigure(books, account, through);
        return {
          key: `suspense.${account.code}`,
          title: `${labelOf(account)} is zero`,
          topic: labelOf(account),
          status: doneIf(amount === 0n),
          detail:
            amount === 0n ? "Nothing is left in it." : "Move what is in it to the accounts where it belongs.",
          amount,
          remedy: { label: "See its lines", screen: "accounts", target: { account: account.code } },
        };
      }),
};

/** An explanation holds until the figure has moved from the one explained by a large amount itself. */
function explained(closing: Closing, kind: Topic, account: Account, amount: Money, facts: string): Item {
  const { books, through } = closing;
  const key = `${kind}.${account.code}`;
  const item = {
    key,
    title: labelOf(account),
    amount,
    about: { kind, account },
    remedy: onTheChecklist(key, "Explain…"),
  };
  const explanation = workOn(books.checklists, through).explanations[kind].get(account.code);
  if (!explanation) return { ...item, status: "open", detail: facts };
  if (distance(explanation.amount, amount) >= thresholdOn(books, through).amount) {
    const detail = `${facts} It was explained at ${moneyOf(books, explanation.amount)}: ${explanation.text}`;
    return { ...item, status: "lapsed", detail };
  }
  return { ...item, status: "done", detail: `${facts} ${explanation.text}`, stamp: explanation.stamp };
}

/** Those that were marked, and those that the books know to be in order on either side. */
function contraAccounts(books: Books): ReadonlySet<string> {
  const roles = ["retainedEarnings", "receivablesAdjustments", "payablesAdjustments"] as const;
  return new Set([
    ...books.checklists.contra,
    ...books.subjects.flatMap((subject) => [...(subject.contraAccounts?.(books) ?? [])]),
    ...roles.map((role) => roleAccount(books, role)),
  ]);
}

export const noWrongSides: ItemProvider = {
  heading: BALANCES,
  order: 20,
  items(closing) {
    const { books, through } = closing;
    const contra = contraAccounts(books);
    const items = postingAccounts(books).flatMap((account) => {
      const amount = statementFigure(books, account, through);
      if (amount >= 0n || contra.has(account.code) || isSuspense(account)) return [];
      const [found, usual] = isDebitNormal(account.type) ? ["credit", "debit"] : ["debit", "credit"];
      return [explained(closing, "side", account, amount, `A ${found} balance, where a ${usual} is usual.`)];
    });
    if (items.length > 0) return items;
    const title = "No balance is on its wrong side";
    return [{ key: "side", title, status: "done", detail: "Contra accounts aside." }];
  },
};

export const movementsExplained: ItemProvider = {
  heading: { title: "Large movements", order: 60 },
  items(closing) {
    const { books, through } = closing;
    if (!hasPriorPeriod(books, through)) return [];
    const items = largeMovements(books, through).map(({ account, prior, now }) => {
      const [before, after] = [moneyOf(books, prior), moneyOf(books, now)];
      const facts = isTemporary(account.type)
        ? `${after} this period, against ${before} in the last.`
        : `From ${before} to ${after}.`;
      return explained(closing, "movement", account, now - prior, facts);
    });
    if (items.length > 0) return items;
    const { amount, percent } = thresholdOn(books, through);
    const detail = `Nothing moved by both ${moneyOf(books, amount)} and ${percent}%.`;
    return [{ key: "movement", title: "No large movements", status: "done", detail }];
  },
};
