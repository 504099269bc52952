import { largestDiscount } from "../../../kernel/documents";
import { longDay, type Day } from "../../../values/day";
import { toFraction, type Money } from "../../../values/money";
import { refusal, type Refusal } from "../../../books/refusal";
import { dueDate, readTerms, TERMS_EXAMPLES, type Terms } from "../../../books/terms";
import type { Document } from "./model";

interface Dated {
  readonly date: Day;
  readonly terms?: string;
  readonly due?: Day;
}

type Timing = Pick<Document, "due" | "offer">;

function offerOf(date: Day, terms: Terms, total: Money): Document["offer"] {
  if (!terms.discount) return undefined;
  const { numerator, denominator } = toFraction(terms.discount.percent);
  const through = dueDate(date, { ...terms, days: terms.discount.days });
  return through ? { most: largestDiscount(total, numerator, denominator * 100n), through } : undefined;
}

function byTerms({ date, due: given }: Dated, text: string, total: Money): Timing | Refusal {
  const terms = readTerms(text);
  if (!terms) {
    return refusal("bad-terms", `“${text}” can't be read as terms. Use ${TERMS_EXAMPLES}.`, "terms");
  }
  const due = dueDate(date, terms);
  if (!due) return refusal("bad-date", "These terms run past the year 9999. Check the date.", "terms");
  if (given === undefined || given === due) return { due, offer: offerOf(date, terms, total) };
  const message = `${text} makes it due on ${longDay(due)}, not ${longDay(given)}. Give the terms or the due date, not both.`;
  return refusal("bad-terms", message, "due");
}

/** When a document falls due, and what its terms take off for paying early. */
export function timingOf(dated: Dated, total: Money): Timing | Refusal {
  const { date, terms, due } = dated;
  if (terms !== undefined) return byTerms(dated, terms, total);
  if (due === undefined) return refusal("bad-terms", "Give terms, such as Net 30, or a due date.", "terms");
  if (due >= date) return { due };
  const message = `It can't be due on ${longDay(due)}, before its own date of ${longDay(date)}. Correct one of the dates.`;
  return refusal("bad-date", message, "due");
}
