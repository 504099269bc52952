import { use, type ReactElement } from "react";
import type { Dimensions } from "../../src/api";
import { DimensionFields } from "./dimension-fields";
import type { Binding } from "./form-values";
import { RefusalsContext } from "./refusals";
import { useBooks } from "./session";

interface AddedTagsProps extends Binding<Dimensions> {
  /** Where the entry's tags come from when none are chosen. */
  readonly hint: string;
}

/** For an entry that finds its own tags. These are seldom needed, so they are folded away until they are. */
export function AddedTags({ hint, ...field }: AddedTagsProps): ReactElement | undefined {
  const { wasTried, refusals } = use(RefusalsContext);
  if (useBooks().dimensions.isEmpty()) return undefined;
  const isNeeded = wasTried && refusals.some((refusal) => refusal.field?.endsWith("dimensions"));
  return (
    <details open={isNeeded || Object.keys(field.value).length > 0}>
      <summary>Other tags</summary>
      <div className="stack">
        <p className="quiet">{hint}</p>
        <DimensionFields {...field} name={undefined} />
      </div>
    </details>
  );
}
