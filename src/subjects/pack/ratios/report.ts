import type { Books } from "../../../books/books";
import { positivePart } from "../../../kernel/amounts";
import { moneyColumn, ReportBuilder, textColumn } from "../../../reports/builder";
import { asOf } from "../../../reports/periods";
import { percentOf, quotientNumber, ratioOf, type Quotient } from "../../../reports/quotient";
import { isAmount, type Amount, type ReportCell, type ReportDefinition } from "../../../reports/report";
import { longDay } from "../../../values/day";
import { groupsByKey } from "../../../values/lists";
import { countOf } from "../../../values/text";
import { MEASURE_NAMES, MEASURE_UNITS, PARTS } from "../rules/model";
import { requirementOf, testedCovenants, type Tested } from "./covenants";
import { daysIn, ebitdaOf, MEASURES, readingOf, type Reading } from "./measures";
import { PART_NAMES, partInWords } from "./parts";
import { termsOn, type Terms } from "./terms";

/** Numbers each reason once, however many lines rest on it. */
class Notes {
  readonly reasons: string[] = [];

  /** "Note 1", "Notes 1, 3", or nothing. */
  cite(reasons: readonly string[]): string {
    this.reasons.push(...reasons.filter((reason) => !this.reasons.includes(reason)));
    const numbers = reasons.map((reason) => this.reasons.indexOf(reason) + 1).sort((a, b) => a - b);
    return numbers.length === 0 ? "" : `${numbers.length === 1 ? "Note" : "Notes"} ${numbers.join(", ")}`;
  }
}

/** A ratio over less than nothing would look like a good one, so it is shown as one over zero is. */
export function shownValue({ name, value: { numerator, denominator } }: Reading): Amount | Quotient {
  if (MEASURE_UNITS[name] === "amount") return { amount: numerator };
  const quotientOf = MEASURE_UNITS[name] === "percent" ? percentOf : ratioOf;
  return quotientOf(numerator, positivePart(denominator));
}

const isKnown = ({ lacks }: Reading): boolean => lacks.length === 0;

/** The numerator, the denominator and the value. */
function cellsOf(reading: Reading): ReportCell[] {
  const { amount, denominator } = reading;
  if (!isKnown(reading)) return ["", "", ""];
  return [...(denominator ? [{ amount }, { amount: denominator.amount }] : ["", ""]), shownValue(reading)];
}

function addCovenants(report: ReportBuilder, books: Books, all: readonly Tested[], notes: Notes): void {
  const counted = (wanted: Tested["result"]): number => all.filter(({ result }) => result === wanted).length;
  report.figure("covenants", all.length);
  report.figure("met", counted("Met"));
  report.figure("notMet", counted("Not met"));
  report.figure("notTested", counted("Not tested"));
  if (all.length === 0) return;
  report.heading("Covenants");
  for (const { covenant, reading, result, reasons } of all) {
    const { title } = MEASURES[covenant.measure];
    const required = requirementOf(books, covenant);
    const test = covenant.name === title ? required : `${title}: ${required.toLowerCase()}`;
    const cited = notes.cite(reasons).toLowerCase();
    report.line([covenant.name, test, ...cellsOf(reading), cited ? `${result} (${cited})` : result], {
      depth: 1,
    });
    report.figure(`covenant.${covenant.name}`, result);
  }
}

function addMeasures(report: ReportBuilder, readings: readonly Reading[], notes: Notes): void {
  for (const [group, own] of groupsByKey(readings, ({ name }) => MEASURES[name].group)) {
    report.heading(group);
    for (const reading of own) {
      const { name, amount, denominator, doubts } = reading;
      const { title, definition } = MEASURES[name];
      report.line([title, definition, ...cellsOf(reading), notes.cite(doubts)], { depth: 1 });
      const value = shownValue(reading);
      report.figure(name, isAmount(value) ? value.amount : quotientNumber(value));
      if (!denominator) continue;
      report.figure(`numerator.${name}`, amount);
      report.figure(`denominator.${name}`, denominator.amount);
    }
  }
}

function addEbitda(report: ReportBuilder, terms: Terms): void {
  if (ebitdaOf(terms).lacks.length > 0) return;
  report.heading("From net income to EBITDA");
  const parts = [
    ["Net income (loss)", terms.netIncome],
    [PART_NAMES.interest, terms.interest],
    ["Income tax", terms.incomeTax],
    [PART_NAMES.depreciation, terms.depreciation],
  ] as const;
  const rows = parts.map(([label, { amount }]) => report.line([label, "", "", "", { amount }], { depth: 1 }));
  report.subtotal("EBITDA", rows);
}

function basisOf(books: Books, terms: Terms, unknown: readonly Reading[]): string[] {
  const { from, to } = terms.period;
  const answered = PARTS.filter((part) => books.packs.parts.has(part));
  const lacks = [...new Set(unknown.flatMap((reading) => reading.lacks))];
  return [
    `Balances are at ${longDay(to)}. Results are for the ${countOf(daysIn(terms), "day")} from ${longDay(from)}.`,
    ...answered.map((part) => `${PART_NAMES[part]}: ${partInWords(books, part)}.`),
    unknown.length > 0
      ? `Not shown: ${unknown.map(({ name }) => MEASURES[name].title).join(", ")}. ${lacks.join(" ")}`
      : "",
  ].filter(Boolean);
}

export const ratios: ReportDefinition = {
  name: "ratios",
  order: 66,
  title: "Ratios and covenants",
  tab: "Ratios",
  summary: "Liquidity, leverage, margins and coverage, and whether each of the lender's covenants is met.",
  dates: "asOf",
  statement: "changes",
  takesFilter: true,
  build(books, { to }) {
    const terms = termsOn(books, to);
    const readings = MEASURE_NAMES.map((name) => readingOf(terms, name));
    const covenants = books.filter ? [] : testedCovenants(books, terms);
    const notes = new Notes();
    const report = new ReportBuilder([
      textColumn("Measure"),
      textColumn("Defined as"),
      ...["Numerator", "Denominator"].map((header) => ({ ...moneyColumn(header), skipsTotals: true })),
      moneyColumn("Value"),
      textColumn(covenants.length > 0 ? "Result" : "Note"),
    ]);
    if (!books.filter) addCovenants(report, books, covenants, notes);
    addMeasures(report, readings.filter(isKnown), notes);
    addEbitda(report, terms);
    report.gap();
    for (const words of basisOf(
      books,
      terms,
      readings.filter((reading) => !isKnown(reading)),
    ))
      report.paragraph(words);
    if (books.filter)
      report.paragraph("Covenants are of the whole company, so none is tested under a filter.");
    notes.reasons.forEach((reason, index) => report.paragraph(`Note ${index + 1}. ${reason}`));
    return report.finish(covenants.length > 0 ? "Ratios and Covenants" : "Ratios", asOf(to));
  },
};
