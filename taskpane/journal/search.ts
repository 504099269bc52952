import {
  familyOf,
  isDay,
  labelOf,
  readDay,
  toMoney,
  totalDebits,
  type Books,
  type Entry,
  type Tags,
} from "../../src/api";
import { readTypedAmount } from "../kit/read-amount";
import { readTypedDay } from "../kit/read-day";
import { daysNamedBy, YEAR } from "./typed-period";

export interface Search {
  readonly text: string;
  readonly account: string;
  readonly from: string;
  readonly to: string;
}

type Test = (entry: Entry) => boolean;

function holdsAmount({ company }: Books, word: string): Test {
  const typed = readTypedAmount(word, company.currency);
  const amount =
    typed.kind === "amount" ? toMoney(typed.decimal.replace("-", ""), company.digits) : undefined;
  if (!amount) return () => false;
  return ({ lines }) =>
    totalDebits(lines) === amount || lines.some(({ debit, credit }) => debit + credit === amount);
}

function holdsWord(books: Books, word: string, isBesideYear: boolean): Test {
  if (/^#\d+$/.test(word)) return ({ number, ref }) => `#${number}` === word || ref === word;
  const wanted = word.toLowerCase();
  const holdsDay = daysNamedBy(books, word);
  // In "mar 2026" it is surely a month, and not the start of Marketing.
  const isWhole = isBesideYear && holdsDay !== undefined && !YEAR.test(word);
  const isIn = (text = ""): boolean =>
    isWhole
      ? text
          .toLowerCase()
          .split(/[\s,.]+/)
          .includes(wanted)
      : text.toLowerCase().includes(wanted);
  const accounts = books.chart.filter((account) => isIn(labelOf(account)));
  const hasTag = ({ dimensions }: Tags): boolean =>
    dimensions !== undefined && Object.values(dimensions).some(isIn);
  const hasAmount = holdsAmount(books, word);
  return (entry) =>
    holdsDay?.(entry.date) ||
    String(entry.number) === word ||
    isIn(entry.memo) ||
    isIn(entry.ref) ||
    entry.lines.some(
      (line) => accounts.has(line.account) || isIn(line.memo) || hasTag(line) || line.split?.some(hasTag),
    ) ||
    hasAmount(entry);
}

/** The ends of the dates that the text names: both, when it is ambiguous, and without a year, that day of any. */
function endingsOfDay(text: string): string[] {
  const typed = readTypedDay(/^\d+\.\d+$/.test(text) ? "" : text);
  const readings = typed.kind === "ambiguous" ? typed.readings : [typed];
  const days = readings.flatMap((reading) => ("day" in reading ? [reading.day] : []));
  const hasYear = readDay(text, { dateSystem: 1900 }).kind !== "yearless";
  return days.map((day) => (hasYear ? day : day.slice(4)));
}

/** An entry must hold every word, or be on the day that they name together. */
function matchesText(books: Books, text: string): Test {
  const words = text.split(/\s+/).filter(Boolean);
  const hasYear = words.some((word) => YEAR.test(word));
  const endings = endingsOfDay(text);
  // "oct 20" is one phrase. Apart, its words would find all of October in an account such as 1200.
  const wanted = endings.length > 0 ? [words.join(" ")] : words;
  const tests = wanted.map((word) => holdsWord(books, word, hasYear));
  return (entry) =>
    endings.some((ending) => entry.date.endsWith(ending)) || tests.every((test) => test(entry));
}

/** The last posted first. An account or a date that is still being typed narrows nothing. */
export function searchEntries(books: Books, { text, account, from, to }: Search): Entry[] {
  const tests = [matchesText(books, text.trim())];
  const chosen = books.chart.get(account);
  if (chosen) {
    const codes = new Set(familyOf(books.chart, chosen).map(({ code }) => code));
    tests.unshift(({ lines }) => lines.some((line) => codes.has(line.account)));
  }
  if (isDay(from)) tests.unshift(({ date }) => date >= from);
  if (isDay(to)) tests.unshift(({ date }) => date <= to);
  return books.entries
    .toArray()
    .filter((entry) => tests.every((test) => test(entry)))
    .reverse();
}
