import type { ReactElement } from "react";
import { makeCommand, ROLE_NAMES, ROLES, type Role } from "../../src/api";
import { AccountField } from "../kit/account-field";
import { CommandForm, useFields } from "../kit/form";
import { Screen } from "../kit/layout";
import { goBack } from "../kit/navigation";
import { useBooks } from "../kit/session";

export function Roles(): ReactElement {
  const { roles } = useBooks();
  const fields = useFields<Partial<Record<Role, string>>>(Object.fromEntries(roles), "default accounts");
  const { values, bind } = fields;
  const commands = ROLE_NAMES.filter((role) => (values[role] ?? "") !== (roles.get(role) ?? "")).map((role) =>
    makeCommand({
      do: "assignRole",
      role,
      account: values[role] ?? "",
    }),
  );
  return (
    <Screen title="Default accounts">
      <CommandForm
        commands={commands}
        locate={({ command }) => commands[command]?.role}
        kept={[fields]}
        submit="Save"
        done="The default accounts are changed."
        onPosted={goBack}
        onCancel={goBack}
      >
        <p>The accounts that Witness Books posts to by itself, as a close does to retained earnings.</p>
        {ROLE_NAMES.map((role) => (
          <AccountField
            key={role}
            label={ROLES[role].name}
            placeholder="Set when first needed"
            types={[ROLES[role].type]}
            {...bind(role)}
            value={values[role] ?? ""}
          />
        ))}
      </CommandForm>
    </Screen>
  );
}
