import { repeatedHeadings, type Role } from "../headings";
import type { Sample } from "./sample";

/** The roles of a row's debit half and its credit half. */
type Halves = readonly [debit: Role, credit: Role];

const AMOUNTS: Halves = ["debit", "credit"];
const ACCOUNTS: Halves = ["debitAccount", "creditAccount"];
const CODES: Halves = ["debitCode", "creditCode"];

/** The column that has a role, and the only other one with its heading. */
function twinsOf(sample: Sample, role: Role): readonly [number, number] | undefined {
  const [repeat, third] = repeatedHeadings(sample.headings).filter(
    ({ first }) => first === sample.column(role),
  );
  return repeat && !third ? [repeat.first, repeat.column] : undefined;
}

/** Gives two columns of one heading the side of the column beside each, if they alternate with those. */
function shareOut(
  sample: Sample,
  twins: readonly [number, number] | undefined,
  beside: Halves,
  roles: Halves,
): void {
  if (!twins || !sample.has(...beside)) return;
  const [debit, credit] = [sample.column(beside[0]), sample.column(beside[1])];
  const [left, right] = twins;
  if (Math.max(left, Math.min(debit, credit)) > Math.min(right, Math.max(debit, credit))) return;
  sample.give(debit < credit ? left : right, roles[0]);
  sample.give(debit < credit ? right : left, roles[1]);
}

/** The account on each side of a row: under Debit and Credit themselves, or in two Account columns. */
export function findTwoAccounts(sample: Sample): void {
  if (sample.has("debit", "credit", "amount") && sample.holdsWords(sample.column("debit"))) {
    sample.recast("debit", "debitAccount");
    sample.recast("credit", "creditAccount");
  }
  shareOut(sample, twinsOf(sample, "amount"), ACCOUNTS, AMOUNTS);
  const hasNoAccounts = !sample.hasAny("account", "code", "debitAccount");
  const [codes, names] = [twinsOf(sample, "code"), twinsOf(sample, hasNoAccounts ? "memo" : "account")];
  shareOut(sample, names, AMOUNTS, ACCOUNTS);
  shareOut(sample, codes, AMOUNTS, CODES);
}
