import type { ReactElement } from "react";
import { makeCommand, toDecimal, type Money } from "../../src/api";
import { yearToDateOf, type Holder } from "../../src/subjects/members/api";
import { AmountField } from "../kit/amount-field";
import { filled } from "../kit/filled";
import { CommandForm, useFields } from "../kit/form";
import { Screen } from "../kit/layout";
import { goBack } from "../kit/navigation";
import { useBooks } from "../kit/session";

export function YearToDateForm({ holder }: { readonly holder: Holder }): ReactElement {
  const { members, company } = useBooks();
  const earlier = yearToDateOf(members, holder);
  const typed = (amount?: Money): string => (amount === undefined ? "" : toDecimal(amount, company.digits));
  const { values, bind } = useFields({
    contributedCash: typed(earlier?.contributedCash),
    contributedProperty: typed(earlier?.contributedProperty),
    distributions: typed(earlier?.distributions),
    netIncome: typed(earlier?.netIncome),
    guaranteedPayments: typed(earlier?.guaranteedPayments),
  });
  return (
    <Screen title={holder.name}>
      <CommandForm
        commands={[makeCommand({ do: "setMemberYearToDate", member: holder.name, ...filled(values) })]}
        submit="Save the amounts"
        done={`Saved ${holder.name}'s year-to-date amounts.`}
        onPosted={goBack}
        onCancel={goBack}
      >
        <p>
          From the start of the fiscal year until these books began. Nothing is posted. Leave blank what was
          nil.
        </p>
        <AmountField label="Cash contributed" autoFocus {...bind("contributedCash")} />
        <AmountField label="Property contributed" {...bind("contributedProperty")} />
        <AmountField label="Distributions" {...bind("distributions")} />
        <AmountField label="Guaranteed payments" {...bind("guaranteedPayments")} />
        <AmountField
          label="Share of net income (loss)"
          hint="Only if the opening entry put it in capital, and has no revenue or expenses."
          {...bind("netIncome")}
        />
      </CommandForm>
    </Screen>
  );
}
