import { most } from "./contents";
import type { Sample } from "./sample";

const CODE = /^[A-Z]{0,3}[\d.-]+[A-Z]?$/i;

/** The roles of a table without dates, which is a chart of accounts or a trial balance. */
export function correctListRoles(sample: Sample): void {
  const holdsCodes = (column: number): boolean => most(sample.texts(column), (text) => CODE.test(text));
  sample.recast("ref", "code");
  if (holdsCodes(sample.column("entry"))) sample.recast("entry", "code");
  if (holdsCodes(sample.column("account"))) sample.recast("account", "code");
  sample.recast("name", "account");
  sample.recast("memo", "account");
  sample.recast("category", "accountGroup");
  // A chart may say in words on which side an account's balance belongs.
  for (const role of ["balance", "debit", "credit"] as const) {
    if (sample.holdsWords(sample.column(role))) sample.drop(role);
  }
  if (sample.hasAny("account", "code")) return;
  const unheaded = sample.free().filter((column) => sample.headings[column] === "");
  const labels = unheaded.filter((column) => sample.holdsWords(column));
  const [fullest] = labels.toSorted((a, b) => sample.values(b).length - sample.values(a).length);
  sample.give(fullest, "account");
  const before = (fullest ?? 0) - 1;
  if (unheaded.includes(before) && holdsCodes(before)) sample.give(before, "code");
}
