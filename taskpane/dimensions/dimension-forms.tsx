import { Textarea } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { isRetired, makeCommand, type Dimension } from "../../src/api";
import { CheckField, FieldFrame, TextField } from "../kit/fields";
import { CommandForm, useFields } from "../kit/form";
import { Screen } from "../kit/layout";
import { goBack, goInstead } from "../kit/navigation";

const RENAMING = "A new name shows on posted lines too, and formulas that say the old one keep working.";

/** With a `dimension`, it adds values to that one. */
export function AddDimension({ dimension }: { readonly dimension?: Dimension }): ReactElement {
  const { values, set, bind } = useFields({ name: dimension?.name ?? "", listed: "" });
  const listed = values.listed.split(/[\r\n\t]+/).filter((text) => text.trim() !== "");
  return (
    <Screen title={dimension ? `Add to ${dimension.name}` : "Add a dimension"}>
      <CommandForm
        commands={[makeCommand({ do: "addDimension", name: values.name, values: listed })]}
        submit={dimension ? "Add the values" : "Add dimension"}
        done={dimension ? "The values are added." : `${values.name.trim()} is added.`}
        onPosted={() => (dimension ? goBack() : goInstead("dimensions", { id: values.name }))}
        onCancel={goBack}
      >
        {!dimension && <TextField label="Name" placeholder="Such as Location or Fund" {...bind("name")} />}
        <FieldFrame label="Values" hint="One on each line. You can paste a column from a sheet.">
          <Textarea rows={5} value={values.listed} onChange={(_, { value }) => set({ listed: value })} />
        </FieldFrame>
      </CommandForm>
    </Screen>
  );
}

export function ChangeDimension({ dimension }: { readonly dimension: Dimension }): ReactElement {
  const { values, bind } = useFields({ name: dimension.name, retired: !dimension.active });
  const command = makeCommand({
    do: "updateDimension",
    dimension: dimension.name,
    name: values.name,
    active: !values.retired,
  });
  return (
    <Screen title={`Change ${dimension.name}`}>
      <CommandForm
        commands={[command]}
        submit="Save"
        done="The dimension is changed."
        onPosted={goBack}
        onCancel={goBack}
      >
        <TextField label="Name" hint={RENAMING} {...bind("name")} />
        <CheckField
          label="Retired"
          hint="New lines no longer take it, and no account requires it. Posted lines keep their tags."
          {...bind("retired")}
        />
      </CommandForm>
    </Screen>
  );
}

interface ChangeValueProps {
  readonly dimension: Dimension;
  readonly value: string;
  readonly onClose: () => void;
}

export function ChangeValue({ dimension, value, onClose }: ChangeValueProps): ReactElement {
  const wasRetired = isRetired({ ...dimension, active: true }, value);
  const { values, bind } = useFields({ name: value, retired: wasRetired });
  const command = makeCommand({
    do: "updateDimensionValue",
    dimension: dimension.name,
    value,
    name: values.name,
    active: !values.retired,
  });
  return (
    <div className="card" role="group" aria-label={`Change ${value}`}>
      <CommandForm
        commands={[command]}
        submit="Save"
        done="The value is changed."
        onPosted={onClose}
        onCancel={onClose}
      >
        <TextField label="Name" hint={RENAMING} autoFocus {...bind("name")} />
        <CheckField
          label="Retired"
          hint="New lines no longer take it. Posted lines keep it."
          {...bind("retired")}
        />
      </CommandForm>
    </div>
  );
}
