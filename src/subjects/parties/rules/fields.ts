import * as v from "valibot";
import { marked } from "../../../books/field-marks";
import * as field from "../../../books/fields";

/** Text that describes a party or a payment method. */
export const partyName = marked(field.name, { describesParty: true });
export const partyText = marked(field.reason, { describesParty: true });

export const lastFour = v.pipe(
  v.string(),
  v.trim(),
  v.regex(/^\d{4}$/, "must be four digits, such as 1234."),
);
