import { gather } from "../../../values/lists";
import type { Books } from "../../../books/books";
import { checkPostable } from "../../../books/chart/checks";
import { labelOf, type AccountType } from "../../../books/chart/model";
import { ROLES } from "../../../books/chart/role-list";
import { ensureRole, roleAccount } from "../../../books/chart/roles";
import { refusal, type Refusal } from "../../../books/refusal";
import { BROUGHT_FORWARD } from "../../../books/rollover/model";
import type { Effect, EntryGuard } from "../../../books/rule";
import { isDocumentEntry } from "./lookup";
import { KINDS, kindIn, type ControlRole } from "./model";

/** The account beside each control account that takes its adjustments, and belongs to no document. */
export const COMPANIONS = { receivables: "receivablesAdjustments", payables: "payablesAdjustments" } as const;

/** What must happen before the first document. */
export function ensureControl(books: Books, role: ControlRole): Effect[] {
  return [...ensureRole(books, role), ...ensureRole(books, COMPANIONS[role])];
}

/** Until a document is in it, a control account is an ordinary one. For after its role has moved on, see former-controls.ts. */
function controlledRole(books: Books, code: string): ControlRole | undefined {
  const role = books.documents.controls.get(code);
  return role && books.roles.get(role) === code ? role : undefined;
}

function labelOfCode(books: Books, code: string): string {
  const account = books.chart.get(code);
  return account ? labelOf(account) : code;
}

export function companionLabel(books: Books, role: ControlRole): string {
  return labelOfCode(books, roleAccount(books, COMPANIONS[role]));
}

function keptByDocuments(books: Books, role: ControlRole, code: string, field: string): Refusal {
  const { noun, title } = KINDS[kindIn(role, false)];
  const message = `${labelOfCode(books, code)} must equal the open ${noun}s, so it takes no other postings. Record the ${noun} or its payment under ${title}s, or post an adjustment to its companion account, ${companionLabel(books, role)}.`;
  return refusal("control-account", message, field);
}

/** Whether a document's entry may have the account opposite its control account. */
export function checkOpposite(
  books: Books,
  control: string,
  code: string,
  field: string,
  ...types: AccountType[]
): Refusal[] {
  const role = controlledRole(books, code);
  if (code !== control && role) return [keptByDocuments(books, role, code, field)];
  if (code !== control) return checkPostable(books.chart, code, field, ...types);
  const message = `${labelOfCode(books, code)} is already the other side of this entry. Choose another account.`;
  return [refusal("control-account", message, field)];
}

/** A reversal is let through, since it may undo what was posted before the first document. */
export const controlAccountsTakeOnlyDocuments: EntryGuard = (books, entry) => {
  if (entry.reverses !== undefined || isDocumentEntry(entry) || entry.origin === BROUGHT_FORWARD) return [];
  return gather(entry.lines, ({ account }, index) => {
    const role = controlledRole(books, account);
    return role ? [keptByDocuments(books, role, account, `lines.${index}.account`)] : [];
  });
};

/** Undefined while the chart has no account that could fill the role. */
export function controlAccountOf(books: Books, role: ControlRole): string | undefined {
  const code = roleAccount(books, role);
  return books.chart.get(code)?.type === ROLES[role].type ? code : undefined;
}
