import { Button } from "@fluentui/react-components";
import { useRef, useState, type ReactElement } from "react";
import { toDecimal } from "../../src/api";
import { DimensionFields } from "../kit/dimension-fields";
import type { Fields } from "../kit/form";
import { Buttons } from "../kit/layout";
import { useBooks } from "../kit/session";
import { withValue } from "../kit/tags";
import { SplitCard } from "../kit/weight-fields";
import type { WeightedPart } from "../kit/weights";
import { amountOf, type TypedLine } from "./typed-document";

interface LineTagsProps {
  readonly fields: Fields<TypedLine>;
  readonly number: number;
  readonly onSplit: (parts: readonly TypedLine[]) => void;
}

export function LineTags({
  fields: { values, bind },
  number,
  onSplit,
}: LineTagsProps): ReactElement | undefined {
  const books = useBooks();
  const [isSplitting, setSplitting] = useState(false);
  const opener = useRef<HTMLButtonElement>(null);
  if (books.dimensions.isEmpty()) return undefined;

  const partOf = (name: string, { value, amount }: WeightedPart): TypedLine => ({
    ...values,
    quantity: "",
    price: "",
    amount: toDecimal(amount, books.company.digits),
    dimensions: withValue(values.dimensions, name, value),
  });

  function close(): void {
    opener.current?.focus();
    setSplitting(false);
  }

  return (
    <>
      <DimensionFields number={number} accounts={[values.account]} {...bind("dimensions")} />
      <Buttons>
        <Button
          ref={opener}
          size="small"
          aria-label={`Split by weights, line ${number}`}
          aria-expanded={isSplitting}
          onClick={() => setSplitting(!isSplitting)}
        >
          Split by weights
        </Button>
      </Buttons>
      {isSplitting && (
        <SplitCard
          amount={amountOf(books, values)}
          onSplit={(name, parts) => onSplit(parts.map((part) => partOf(name, part)))}
          onClose={close}
        />
      )}
    </>
  );
}
