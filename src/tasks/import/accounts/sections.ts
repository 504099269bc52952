import type { Books } from "../../../books/books";
import type { AccountType } from "../../../books/chart/model";
import {
  fitsType,
  givenSectionOf,
  hasSections,
  SECTION_NAMES,
  SECTIONS_OF_TYPE,
  type Section,
} from "../../../books/chart/sections";
import { frozenThrough } from "../../../books/periods/model";
import type { Finding } from "../../../interchange/source";
import { someOf } from "../../../subjects/checklist-item";
import { flowNeeded, guessFromWords, guessSection } from "../../../subjects/sections/guess";
import type { Classing } from "./classing";
import type { PlannedAccount } from "./plan";
import { sectionOfDeclared, sectionOfPlainType } from "./section-words";

const MOST_NAMED = 12;

/** Any list can say that an account is cash or a payable. Other sections show that it classifies its accounts. */
function hasFineTypes(sections: Iterable<Section>): boolean {
  return [...sections].some((section) => section !== "currentAsset" && section !== "currentLiability");
}

/** The sections that the source's own types state, by code. */
function declaredSections(accounts: readonly PlannedAccount[]): Map<string, Section> {
  const stated = (read: (words: string, type: AccountType) => Section | undefined): [string, Section][] =>
    accounts.flatMap(({ code, type, declaredType }): [string, Section][] => {
      const section = type && declaredType ? read(declaredType, type) : undefined;
      return section ? [[code, section]] : [];
    });
  const fine = stated(sectionOfDeclared);
  // "Expenses" means operating expenses only in a list that has finer types, such as "Other Expense".
  const isFine = hasFineTypes(fine.map(([, section]) => section));
  return new Map([...(isFine ? stated(sectionOfPlainType) : []), ...fine]);
}

/** A group such as "Expenses" has no section unless its name says so, or its subaccounts would pass for classified. */
function sectionByName(account: PlannedAccount, type: AccountType): Section | undefined {
  if (account.cash || account.card) return SECTIONS_OF_TYPE[type][0];
  const guess = account.isGroup ? guessFromWords(account.name, type) : guessSection({ ...account, type });
  return guess?.isSure ? guess.section : undefined;
}

/**
 * The accounts with their sections, parents first as they came. Books that have none keep their statements as they
 * are, unless the source or the user classifies their accounts and no locked figure would change.
 */
export function withSections(books: Books, accounts: readonly PlannedAccount[]): PlannedAccount[] {
  const declared = declaredSections(accounts);
  const mayChangeBooks = frozenThrough(books.periods) === undefined;
  const isWanted =
    books.chart.isEmpty() ||
    hasSections(books.chart) ||
    accounts.some(({ sectionBasis }) => sectionBasis === "chosen") ||
    (mayChangeBooks && hasFineTypes(declared.values()));
  if (!isWanted) return [...accounts];

  const done = new Map<string, PlannedAccount>();
  const classingOf = (account: PlannedAccount, type: AccountType): Classing => {
    const { code, parent = "", isNew } = account;
    if (account.sectionBasis === "chosen") return account;
    const kept = givenSectionOf(books.chart, books.chart.get(code) ?? { parent });
    if (!isNew && kept && fitsType(kept, type)) return { section: kept, sectionBasis: "books" };
    if (!isNew && !mayChangeBooks) return {};
    if (declared.has(code)) return { section: declared.get(code), sectionBasis: "declared" };
    const above = done.get(parent);
    const inherited = above?.section ?? (isNew ? kept : undefined);
    // "Wages" under "Cost of sales" is a cost of sales, but "Interest" under "Overheads" is still interest.
    const isWeak = above?.sectionBasis === "name" && inherited === SECTIONS_OF_TYPE[type][0];
    const named = isNew && (!inherited || isWeak) ? sectionByName(account, type) : undefined;
    if (named) return { section: named, sectionBasis: "name" };
    return inherited ? { section: inherited, sectionBasis: "parent" } : {};
  };
  for (const account of accounts) {
    const { code, name, type, isNew } = account;
    const { section, sectionBasis } = type ? classingOf(account, type) : account;
    const flow = type && section && isNew ? flowNeeded({ name, type }, section) : undefined;
    done.set(code, { ...account, section, sectionBasis, flow });
  }
  return [...done.values()];
}

const UNCLASSIFIED: Partial<Record<AccountType, string>> = {
  asset: "count as current assets, and as operating in the cash flows",
  liability: "count as current liabilities, and as operating in the cash flows",
  equity: "count as capital, and a close doesn't sweep them as distributions",
  revenue: "count as sales",
  expense: "count as operating expenses",
};

/** What was made of the accounts' sections, for the user to confirm. */
export function aboutSections(books: Books, accounts: readonly PlannedAccount[]): Finding[] {
  const listed = (some: readonly PlannedAccount[]): string =>
    someOf(
      some.map(({ source, section }) => (section ? `${source} (${SECTION_NAMES[section]})` : source)),
      MOST_NAMED,
    );
  const say = (
    severity: Finding["severity"],
    some: readonly PlannedAccount[],
    words: (list: string) => string,
  ): Finding[] =>
    some.length > 0
      ? [{ severity, message: words(listed(some)), remedy: severity === "warning" ? "sections" : undefined }]
      : [];
  const added = accounts.filter(({ isNew, isLeftOut, isGroup }) => isNew && !isLeftOut && !isGroup);
  if (!hasSections(books.chart) && accounts.every(({ section }) => !section) && !books.chart.isEmpty()) {
    return say(
      "notice",
      added,
      (list) =>
        `These books have no sections, so none is given to ${list}. Classify all the accounts in one step under Accounts.`,
    );
  }
  const isTelling = ({ type, section, sectionBasis }: PlannedAccount): boolean =>
    sectionBasis === "name" && type !== undefined && section !== SECTIONS_OF_TYPE[type][0];
  const mayBeIncomeTax = ({ name, type, section, sectionBasis }: PlannedAccount): boolean =>
    sectionBasis === "declared" &&
    section !== "incomeTax" &&
    type === "expense" &&
    guessFromWords(name, type)?.section === "incomeTax";
  return [
    ...say(
      "warning",
      added.filter(mayBeIncomeTax),
      (list) =>
        `The source has no type for income tax, so check the section of ${list}. Until you choose Income tax, such accounts count before tax, and EBITDA doesn't add them back.`,
    ),
    ...say(
      "notice",
      accounts.filter(({ isNew, sectionBasis }) => !isNew && sectionBasis === "declared"),
      (list) => `These accounts of the books get the sections that the source's types state: ${list}.`,
    ),
    ...say(
      "notice",
      added.filter(isTelling),
      (list) => `These sections are taken from the accounts' names: ${list}.`,
    ),
    ...Object.entries(UNCLASSIFIED).flatMap(([type, effect]) =>
      say(
        "warning",
        added.filter((each) => each.type === type && !each.section),
        (list) => `Nothing tells the section of ${list}. Until you choose one, such accounts ${effect}.`,
      ),
    ),
  ];
}
