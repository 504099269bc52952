import { moneyOf, type Books } from "../../books/books";
import { ancestorsOf, labelOf, type Account, type Chart } from "../../books/chart/model";
import { cashFlowOf, givenSectionOf, SECTION_NAMES } from "../../books/chart/sections";
import { entryNumbered } from "../../books/entries/lookup";
import type { Entry } from "../../books/entries/model";
import type { Change } from "../../books/trail/model";
import { totalDebits } from "../../kernel/entry";
import { longDay } from "../../values/day";
import { numbersInWords } from "../entry-text";

function sectionInWords(chart: Chart, account: Account): string {
  const section = givenSectionOf(chart, account);
  return section ? SECTION_NAMES[section].toLowerCase() : "none";
}

/** How to say each of an account's properties that figures depend on: its name, and its value in words. */
const PROPERTIES: readonly (readonly [name: string, inWords: (account: Account, books: Books) => string])[] =
  [
    ["", ({ type }) => type],
    ["its parent ", (account, { chart }) => ancestorsOf(chart, account).map(labelOf)[0] ?? "none"],
    ["its section ", (account, { chart }) => sectionInWords(chart, account)],
    ["its cash flow ", (account, { chart }) => cashFlowOf(chart, account)],
    ["", ({ card }) => (card ? "a credit card" : "no credit card")],
    ["its tax line ", ({ taxLine }) => taxLine ?? "none"],
  ];

/** The Journal's own sentence says only what an account became. Subaccounts merely follow it. */
function accountChange({ before, after }: Change): string | undefined {
  if (after.chart === before.chart) return undefined;
  const changed = after.chart.filter((account, code) => before.chart.get(code) !== account);
  const now = changed.find(({ parent }) => parent === undefined || !changed.has(parent));
  const was = now && before.chart.get(now.code);
  if (!was) return undefined;
  const changes = PROPERTIES.flatMap(([name, inWords]) => {
    const [from, to] = [inWords(was, before), inWords(now, after)];
    return from === to ? [] : `${name}from ${from} to ${to}`;
  });
  return changes.length > 0 ? `Changed account ${labelOf(now)}: ${changes.join(", and ")}` : undefined;
}

/** The one that stands for all of a change's entries. It is looked up now, since its memo may have been removed. */
export function largestEntryOf(books: Books, { entries }: Change): Entry | undefined {
  const posted = entries.flatMap((number) =>
    [entryNumbered(books, number)].filter((entry) => entry !== undefined),
  );
  return posted.maxBy(({ lines }) => totalDebits(lines));
}

function posting(books: Books, change: Change): string {
  const { entries, isPosting } = change;
  const where = isPosting ? ", to days that had been locked" : "";
  const entry = largestEntryOf(books, change);
  if (!entry) return `Posted ${numbersInWords(entries)}${where}`;
  const details = `dated ${longDay(entry.date)}, for ${moneyOf(books, totalDebits(entry.lines))}`;
  return entries.size === 1
    ? `Posted entry ${entry.number}${where}, ${details}`
    : `Posted ${numbersInWords(entries)}${where}. The largest is entry ${entry.number}, ${details}`;
}

/** What was done, in words for someone who doesn't have the Journal open. */
export function whatOf(books: Books, change: Change): string {
  const { sentence, renamed } = change;
  if (sentence === undefined) return posting(books, change);
  if (renamed?.namesake) return `${sentence}, which is or was the name of account ${renamed.namesake}`;
  return accountChange(change) ?? sentence;
}
