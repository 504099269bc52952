import type { ReactElement } from "react";
import { countOf, shorten } from "../../src/api";
import type { PlannedDimension } from "../../src/tasks/api";
import { ChoiceField } from "../kit/fields";
import { Section } from "../kit/layout";
import { useBooks } from "../kit/session";
import { settle, type PartProps } from "./job";

const MOST_SHOWN = 100;

function DimensionField({
  job,
  dimension,
}: Pick<PartProps, "job"> & { readonly dimension: PlannedDimension }): ReactElement {
  const { source, name, values } = dimension;
  const known = [...useBooks().dimensions.keys()];
  const names = new Set([name ?? source, ...(known.includes(source) ? [] : [source]), ...known]);
  const choose = (chosen: string): void =>
    settle({ dimensions: new Map(job.choices.dimensions).set(source, chosen || null) });
  return (
    <ChoiceField<string>
      label={`The source's ${source} goes to`}
      choices={[...[...names].map((each) => [each, each] as const), ["", "Nowhere: leave it out"]]}
      hint={
        name && `${countOf(values.size, "value")}: ${shorten([...values.values()].join(", "), MOST_SHOWN)}`
      }
      value={name ?? ""}
      onChange={choose}
    />
  );
}

export function Dimensions({ job, plan }: PartProps): ReactElement | undefined {
  if (plan.dimensions.length === 0) return undefined;
  return (
    <Section title="Dimensions">
      {plan.dimensions.map((dimension) => (
        <DimensionField key={dimension.source} job={job} dimension={dimension} />
      ))}
    </Section>
  );
}
