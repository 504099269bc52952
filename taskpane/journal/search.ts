import {
  familyOf,
  isDay,
  labelOf,
  readDay,
  toMoney,
  totalDebits,
  type Books,
  type Entry,
} from "../../src/api";
import { readTypedAmount } from "../kit/amount-field";
import { readTypedDay } from "../kit/date-field";
import { daysNamedBy } from "./typed-period";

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

function holdsWord(books: Books, word: string): Test {
  if (/^#\d+$/.test(word)) return ({ number, ref }) => `#${number}` === word || ref === word;
  const wanted = word.toLowerCase();
  const isIn = (text?: string): boolean => text?.toLowerCase().includes(wanted) ?? false;
  const accounts = books.chart.filter((account) => isIn(labelOf(account)));
  const hasAmount = holdsAmount(books, word);
  const holdsDay = daysNamedBy(books, word) ?? (() => false);
  return (entry) =>
    holdsDay(entry.date) ||
    String(entry.number) === word ||
    isIn(entry.memo) ||
    isIn(entry.ref) ||
    entry.lines.some((line) => accounts.has(line.account) || isIn(line.memo)) ||
    hasAmount(entry);
}

/** Both days, when the text is ambiguous. Without a year, it is that day of any year. */
function isOnDay(text: string): Test {
  const typed = readTypedDay(/^\d+\.\d+$/.test(text) ? "" : text);
  const readings = typed.kind === "ambiguous" ? typed.readings : [typed];
  const days = readings.flatMap((reading) => ("day" in reading ? [reading.day] : []));
  const hasYear = readDay(text, { dateSystem: 1900 }).kind !== "yearless";
  const endings = days.map((day) => (hasYear ? day : day.slice(4)));
  return ({ date }) => endings.some((ending) => date.endsWith(ending));
}

/** An entry must hold every word, or be on the day that they name together. */
function matchesText(books: Books, text: string): Test {
  const tests = text
    .split(/\s+/)
    .filter(Boolean)
    .map((word) => holdsWord(books, word));
  const isOnItsDay = isOnDay(text);
  return (entry) => isOnItsDay(entry) || tests.every((test) => test(entry));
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
