import { dueDate, readTerms, TERMS_EXAMPLES } from "../../books/terms";
import { agingBucket } from "../../kernel/aging";
import { daysBetween } from "../../values/day";
import { shorten } from "../../values/text";
import { badArgument, requiredDay, requiredText } from "../../formulas/arguments";
import type { Formula } from "../../formulas/formula";
import { dateCell } from "../../formulas/results";

export const due: Formula = {
  compute({ dateSystem }, [date, givenTerms]) {
    const text = requiredText(givenTerms, "terms");
    const terms = readTerms(text);
    if (!terms)
      throw badArgument(`“${shorten(text, 40)}” isn't payment terms. Write them like ${TERMS_EXAMPLES}.`);
    const day = dueDate(requiredDay(date, "date", dateSystem), terms);
    if (!day) throw badArgument("That would fall due after December 31, 9999. Check the date.");
    return dateCell(day, dateSystem);
  },
};

export const aging: Formula = {
  compute({ dateSystem }, [dueOn, asOf]) {
    const days = daysBetween(requiredDay(dueOn, "due", dateSystem), requiredDay(asOf, "asOf", dateSystem));
    return agingBucket(BigInt(days));
  },
};
