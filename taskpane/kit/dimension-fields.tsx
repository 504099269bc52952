import type { ReactElement } from "react";
import { activeValuesOf, currentTags, requiredOf, type Dimensions } from "../../src/api";
import { ChoiceField } from "./fields";
import type { Binding } from "./form-values";
import { useRefusal } from "./refusals";
import { useBooks } from "./session";
import { withValue } from "./tags";

interface DimensionFieldsProps extends Omit<Binding<Dimensions>, "value"> {
  readonly value: Dimensions | undefined;
  /** The codes of the accounts that the tags will go on. A dimension that one of them requires is marked. */
  readonly accounts?: readonly string[];
  /** For a line of a list, as in "Location 2". The labels are then left to screen readers. */
  readonly number?: number;
  readonly hint?: string;
}

/** A choice for each dimension, and nothing in books that have none. */
export function DimensionFields(props: DimensionFieldsProps): ReactElement | undefined {
  const { name: field, onChange, accounts = [], number, hint } = props;
  const books = useBooks();
  const tags = currentTags(books, props.value);
  const refusal = useRefusal(field);
  const chosen = new Map(Object.entries(tags ?? {}));
  // A retired one is shown only so that its value can be taken off.
  const shown = [...books.dimensions.values()].filter(({ name, active }) => active || chosen.has(name));
  if (shown.length === 0) return undefined;
  const required = new Set(accounts.flatMap((code) => requiredOf(books, code)));
  const isInList = number !== undefined;
  return (
    <div className="stack tight">
      <div className="dimension-fields">
        {shown.map((dimension) => {
          const { name } = dimension;
          const value = chosen.get(name) ?? "";
          const marked = required.has(name) ? `${name} (required)` : undefined;
          const values = new Set([...activeValuesOf(dimension), value].filter(Boolean));
          return (
            <ChoiceField<string>
              key={name}
              label={isInList ? `${name} ${number}` : (marked ?? name)}
              hideLabel={isInList}
              choices={[
                ["", isInList ? (marked ?? `No ${name}`) : "None"],
                ...[...values].map((each) => [each, each] as const),
              ]}
              value={value}
              onChange={(picked) => onChange(withValue(tags, name, picked))}
            />
          );
        })}
      </div>
      {hint && <span className="quiet">{hint}</span>}
      {refusal && (
        <span className="quiet error" role="alert">
          {refusal}
        </span>
      )}
    </div>
  );
}
