import type { Books } from "../../books/books";
import { fiscalYearStart } from "../../books/company/model";
import { isBeforeCutOver } from "../../books/rollover/model";
import { findReport } from "../../reports/catalog";
import { definitionFor, frameOf } from "../../reports/layouts";
import { locksThrough } from "../../reports/locks";
import { optionsFor, type ReportOption } from "../../reports/presentation/options";
import { amountOf, type Report, type ReportRequest } from "../../reports/report";
import {
  COVER_HEADINGS,
  section,
  when,
  type Section,
  type SectionProvider,
} from "../../subjects/package-section";
import { addDays, type Day } from "../../values/day";
import { inOrder } from "../../values/order";

export const COVER_TAB = "Cover";

/** The options that leave every account's line exact, so that the tie-out can point to it. */
export const PACKAGE_OPTIONS: readonly ReportOption[] = ["no-codes", "percent-of-sales", "percent-change"];

/** Those of the options that a package takes, in their usual order. */
export function packageOptions(wanted: readonly ReportOption[]): ReportOption[] {
  return PACKAGE_OPTIONS.filter((option) => wanted.includes(option));
}

/** The request, with those of the package's options that its report takes. */
export function shownAs(request: ReportRequest, show: readonly ReportOption[] = []): ReportRequest {
  return { ...request, show: optionsFor(findReport(request.name) ?? {}, packageOptions(show)) };
}

/** A statement of nothing but dashes is left out. Packages in frame 1 held them. */
export function isEmptyStatement(books: Books, { rows }: Report): boolean {
  return frameOf(books) > 1 && rows.every(({ cells }) => cells.every((cell) => amountOf(cell) === 0n));
}

/** The three sheets that the tie-out's formulas point to. */
export function tiedSections(books: Books, to: Day): Record<"position" | "income" | "ledger", Section> {
  const isPriorElsewhere = isBeforeCutOver(books.rollover, addDays(fiscalYearStart(books.company, to), -1));
  return {
    position: section("Balance sheet", { name: "balance-sheet-comparison", to }),
    income: section("Profit and loss", {
      name: isPriorElsewhere ? "profit-and-loss" : "profit-and-loss-prior-year",
      to,
    }),
    ledger: section("General ledger", { name: "general-ledger", to }),
  };
}

const CORE_SECTIONS: readonly SectionProvider[] = [
  {
    heading: "Statements",
    order: 10,
    sections(books, { to }) {
      const { position, income } = tiedSections(books, to);
      return [position, income];
    },
  },
  {
    heading: "Trial balance and ledger",
    order: 20,
    sections: (books, { to }) => [tiedSections(books, to).ledger],
  },
  {
    heading: "Controls",
    order: 20,
    sections: (books, { to }) =>
      when(locksThrough(books, to).length > 0, section("Locks and unlocks", { name: "locks", to })),
  },
];

type ListedSection = Section & { readonly about: string };

function listed(books: Books, given: Section): ListedSection {
  const report = findReport(given.request.name);
  return { ...given, about: given.about ?? (report ? definitionFor(books, report).summary : "") };
}

/** The reports that these books have a use for by the day, under the cover's headings. */
export function sectionsOf(books: Books, to: Day): [heading: string, sections: ListedSection[]][] {
  const period = { from: fiscalYearStart(books.company, to), to };
  const ofSubjects = books.subjects.flatMap(({ packageSections = [] }) => packageSections);
  const providers = inOrder([...CORE_SECTIONS, ...ofSubjects]);
  return COVER_HEADINGS.map((heading) => [
    heading,
    providers
      .filter((provider) => provider.heading === heading)
      .flatMap(({ sections }) => sections(books, period))
      .map((given) => listed(books, given)),
  ]);
}
