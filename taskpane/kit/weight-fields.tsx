import { Button } from "@fluentui/react-components";
import { useState, type ReactElement } from "react";
import { activeValuesOf, moneyOf, type Money } from "../../src/api";
import { ChoiceField, TypedField } from "./fields";
import type { Fields } from "./form-values";
import { Buttons, Note } from "./layout";
import { usePage } from "./list";
import { useFault } from "./refusals";
import { useBooks } from "./session";
import {
  partsByWeight,
  useWeights,
  weightKey,
  weightsIn,
  type TypedWeights,
  type WeightedPart,
} from "./weights";

interface WeightFieldsProps {
  readonly fields: Fields<TypedWeights>;
  /** What is being split, to show each value's part of it. */
  readonly amount?: Money;
}

/** A dimension, and a weight for each of its values. */
export function WeightFields({ fields: { values, set }, amount = 0n }: WeightFieldsProps): ReactElement {
  const books = useBooks();
  const { name, typed } = values;
  const dimension = books.dimensions.get(name);
  const { shown, pager } = usePage(dimension ? activeValuesOf(dimension) : []);
  const weights = weightsIn(books, values);
  const parts = typeof weights === "string" ? [] : partsByWeight(amount, weights);
  return (
    <>
      {books.dimensions.size > 1 && (
        <ChoiceField<string>
          label="Split by"
          choices={[...books.dimensions.keys()].map((each) => [each, each])}
          value={name}
          onChange={(chosen) => set({ name: chosen })}
        />
      )}
      <p className="quiet">
        Weights are percents, floor areas, head counts or the like. They needn't come to 100.
      </p>
      <div className="dimension-fields weights">
        {shown.map((value) => {
          const key = weightKey(name, value);
          const part = parts.find((each) => each.value === value);
          return (
            <TypedField
              key={key}
              label={`Weight of ${value}`}
              hint={part && moneyOf(books, part.amount)}
              className="figure"
              inputMode="decimal"
              value={typed[key] ?? ""}
              onChange={(text) => set({ typed: { ...typed, [key]: text } })}
            />
          );
        })}
      </div>
      {pager}
    </>
  );
}

interface SplitCardProps {
  /** Undefined while the line has none that can be read. */
  readonly amount: Money | undefined;
  readonly onSplit: (name: string, parts: readonly WeightedPart[]) => void;
  readonly onClose: () => void;
}

/** Splits a line of a form into one for each value. */
export function SplitCard({ amount, onSplit, onClose }: SplitCardProps): ReactElement {
  const books = useBooks();
  const fields = useWeights(books);
  const [wasTried, setTried] = useState(false);
  // Weights that were typed and never applied mustn't be passed over, so the form waits for one of the buttons.
  const { isDue } = useFault({ isQueried: true });
  const weights = amount ? weightsIn(books, fields.values) : "Enter the line's amount first.";

  function split(): void {
    if (!amount || typeof weights === "string") return setTried(true);
    onSplit(fields.values.name, partsByWeight(amount, weights));
    onClose();
  }

  return (
    <div className="card stack" role="group" aria-label="Split by weights">
      <WeightFields fields={fields} amount={amount} />
      {wasTried && typeof weights === "string" && <Note intent="error">{weights}</Note>}
      {isDue && <Note intent="error">Split the line or keep it whole, and then post.</Note>}
      <Buttons>
        <Button size="small" appearance="primary" onClick={split}>
          Split the line
        </Button>
        <Button size="small" onClick={onClose}>
          Keep it whole
        </Button>
      </Buttons>
    </div>
  );
}
