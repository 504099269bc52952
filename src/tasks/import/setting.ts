import { type Books, hasStarted } from "../../books/books";
import { type AccountType, type Chart, labelOf } from "../../books/chart/model";
import type { Company } from "../../books/company/model";
import { isDay } from "../../values/day";
import { chartAfter, type PlannedAccount } from "./accounts/plan";
import { isAbout, type Remarks } from "./doubts";
import type { PlannedEntry } from "./entries";
import type { ImportChoices } from "./request";
import type { Held } from "./again/traits";

interface Given {
  readonly books: Books;
  readonly choices: ImportChoices;
  readonly digits: number;
  readonly accounts: readonly PlannedAccount[];
  readonly held: readonly Held[];
  readonly remarks: Remarks;
}

/** What each check of a file's entries works from. Accounts are as the import would leave them. */
export interface Setting extends Omit<Given, "choices"> {
  readonly company: Company;
  readonly chart: Chart;
  readonly typeOf: (code: string) => AccountType | undefined;
  readonly labelOf: (code: string) => string;
  /** Whether the user turned this down in an earlier import that stands. */
  readonly wasDeclined: (digest: string) => boolean;
  readonly isLeftOut: (entry: PlannedEntry) => boolean;
}

export function settingOf({ choices, ...given }: Given): Setting {
  const { books, accounts } = given;
  const planned = new Map(accounts.map((account) => [account.code, account]));
  const { fiscalYearStart = "" } = choices.company ?? {};
  const isChosen = !hasStarted(books) && isDay(`2001-${fiscalYearStart}`);
  const declined = new Set(books.imports.flatMap((made) => (made.isUndone ? [] : made.declined)));
  return {
    ...given,
    company: isChosen ? { ...books.company, fiscalYearStart } : books.company,
    chart: chartAfter(books.chart, accounts),
    typeOf: (code) => (planned.get(code) ?? books.chart.get(code))?.type,
    labelOf(code) {
      const existing = books.chart.get(code);
      return existing ? labelOf(existing) : (planned.get(code)?.source ?? code);
    },
    wasDeclined: (digest) => declined.has(digest),
    isLeftOut: ({ place }) => choices.leftOut?.some((row) => isAbout(row, place)) ?? false,
  };
}
