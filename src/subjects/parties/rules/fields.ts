import * as v from "valibot";
import { marked } from "../../../books/field-marks";
import * as field from "../../../books/fields";

/** Text that describes a party or a payment method. */
export const partyName = marked(field.name, { describesParty: true });
export const partyText = marked(field.reason, { describesParty: true });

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
