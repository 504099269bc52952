import { moneyOf } from "../../books/books";
import type { Entry } from "../../books/entries/model";
import { isFlagged, lacksReceipt, largeExpensesOf, needsReceipt, thresholdsOn } from "./queries";
import { entriesIn } from "../../books/ledger/queries";
import { totalDebits } from "../../kernel/entry";
import { countOf } from "../../values/text";
import { someOf, type ItemProvider } from "../checklist-item";

const EVIDENCE = { title: "Evidence", order: 40 };

const count = ({ length }: readonly Entry[]): string => countOf(length, "entry", "entries");
const numbers = (entries: readonly Entry[]): string => someOf(entries.map(({ number }) => `#${number}`));

export const receiptsOnRecord: ItemProvider = {
  heading: EVIDENCE,
  order: 10,
  items({ books, from, through }) {
    const { receiptsOver } = thresholdsOn(books, through);
    const needing = entriesIn(books, { from, to: through }).filter((entry) => needsReceipt(books, entry));
    if (receiptsOver === undefined && needing.length === 0) return [];
    const over = receiptsOver === undefined ? "the set amount" : moneyOf(books, receiptsOver);
    const item = {
      key: "receipts",
      title: `Entries over ${over} have receipts`,
      topic: "Receipts",
      remedy: { label: "See the entries", screen: "evidence", target: { id: "receipts" } },
    } as const;
    const missing = needing.filter((entry) => lacksReceipt(books, entry));
    if (missing.length === 0)
      return [{ ...item, status: "done", detail: `None missing, of ${count(needing)}.` }];
    const amount = totalDebits(missing.flatMap(({ lines }) => lines));
    return [{ ...item, status: "open", detail: `No receipt for ${numbers(missing)}.`, amount }];
  },
};

export const largeExpensesReviewed: ItemProvider = {
  heading: EVIDENCE,
  order: 20,
  items({ books, from, through }) {
    const large = entriesIn(books, { from, to: through }).filter(
      (entry) => largeExpensesOf(books, entry).length > 0,
    );
    if (large.length === 0) return [];
    const item = {
      key: "capitalisation",
      title: "Large expenses are reviewed",
      topic: "Large expenses to review",
      remedy: { label: "See the entries", screen: "evidence", target: { id: "capitalisation" } },
    } as const;
    const flagged = large.filter((entry) => isFlagged(books, entry));
    if (flagged.length === 0) return [{ ...item, status: "done", detail: `${count(large)} explained.` }];
    const amount = totalDebits(flagged.flatMap((entry) => largeExpensesOf(books, entry)));
    return [
      { ...item, status: "open", detail: `Above the capitalization threshold: ${numbers(flagged)}.`, amount },
    ];
  },
};
