import { addMonths, fiscalYearStart, MONTH_NAMES, partsOf, type Books, type Day } from "../../src/api";

type Holds = (day: Day) => boolean;

export const YEAR = /^(19|20)\d\d$/;
/** "2026-03", "3/2026", "Mar-26" and "Q1-2026" each hold both parts in one word. */
const YEAR_FIRST = /^(\d{4})[-/.]?(q\d)$|^(\d{4})[-/](\d\d?)$/i;
const YEAR_LAST = /^(\p{L}+|q\d)[-/'’](\d\d|\d{4})$|^(\d\d?)[-/](\d{4})$/iu;

/** Quarters are of the fiscal year, as they are wherever a period is chosen. */
function quarterOf({ company }: Books, day: Day): number {
  const start = fiscalYearStart(company, day);
  return 1 + [3, 6, 9].filter((months) => addMonths(start, months) <= day).length;
}

/** From 1, or 0 for none. Only the usual short forms count, since "Marc" is more likely someone's name. */
function monthNamed(word: string): number {
  const typed = word
    .toLowerCase()
    .replace(/[.,]$/, "")
    .replace(/^sept$/, "sep");
  return (
    1 + MONTH_NAMES.findIndex((name) => [name, name.slice(0, 3)].some((form) => form.toLowerCase() === typed))
  );
}

function partOfYear(books: Books, word: string): Holds | undefined {
  const quarter = /^q([1-4])$/i.exec(word)?.[1];
  if (quarter) return (day) => quarterOf(books, day) === Number(quarter);
  const month = monthNamed(word);
  return month === 0 ? undefined : (day) => partsOf(day).month === month;
}

function inOneWord(books: Books, word: string): Holds | undefined {
  const [first, last] = [YEAR_FIRST, YEAR_LAST].map((pattern) =>
    pattern.exec(word)?.slice(1).filter(Boolean),
  );
  const [year, part] = first ?? last?.reverse() ?? [];
  if (year === undefined || part === undefined) return undefined;
  const holds = /^\d/.test(part)
    ? (day: Day) => partsOf(day).month === Number(part)
    : partOfYear(books, part);
  return holds && ((day) => day.slice(0, 4).endsWith(year) && holds(day));
}

/** The days that a word names: "march", "Q1", "2026" or "2026-03". A month or a quarter is that of any year. */
export function daysNamedBy(books: Books, word: string): Holds | undefined {
  if (YEAR.test(word)) return (day) => day.startsWith(word);
  return partOfYear(books, word) ?? inOneWord(books, word);
}
