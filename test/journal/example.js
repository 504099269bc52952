import { createHash } from "node:crypto";
import { auditWorkbook } from "../../src/journal/audit";
import { finish } from "../../src/values/progress";
import { account, entry, journalAfter, workbookOf } from "../support/books";

/** Seq 1 to 3. */
export const CHART = [
  { do: "create", name: "Example Co", currency: "USD" },
  account("1000", "Bank", "asset"),
  account("4000", "Sales", "revenue"),
];

export const sale = (more) => entry("2026-01-10", "1000", "4000", "900.50", more);

/** Seq 4 and 5 are entry 1, and Seq 6 and 7 are entry 2. A row's number on the sheet is one more than its Seq. */
export const twoSales = () => journalAfter([...CHART, sale(), sale({ memo: "Second" })]);

/** A lock whose Data runs to three rows. */
export const LONG_LOCK = { do: "lock", through: "2026-01-31", open: Array(9).fill("x".repeat(1000)) };

export const sha256 = (text) => createHash("sha256").update(text).digest("hex");

/** The audit of a Journal's workbook, after an edit to the Journal sheet's cells. */
export function auditOf(journal, edit = () => {}) {
  const workbook = workbookOf(journal);
  edit(workbook.sheets[1].rows);
  return finish(auditWorkbook(workbook, sha256));
}

/** Each step of some work, as "label done/total". */
export const stepsOf = (work) => [...work].map(({ label, done, total }) => `${label} ${done}/${total}`);

/** The books with more rules, which take the place of any of the same name. */
export function withRules(books, ...added) {
  const rules = new Map([...books.rulebook.rules, ...added.map((rule) => [rule.name, rule])]);
  return { ...books, rulebook: { ...books.rulebook, rules } };
}
