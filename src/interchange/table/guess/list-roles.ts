import { PERIOD } from "../headings";
import { most } from "./contents";
import type { Sample } from "./sample";
import { TRIAL_BALANCE } from "./shape";

const TYPE_WORD = /\b(assets?|liabilit(y|ies)|equity|income|revenues?|expenses?)\b/i;
const CODE = /^[A-Z]{0,3}[\d.-]+[A-Z]?$/i;

function holdsCodes(sample: Sample, column: number): boolean {
  return most(sample.texts(column), (text) => CODE.test(text));
}

/** The accounts' types may stand under any heading, such as Section or Sub Category. */
function findTypes(sample: Sample): void {
  const holdsTypes = (column: number): boolean => {
    const texts = sample.texts(column);
    return most(texts, (text) => TYPE_WORD.test(text)) && new Set(texts).size * 2 <= texts.length;
  };
  if (sample.has("accountType") || holdsTypes(sample.column("accountGroup"))) return;
  sample.give(sample.free().find(holdsTypes), "accountType");
}

/** The names are the fullest of the columns that could hold them: one without a heading, or the next to the codes. */
function findNames(sample: Sample): void {
  if (sample.has("account")) return;
  const afterCodes = sample.has("code") ? sample.column("code") + 1 : -1;
  const others = sample.free().filter((column) => sample.headings[column] === "" || column === afterCodes);
  if (sample.has("name")) return sample.recast("name", "account");
  const [fullest] = [sample.column("memo"), ...others]
    .filter((column) => sample.holdsWords(column))
    .sort((a, b) => new Set(sample.texts(b)).size - new Set(sample.texts(a)).size);
  sample.give(fullest, "account");
  const before = (fullest ?? 0) - 1;
  if (!sample.has("code") && others.includes(before) && holdsCodes(sample, before))
    sample.give(before, "code");
}

/** A trial balance may head its balances with nothing but a year. Which of several is meant is settled later. */
function findPeriodColumn(sample: Sample, titles: string): void {
  if (!TRIAL_BALANCE.test(titles) || sample.hasAny("debit", "amount", "balance")) return;
  const isPeriod = (column: number): boolean =>
    PERIOD.test(sample.headings[column] ?? "") && sample.holdsAmounts(column);
  sample.give(sample.free().find(isPeriod), "amount");
}

/** The roles of a table without dates, which is a chart of accounts or a trial balance. */
export function correctListRoles(sample: Sample, titles: string): void {
  sample.recast("ref", "code");
  for (const role of ["entry", "account"] as const) {
    if (holdsCodes(sample, sample.column(role))) sample.recast(role, "code");
  }
  sample.recast("category", "accountGroup");
  findTypes(sample);
  findNames(sample);
  // A chart may say in words on which side an account's balance belongs.
  for (const role of ["balance", "debit", "credit"] as const) {
    if (sample.holdsWords(sample.column(role))) sample.drop(role);
  }
  findPeriodColumn(sample, titles);
  // A list has nothing to keep these in, so they are named among the columns that are not read.
  for (const role of [
    "entry",
    "memo",
    "lineMemo",
    "name",
    "status",
    "transactionType",
    "month",
    "year",
  ] as const) {
    sample.drop(role);
  }
}
