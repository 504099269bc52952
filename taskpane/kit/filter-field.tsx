import { Button } from "@fluentui/react-components";
import { Dismiss12Regular } from "@fluentui/react-icons";
import { useState, type ReactElement } from "react";
import { filterText, readFilter, Refused, type Books, type Filter } from "../../src/api";
import { partiesOf } from "../../src/subjects/parties/api";
import type { FieldProps } from "./fields";
import { Buttons, Note } from "./layout";
import { SearchField } from "./search-field";
import { useBooks } from "./session";

/** One value of a dimension, of Project or of Party. "" stands for untagged. */
interface Choice {
  readonly name: string;
  readonly value: string;
  readonly label: string;
}

function choicesOf(name: string, values: readonly (readonly [value: string, label: string])[]): Choice[] {
  if (values.length === 0) return [];
  return [...values, ["", "untagged"] as const].map(([value, label]) => ({
    name,
    value,
    label: `${name}: ${label}`,
  }));
}

function allChoices(books: Books): Choice[] {
  const asItIs = (value: string): [string, string] => [value, value];
  return [
    ...[...books.dimensions.values()].flatMap(({ name, values }) => choicesOf(name, values.map(asItIs))),
    ...choicesOf(
      "Project",
      [...books.projects.values()].map(({ id, name }) => [id, name]),
    ),
    ...choicesOf(
      "Party",
      partiesOf(books).map(({ name }) => asItIs(name)),
    ),
  ];
}

const keyOf = ({ name, value }: Choice): string => `${name}=${value}`;

/** The filter, or why its text isn't one, as when it was saved for other books. */
function readOrSay(books: Books, text: string): Filter | string {
  try {
    return readFilter(books, text);
  } catch (error) {
    if (error instanceof Refused) return error.message;
    throw error;
  }
}

/** Values of one dimension are alternatives, so they make one condition. */
function filterOf(picks: readonly Choice[]): Filter {
  return [...new Set(picks.map(({ name }) => name))].map((name) => ({
    name,
    values: picks.filter((pick) => pick.name === name).map(({ value }) => value),
  }));
}

/**
 * Its value is a filter's text, or "" for none. The user builds it by picking values, and takes one off by
 * pressing it. There is nothing to show in books without a dimension, a project or a party.
 */
export function FilterField({
  label = "Only for",
  value,
  onChange,
  ...field
}: Omit<FieldProps, "label"> & { readonly label?: string }): ReactElement | undefined {
  const books = useBooks();
  const [query, setQuery] = useState("");
  const picks = allChoices(books);
  const filter = readOrSay(books, value);
  if (picks.length === 0 && value === "") return undefined;
  if (typeof filter === "string") {
    const clear = (
      <Button size="small" onClick={() => onChange("")}>
        Clear the filter
      </Button>
    );
    return (
      <Note intent="error" action={clear}>
        {filter}
      </Note>
    );
  }

  const chosen = picks.filter((pick) =>
    filter.some(({ name, values }) => name === pick.name && values.includes(pick.value)),
  );
  const choose = (some: readonly Choice[]): void => onChange(filterText(filterOf(some)));
  const others = new Map(picks.filter((pick) => !chosen.includes(pick)).map((pick) => [keyOf(pick), pick]));
  function add(key: string): void {
    const pick = others.get(key);
    if (!pick) return;
    setQuery("");
    choose([...chosen, pick]);
  }
  return (
    <div className="stack tight">
      <SearchField
        placeholder={chosen.length > 0 ? "Add another value" : "Everything"}
        {...field}
        label={label}
        value={query}
        onChange={setQuery}
        onPick={add}
        candidates={[...others].map(([key, pick]) => ({ value: key, label: pick.label, name: pick.value }))}
      />
      {chosen.length > 0 && (
        <Buttons>
          {chosen.map((pick) => (
            <Button
              key={keyOf(pick)}
              size="small"
              shape="circular"
              icon={<Dismiss12Regular />}
              iconPosition="after"
              aria-label={`Remove ${pick.label}`}
              onClick={() => choose(chosen.filter((other) => other !== pick))}
            >
              {pick.label}
            </Button>
          ))}
        </Buttons>
      )}
    </div>
  );
}
