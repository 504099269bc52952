import { Button } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { makeCommand, moneyOf, toDecimal } from "../../src/api";
import { LIABILITIES, owedOn, type Liability } from "../../src/subjects/payroll/api";
import { AccountField } from "../kit/account-field";
import { AddedTags } from "../kit/added-tags";
import { AmountField } from "../kit/amount-field";
import { DateField } from "../kit/date-field";
import { openDay, today } from "../kit/days";
import { TextField } from "../kit/fields";
import { filled } from "../kit/filled";
import { useFields } from "../kit/form";
import { Buttons, Pair } from "../kit/layout";
import { useBooks } from "../kit/session";
import { NewPartyField } from "../parties/new-party-field";
import { PostingForm } from "../schedules/posting-form";
import { LIABILITY_LABELS, usualBank } from "./typed-run";

export function RemittanceForm(): ReactElement {
  const books = useBooks();
  const { values, bind } = useFields({
    date: openDay(books, today()),
    ref: "",
    paidFrom: usualBank(books),
    party: "",
    dimensions: {},
  });
  const amounts = useFields<Partial<Record<Liability, string>>>({});
  const owed = LIABILITIES.filter((liability) => owedOn(books, liability) > 0n);
  const everything = Object.fromEntries(
    owed.map((liability) => [liability, toDecimal(owedOn(books, liability), books.company.digits)]),
  );
  const command = makeCommand({ do: "remitPayroll", ...filled(values), ...filled(amounts.values) });
  return (
    <PostingForm title="Pay payroll liabilities" command={command} submit="Post the payment">
      <Pair>
        <DateField label="Date" {...bind("date")} />
        <TextField label="Ref" placeholder="Optional" {...bind("ref")} />
      </Pair>
      <AccountField label="Paid from" types={["asset", "liability"]} {...bind("paidFrom")} />
      <NewPartyField label="Paid to" placeholder="Optional" partyRole="government" {...bind("party")} />
      {owed.map((liability) => (
        <AmountField
          key={liability}
          label={LIABILITY_LABELS[liability]}
          hint={`${moneyOf(books, owedOn(books, liability))} is owed.`}
          {...amounts.bind(liability)}
          value={amounts.values[liability] ?? ""}
        />
      ))}
      <Buttons>
        <Button size="small" onClick={() => amounts.set(everything)}>
          Fill in all that is owed
        </Button>
      </Buttons>
      <AddedTags
        hint="Each amount is split by what is owed under each tag. Choose values only if the whole payment is theirs."
        {...bind("dimensions")}
      />
    </PostingForm>
  );
}
