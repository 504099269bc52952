import * as v from "valibot";
import { hasNineDigits } from "../../../values/tin";
import * as field from "../../../books/fields";

const withoutTin = v.check(
  (text: string) => !hasNineDigits(text),
  "holds nine digits, which could be a taxpayer number, and what is recorded stays for ever. Keep only the last four digits, or five of a ZIP code.",
);

/** Text that describes a party or a payment method. */
export const partyName = v.pipe(field.name, withoutTin);
export const partyText = v.pipe(field.reason, withoutTin);

export const lastFour = v.pipe(
  v.string(),
  v.trim(),
  v.regex(/^\d{4}$/, "must be the last four digits only."),
);

export const shares = v.pipe(
  v.array(
    v.strictObject({
      party: field.name,
      amount: v.optional(field.decimal),
      percent: v.optional(field.decimal),
    }),
  ),
  v.nonEmpty("is empty. Name a party, or leave it out."),
  v.maxLength(100, "can name at most 100. Split the entry."),
);

/** For any command whose entry says whom it was with and how it was paid. */
export const dealingFields = {
  party: field.optionalName,
  parties: v.optional(shares),
  method: field.optionalName,
};
