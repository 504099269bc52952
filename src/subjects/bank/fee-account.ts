import type { Books } from "../../books/books";
import type { Account } from "../../books/chart/model";
import { survivorOf } from "../reclassification/rules/merges";
import { feedOf } from "./rules/lookup";

/** Where the fees in the account's files go, if the user has said. */
export function feeAccountOf(books: Books, { code }: Pick<Account, "code">): Account | undefined {
  return survivorOf(books, feedOf(books, code).feeAccount ?? "");
}
