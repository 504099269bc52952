import * as v from "valibot";
import { CURRENCY_DIGITS } from "../../values/currency";
import { isDay } from "../../values/day";
import { hasStarted } from "../books";
import * as field from "../fields";
import { refusal } from "../refusal";
import { defineRule } from "../rule";
import * as words from "./wording";

const monthAndDay = v.pipe(
  v.string(),
  v.check(
    (text) => isDay(`2001-${text}`),
    "must be a month and day that every year has, written like 07-01.",
  ),
);

export const create = defineRule(
  "create",
  {
    name: field.name,
    currency: v.pipe(field.name, v.toUpperCase()),
    fiscalYearStart: v.optional(monthAndDay, "01-01"),
  },
  (books, { name, currency, fiscalYearStart }) => {
    if (hasStarted(books)) {
      const message = `This workbook already holds the books of ${books.company.name}. Start other books in a new workbook.`;
      return [refusal("duplicate", message)];
    }
    const digits = CURRENCY_DIGITS.get(currency);
    if (digits === undefined) {
      const message = `“${currency}” isn't an ISO 4217 currency code. Use three letters, such as USD or EUR.`;
      return [refusal("unknown-currency", message, "currency")];
    }
    return {
      sentence: words.started(books, { name, currency }),
      attest: () => ({ format: books.format }),
      apply: (now) => ({ ...now, company: { name, currency, digits, fiscalYearStart } }),
    };
  },
);
