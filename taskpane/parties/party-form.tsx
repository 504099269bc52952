import type { ReactElement } from "react";
import { accountsOf, labelOf, makeCommand } from "../../src/api";
import { isFinancing, PARTY_ROLES, type Party, type PartyRole } from "../../src/subjects/parties/api";
import { CheckField, ChoiceField, TextField } from "../kit/fields";
import { CommandForm, useFields } from "../kit/form";
import { Buttons, Screen, Section } from "../kit/layout";
import { goBack } from "../kit/navigation";
import { useBooks } from "../kit/session";
import { ROLE_NAMES } from "./words";

const FORMS = [
  ["", "None"],
  ["NEC", "1099-NEC, for services"],
  ["MISC", "1099-MISC, for rent and the like"],
] as const;

interface TicksProps<Value> {
  readonly choices: readonly (readonly [Value, string])[];
  readonly value: readonly Value[];
  readonly onChange: (value: readonly Value[]) => void;
}

function Ticks<Value extends string>({ choices, value, onChange }: TicksProps<Value>): ReactElement {
  return (
    <Buttons>
      {choices.map(([choice, label]) => (
        <CheckField
          key={choice}
          label={label}
          value={value.includes(choice)}
          onChange={(isOn) => onChange(isOn ? [...value, choice] : value.filter((other) => other !== choice))}
        />
      ))}
    </Buttons>
  );
}

/** Adds a party, or changes the one given. */
export function PartyForm({ party }: { readonly party?: Party }): ReactElement {
  const { values, bind } = useFields({
    name: party?.name ?? "",
    roles: party?.roles ?? [],
    creditorOf: party?.creditorOf ?? [],
    form1099: party?.form1099 ?? ("" as const),
    address: party?.address ?? "",
    email: party?.email ?? "",
    active: party?.active ?? true,
  });
  const debts = accountsOf(useBooks().chart).filter(
    (account) => account.card || isFinancing(account) || values.creditorOf.includes(account.code),
  );
  const { active, ...typed } = values;
  const fieldsWith = <None,>(none: None) => ({
    ...typed,
    form1099: typed.form1099 || none,
    address: typed.address.trim() || none,
    email: typed.email.trim() || none,
  });
  return (
    <Screen title={party ? `Change ${party.name}` : "Add a customer or vendor"}>
      <CommandForm
        commands={[
          party
            ? makeCommand({ do: "updateParty", party: party.name, ...fieldsWith(null), active })
            : makeCommand({ do: "addParty", ...fieldsWith(undefined) }),
        ]}
        submit={party ? "Save" : "Add"}
        done={party ? `Changed ${values.name}.` : `Added ${values.name}.`}
        onPosted={goBack}
        onCancel={goBack}
      >
        <TextField label="Name" autoFocus {...bind("name")} />
        <Section title="Roles">
          <Ticks<PartyRole>
            choices={PARTY_ROLES.map((role) => [role, ROLE_NAMES[role]])}
            {...bind("roles")}
          />
        </Section>
        <ChoiceField label="Form 1099" choices={FORMS} {...bind("form1099")} />
        <TextField label="Address" {...bind("address")} />
        <TextField label="Email" {...bind("email")} />
        {debts.length > 0 && (
          <Section title="Owed to this party">
            <p className="quiet">Adding to a debt owed to a party doesn't count as paying it.</p>
            <Ticks
              choices={debts.map((account) => [account.code, labelOf(account)])}
              {...bind("creditorOf")}
            />
          </Section>
        )}
        {party && <CheckField label="Active" hint="Lists offer only active parties." {...bind("active")} />}
      </CommandForm>
    </Screen>
  );
}
