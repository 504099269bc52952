import type { ReactElement } from "react";
import { findMethod, findParty, methodsOf, partiesOf } from "../../src/subjects/parties/api";
import { ChoiceField, type FieldProps } from "../kit/fields";
import { SearchField } from "../kit/search-field";
import { useBooks } from "../kit/session";
import { rolesInWords } from "./words";

/** Its value is the party's name, or "" for none. */
export function PartyField(field: FieldProps): ReactElement {
  const books = useBooks();
  const candidates = partiesOf(books)
    .filter(({ active }) => active)
    .map(({ name, roles }) => ({ value: name, label: name, detail: rolesInWords(roles) }));
  return (
    <SearchField
      {...field}
      needsWholeName
      candidates={candidates}
      labelOf={(name) => findParty(books, name)?.name}
    />
  );
}

/** Offers the methods that draw on the entry's accounts, since no other has any effect on it. */
export function EntryMethodField(props: FieldProps & { readonly accounts: readonly string[] }): ReactElement {
  const { accounts, ...field } = props;
  const books = useBooks();
  const chosen = findMethod(books, field.value);
  const choices = methodsOf(books)
    .filter((method) => method === chosen || (method.active && accounts.includes(method.account)))
    .map(({ name }) => [name, name] as const);
  const isIdle = chosen && !accounts.includes(chosen.account);
  return (
    <ChoiceField<string>
      {...field}
      value={chosen?.name ?? ""}
      hint={isIdle ? `It has no effect unless a line is on account ${chosen.account}.` : field.hint}
      choices={[["", "Not stated"], ...choices]}
    />
  );
}
