import { useState, type ReactElement } from "react";
import { CURRENCY_DIGITS } from "../../src/api";
import { CurrencyField } from "../kit/currency-field";
import { TextField } from "../kit/fields";
import { FiscalYearFields } from "../kit/fiscal-year-fields";
import type { Binding } from "../kit/form";
import { Section } from "../kit/layout";
import { NameField } from "../you/name-field";
import { settle, type PartProps } from "./job";

/** What new books need. The name isn't one of the job's choices, since typing it needn't plan anything again. */
export function Company({ job, plan, name }: PartProps & { readonly name: Binding<string> }): ReactElement {
  const { company } = job.choices;
  const [typed, setTyped] = useState<string>();
  return (
    <Section title="The new books">
      <TextField label="Business name" {...name} />
      <CurrencyField
        label="Currency"
        value={typed ?? plan.currency}
        onChange={(currency) => {
          setTyped(currency);
          if (CURRENCY_DIGITS.has(currency)) settle({ company: { ...company, currency } });
        }}
      />
      <FiscalYearFields
        value={company?.fiscalYearStart ?? "01-01"}
        onChange={(fiscalYearStart) => settle({ company: { ...company, fiscalYearStart } })}
      />
      <NameField />
      <p className="quiet">The business name, currency and fiscal year can't be changed afterwards.</p>
    </Section>
  );
}
