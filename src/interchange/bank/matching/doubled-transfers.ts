import type { Books } from "../../../books/books";
import type { Account } from "../../../books/chart/model";
import { markOfKey } from "../../../subjects/bank/rules/line-key";
import { bankAccounts } from "../../../subjects/reconciliations/accounts";
import { openCounterparts, type Counterpart, type Waiting } from "./counterparts";
import { Pairing, type Reach } from "./pairing";

const IN_TRANSIT: Reach = { before: 5, after: 5 };

/** A bank line on Drafts that is booked as a transfer which the other account's file has brought in too. */
export interface DoubledTransfer {
  readonly draft: Waiting;
  /** The account whose file the draft came from. */
  readonly account: Account;
  readonly other: Counterpart;
}

/** Each side of a transfer is a whole entry, so posting both moves the money twice. */
export function doubledTransfers(books: Books, waiting: readonly Waiting[]): DoubledTransfer[] {
  const accounts = bankAccounts(books);
  const doubled = accounts.flatMap((account) => {
    const transfers = waiting.flatMap((draft) => {
      const mark = markOfKey(draft.key ?? "");
      if (mark?.accountId !== account.id) return [];
      const to = accounts.find(
        (each) => each !== account && draft.lines.some((line) => line.account === each.code),
      );
      return to ? [{ ...mark, draft, to }] : [];
    });
    if (transfers.length === 0) return [];
    const others = openCounterparts(books, account, waiting, () => true).filter(
      ({ where }) => where.in !== "transfer",
    );
    const pairs = new Pairing(others).pair(
      transfers,
      IN_TRANSIT,
      ({ to }, { origin }) => origin?.code === to.code,
    );
    return [...pairs].map(([{ draft }, other]) => ({ draft, account, other }));
  });
  // Two drafts find each other, and only the later is named.
  return doubled.filter(
    ({ draft, other: { where } }) => where.in !== "drafts" || where.row < (draft.lines[0]?.row ?? 0),
  );
}
