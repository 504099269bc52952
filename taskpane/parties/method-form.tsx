import type { ReactElement } from "react";
import { makeCommand } from "../../src/api";
import { METHOD_KINDS, type Method, type MethodKind } from "../../src/subjects/parties/api";
import { AccountField } from "../kit/account-field";
import { CheckField, ChoiceField, TextField } from "../kit/fields";
import { CommandForm, useFields } from "../kit/form";
import { Screen } from "../kit/layout";
import { goBack } from "../kit/navigation";
import { METHOD_NAMES } from "./words";

/** Adds a payment method, or changes the one given. */
export function MethodForm({ method }: { readonly method?: Method }): ReactElement {
  const { values, bind } = useFields({
    name: method?.name ?? "",
    kind: method?.kind ?? "bank",
    account: method?.account ?? "",
    last4: method?.last4 ?? "",
    active: method?.active ?? true,
  });
  const { active, last4, ...fields } = values;
  const command = method
    ? makeCommand({ do: "updateMethod", ...fields, last4: last4 || null, active })
    : makeCommand({ do: "addMethod", ...fields, last4: last4 || undefined });
  return (
    <Screen title={method?.name ?? "Add a payment method"}>
      <CommandForm
        commands={[command]}
        submit={method ? "Save" : "Add method"}
        done={method ? "The payment method is changed." : `Added ${values.name}.`}
        onPosted={goBack}
        onCancel={goBack}
      >
        {!method && <TextField label="Name" placeholder="Debit card" autoFocus {...bind("name")} />}
        <ChoiceField<MethodKind>
          label="Kind"
          hint="Payments by card or through a platform don't count toward a Form 1099."
          choices={METHOD_KINDS.map((kind) => [kind, METHOD_NAMES[kind]])}
          {...bind("kind")}
        />
        <AccountField
          label="Account it draws on"
          types={["asset", "liability", "equity"]}
          {...bind("account")}
        />
        <TextField label="Last four digits" hint="Optional." {...bind("last4")} />
        {method && <CheckField label="Active" {...bind("active")} />}
        {method && <p className="quiet">A change applies to every entry that names this method.</p>}
      </CommandForm>
    </Screen>
  );
}
