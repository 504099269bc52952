import type { Books } from "../../../books/books";
import { isTemporary, hasPlainFlow } from "../../../books/chart/model";
import type { DocumentLine, Document } from "../rules/model";

export function isIncomeLine({ chart }: Books, { account }: Pick<DocumentLine, "account">): boolean {
  return isTemporary(chart.get(account)?.type ?? "asset");
}

/** The bank, a card, an owner's or a lender's money, or whatever a payment method draws on. */
export function isMoneyAccount({ chart, parties }: Books, code: string): boolean {
  const account = chart.get(code);
  if (!account || isTemporary(account.type)) return false;
  const isOwnersOrLenders = account.type === "equity" || account.flow === "financing";
  return (
    account.flow === "cash" ||
    account.card ||
    isOwnersOrLenders ||
    parties.methods.some((method) => method.account === code)
  );
}

/** An expense beside a customer's money, as when a processor keeps its fee. The customer paid that part too. */
export function isFeeLine(books: Books, { kind, lines }: Document, { account }: DocumentLine): boolean {
  return (
    kind === "creditNote" &&
    books.chart.get(account)?.type === "expense" &&
    lines.some((line) => isMoneyAccount(books, line.account))
  );
}

/**
 * Whether the credit's line is money that was taken or paid ahead of a document. An account with no mark is money
 * too when the credit gives back no revenue or expense, and the account is on the side that money moves through:
 * undeposited funds for a customer, or an amount due to the owner for a vendor.
 */
export function isPrepaymentLine(books: Books, credit: Document, line: DocumentLine): boolean {
  if (isMoneyAccount(books, line.account) || isFeeLine(books, credit, line)) return true;
  const account = books.chart.get(line.account);
  const side = credit.kind === "creditNote" ? "asset" : "liability";
  return (
    account?.type === side && hasPlainFlow(account) && !credit.lines.some((each) => isIncomeLine(books, each))
  );
}

/** Whether the credit's line draws on a deposit, and so pays the document on the day that it is applied. */
export function isDepositLine(
  books: Books,
  credit: Document,
  line: DocumentLine,
  document: Document,
): boolean {
  return (
    !credit.lines.some((each) => isIncomeLine(books, each)) &&
    !document.lines.some(({ account }) => account === line.account) &&
    isDepositAccount(books, credit, line.account)
  );
}

/** A plain liability to a customer, or a plain asset with a vendor. */
export function isDepositAccount(books: Books, { kind }: Document, code: string): boolean {
  const account = books.chart.get(code);
  const side = kind === "invoice" || kind === "creditNote" ? "liability" : "asset";
  return account?.type === side && hasPlainFlow(account) && !isMoneyAccount(books, code);
}
