import * as v from "valibot";
import * as field from "../fields";

/** One party's part of a shared entry. Those with neither an amount nor a percent share the rest equally. */
export interface PartyShare {
  readonly party: string;
  readonly amount?: string;
  readonly percent?: string;
}

/** Whom an entry was with and how it was paid, as a command spells it. */
export interface Dealing {
  readonly party?: string;
  readonly parties?: readonly PartyShare[];
  readonly method?: string;
}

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
