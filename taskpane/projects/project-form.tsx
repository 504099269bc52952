import type { ReactElement } from "react";
import { makeCommand } from "../../src/api";
import type { Project } from "../../src/subjects/projects/api";
import { CheckField, TextField } from "../kit/fields";
import { CommandForm, useFields } from "../kit/form";
import { Screen } from "../kit/layout";
import { goBack } from "../kit/navigation";

/** Adds a project, or changes the one given. */
export function ProjectForm({ project }: { readonly project?: Project }): ReactElement {
  const { values, bind } = useFields(project ?? { id: "", name: "", onSpec: false });
  const id = values.id.trim() || values.name;
  return (
    <Screen title={project ? "Change the project" : "Add a project"}>
      <CommandForm
        commands={[
          project
            ? makeCommand({ do: "updateProject", ...values, id })
            : makeCommand({ do: "addProject", ...values, id }),
        ]}
        submit={project ? "Save" : "Add project"}
        done={project ? "The project is changed." : `Added ${values.name}.`}
        onPosted={goBack}
        onCancel={goBack}
      >
        <TextField label="Name" autoFocus {...bind("name")} />
        {!project && (
          <TextField
            label="Id"
            placeholder={values.name}
            hint="What the Journal and formulas call it. It can't be changed."
            {...bind("id")}
          />
        )}
        <CheckField
          label="On spec"
          hint="Nobody has ordered the work. Its costs are expenses, and the books track how much is yet to be recovered."
          {...bind("onSpec")}
        />
      </CommandForm>
    </Screen>
  );
}
