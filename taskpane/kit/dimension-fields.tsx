import type { ReactElement } from "react";
import type { Dimensions } from "../../src/api";
import { ChoiceField } from "./fields";
import type { Binding } from "./form-values";
import { useRefusal } from "./refusals";
import { useBooks } from "./session";
import { valuesOnOffer, withValue } from "./tags";

interface DimensionFieldsProps extends Omit<Binding<Dimensions>, "value"> {
  readonly value: Dimensions | undefined;
  /** The codes of the accounts that the tags will go on. A dimension that one of them requires is marked. */
  readonly accounts?: readonly string[];
  /** For a line of a list, as in "Location 2". The labels are then left to screen readers. */
  readonly number?: number;
}

/** A choice for each dimension, and nothing in books that have none. */
export function DimensionFields(props: DimensionFieldsProps): ReactElement | undefined {
  const { name: field, value: tags, onChange, number } = props;
  const books = useBooks();
  const refusal = useRefusal(field);
  if (books.dimensions.isEmpty()) return undefined;
  const chosen = new Map(Object.entries(tags ?? {}));
  const required = new Set<string>();
  const isInList = number !== undefined;
  return (
    <div className="stack tight">
      <div className="dimension-fields">
        {[...books.dimensions.values()].map((dimension) => {
          const { name } = dimension;
          const value = chosen.get(name) ?? "";
          const marked = required.has(name) ? `${name} (required)` : undefined;
          const values = new Set([...valuesOnOffer(dimension), value].filter(Boolean));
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
      {refusal && (
        <span className="quiet error" role="alert">
          {refusal}
        </span>
      )}
    </div>
  );
}
