import { gather } from "../../../values/lists";
import type { Books } from "../../../books/books";
import { anAccountOf } from "../../../books/chart/checks";
import { labelOf, type Account } from "../../../books/chart/model";
import { ROLES } from "../../../books/chart/role-list";
import { refusal } from "../../../books/refusal";
import { isCarrying } from "../../../books/rollover/model";
import type { AccountGuard, EntryGuard, RoleGuard } from "../../../books/rule";
import { isDocumentEntry, mentionOf, openAmount } from "./lookup";
import type { ControlRole, Document } from "./model";

// A document is settled in the account that it was posted to, even after the role has moved to another.

/** The role that the account had when it took documents. Format 1 allowed it anything, so carried records may too. */
function formerRoleOf(books: Books, code: string): ControlRole | undefined {
  if (books.format < 2 || isCarrying(books.rollover)) return undefined;
  const role = books.documents.controls.get(code);
  return role && books.roles.get(role) !== code ? role : undefined;
}

function openDocumentIn(books: Books, code: string): Document | undefined {
  return books.documents.byId.find(
    (document) => document.control === code && openAmount(books, document) !== 0n,
  );
}

function holdsDocuments(account: Account, role: ControlRole): string {
  return `${labelOf(account)} holds ${role === "receivables" ? "invoices" : "bills"} from when it was the account for ${role}`;
}

/** A change back to the role's type is let through, as the way out for books that were retyped under format 1. */
export const formerControlsStayFit: AccountGuard = (books, account) => {
  const [role, before] = [formerRoleOf(books, account.code), books.chart.get(account.code)];
  if (!role || !before) return [];
  const { type } = ROLES[role];
  if (account.type !== before.type && account.type !== type) {
    const message = `${holdsDocuments(account, role)}, so it must stay ${anAccountOf(type)} for the aging to agree with the balance sheet. Add another account instead.`;
    return [refusal("account-in-use", message, "type")];
  }
  const open = before.active && !account.active && openDocumentIn(books, account.code);
  if (!open) return [];
  const message = `${holdsDocuments(account, role)}, and ${mentionOf(open)} is still open. Settle or void it before making the account inactive.`;
  return [refusal("account-in-use", message, "active")];
};

export const formerControlsTakeNoOtherRole: RoleGuard = (books, role, account) => {
  const former = formerRoleOf(books, account.code);
  if (!former || former === role) return [];
  const message = `${holdsDocuments(account, former)}, and their aging is tied to its balance. Choose another account.`;
  return [refusal("role-taken", message, "account")];
};

/** While it has an open document, it takes only what the control account itself would. */
export const formerControlsTakeOnlyDocuments: EntryGuard = (books, entry) => {
  if (entry.reverses !== undefined || entry.closing || isDocumentEntry(entry)) return [];
  return gather(entry.lines, ({ account: code }, index) => {
    const [role, account] = [formerRoleOf(books, code), books.chart.get(code)];
    const open = role && openDocumentIn(books, code);
    if (!role || !account || !open) return [];
    const message = `${holdsDocuments(account, role)}, and ${mentionOf(open)} is still open. Settle or void it under ${role === "receivables" ? "Invoices" : "Bills"}, or choose another account.`;
    return [refusal("control-account", message, `lines.${index}.account`)];
  });
};
