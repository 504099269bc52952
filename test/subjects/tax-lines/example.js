import { Map } from "immutable";
import { editionFor, TAX_FORMS } from "../../../src/subjects/tax-lines/forms";

export const formOf = (id) => TAX_FORMS.find((form) => form.id === id);
export const editionOf = (id, year = 2025) => editionFor(formOf(id), year);

/** A chart of accounts that are given only by what matters. Their codes count from 1. */
export function chartOf(...accounts) {
  return Map(
    accounts.map((given, index) => {
      const code = String(index + 1);
      return [code, { id: index + 1, code, name: `Account ${code}`, type: "expense", ...given }];
    }),
  );
}
