import type { Books } from "../../books/books";
import { WorkbookError } from "../../excel/workbook";
import type { Waiting } from "../../interchange/bank/matching/counterparts";
import { accountFinder } from "../drafts/command";
import type { Draft } from "../drafts/check";
import { netOf, textOf } from "../drafts/read";
import type { Session } from "../session";

export function booksOf(session: Session): Books {
  const standing = session.standing.get();
  if (standing.status === "verified") return standing.books;
  throw new WorkbookError("Bank files can be imported only while the books verify. See Home for what to do.");
}

const textIn = (text: string | undefined): string | undefined => text?.trim() || undefined;

/** The entries on Drafts that the books don't have yet, ready or not. */
export function waitingOf(books: Books, drafts: readonly Draft[]): Waiting[] {
  const find = accountFinder(books.chart);
  return drafts
    .filter(({ verdict }) => verdict !== "posted")
    .map(({ command, rows }) => ({
      key: textIn(command.key),
      date: textIn(command.date),
      memo: textIn(command.memo) ?? "",
      ref: textIn(command.ref),
      party: textIn(command.party),
      lines: rows.map((row) => ({
        row: row.row,
        account: find(row.values.account)[0]?.code ?? textOf(row.values.account),
        netDebit: netOf(row, books.company.digits),
      })),
    }));
}
