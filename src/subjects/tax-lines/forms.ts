import { partsOf, type Day } from "../../values/day";
import type { Books } from "../../books/books";
import { fiscalYearStart } from "../../books/company/model";
import { FORM_1065 } from "./form-1065";
import { FORM_1120S } from "./form-1120s";
import type { Edition, FormLine, FormPart, TaxForm } from "./model";
import { SCHEDULE_C } from "./schedule-c";

export const TAX_FORMS: readonly TaxForm[] = [FORM_1065, FORM_1120S, SCHEDULE_C];

const NAMES: readonly (readonly [RegExp, TaxForm])[] = [
  [/^(form )?1065\b/i, FORM_1065],
  [/^(form )?1120[- ]?S\b/i, FORM_1120S],
  [/^(sch(edule|\.)? ?c\b( \(form 1040\))?|c$)/i, SCHEDULE_C],
];

/** The form that the text starts by naming, and what follows its name. */
export function splitFormName(text: string): { form?: TaxForm; rest: string } {
  const trimmed = text.trim();
  const named = NAMES.find(([name]) => name.test(trimmed));
  return named ? { form: named[1], rest: trimmed.replace(named[0], "") } : { rest: trimmed };
}

/** A fiscal year is filed on the form of the calendar year that it begins in. */
export function taxYearOf({ company }: Books, day: Day): number {
  return partsOf(fiscalYearStart(company, day)).year;
}

/** The year's own edition, or the nearest that is known. */
export function editionFor({ editions }: TaxForm, year: number): Edition {
  return editions.findLast((edition) => edition.year <= year) ?? editions[0];
}

export interface PlacedLine {
  readonly part: FormPart;
  readonly line: FormLine;
}

export function linesOf({ parts }: Edition): PlacedLine[] {
  return parts.flatMap((part) => part.lines.map((line) => ({ part, line })));
}

/** "13 Rent", "K-5 Interest income". */
export function captionOf({ part, line }: PlacedLine): string {
  return `${part.schedule ? `${part.schedule}-` : ""}${line.number} ${line.label}`.trim();
}

/** What an account's `taxLine` holds. It has no number, so the mapping outlasts a renumbered form. */
export function taxLineText(form: TaxForm, { line }: PlacedLine): string {
  return `${form.id}: ${line.label}`;
}

/** Says so when the year's own form hasn't been checked. */
export function editionNote(form: TaxForm, year: number): string {
  const known = editionFor(form, year).year;
  const whose = `The lines are those of the ${known} ${form.title}.`;
  return known === year ? whose : `${whose} Check their numbers against the form for ${year}.`;
}
