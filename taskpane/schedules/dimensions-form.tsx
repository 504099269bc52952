import type { ReactElement } from "react";
import { currentTags, type Command, type Dimensions } from "../../src/api";
import { DimensionFields } from "../kit/dimension-fields";
import { useFields } from "../kit/form";
import { useBooks } from "../kit/session";
import { PostingForm } from "./posting-form";

interface DimensionsFormProps {
  /** An asset or a schedule. */
  readonly of: { readonly name: string; readonly dimensions?: Dimensions };
  /** Those that it posts to. */
  readonly accounts: readonly string[];
  readonly commandOf: (dimensions: Dimensions) => Command;
}

export function DimensionsForm({ of, accounts, commandOf }: DimensionsFormProps): ReactElement {
  const { values, bind } = useFields({ dimensions: currentTags(useBooks(), of.dimensions) ?? {} });
  return (
    <PostingForm
      title={`Dimensions of ${of.name}`}
      command={commandOf(values.dimensions)}
      submit="Save"
      done="The dimensions are saved."
    >
      <DimensionFields accounts={accounts} {...bind("dimensions")} />
      <p className="quiet">
        These go on every line that it posts from now on. To change what is posted, retag those lines under
        Dimensions.
      </p>
    </PostingForm>
  );
}
