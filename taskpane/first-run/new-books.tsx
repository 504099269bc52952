import type { ReactElement } from "react";
import { makeCommand, STARTER_KINDS, starterChart, type StarterKind } from "../../src/api";
import { CurrencyField } from "../kit/currency-field";
import { ChoiceField, TextField } from "../kit/fields";
import { FiscalYearFields } from "../kit/fiscal-year-fields";
import { CommandForm, useFields } from "../kit/form";
import { Screen } from "../kit/layout";
import { startAt } from "../kit/navigation";
import { NameField } from "../you/name-field";

const KIND_NAMES: Record<StarterKind, string> = {
  soleProprietor: "Sole proprietor",
  partnership: "Partnership or LLC",
  corporation: "Corporation",
};

const KINDS = STARTER_KINDS.map((kind) => [kind, KIND_NAMES[kind]] as const);

interface Company extends Record<"name" | "currency" | "fiscalYearStart", string> {
  readonly kind: StarterKind;
}

export function NewBooks(): ReactElement {
  const { values, bind } = useFields<Company>({
    name: "",
    kind: "soleProprietor",
    currency: "USD",
    fiscalYearStart: "01-01",
  });
  const { name, kind, currency, fiscalYearStart } = values;
  const create = makeCommand({ do: "create", name, currency, fiscalYearStart });
  return (
    <Screen title="Start new books">
      <CommandForm
        commands={[create, ...starterChart(kind)]}
        submit="Start the books"
        done="The books are started. Review the chart under Accounts."
        onPosted={() => startAt("home")}
      >
        <TextField label="Business name" autoFocus {...bind("name")} />
        <ChoiceField
          label="Kind of business"
          hint="It picks the starter chart. Accounts can be changed later."
          choices={KINDS}
          {...bind("kind")}
        />
        <CurrencyField label="Currency" {...bind("currency")} />
        <FiscalYearFields {...bind("fiscalYearStart")} />
        <NameField />
        <p className="quiet">The business name, currency and fiscal year can't be changed afterwards.</p>
      </CommandForm>
    </Screen>
  );
}
