import type { ReactElement, ReactNode } from "react";
import { dayOf, makeCommand, toDecimal, type Command } from "../../src/api";
import {
  CLASSIFICATIONS,
  decisionOn,
  DECISIONS,
  payeeOf,
  type Decision1099,
  type W9,
} from "../../src/subjects/form1099/api";
import type { Party } from "../../src/subjects/parties/api";
import { AmountField } from "../kit/amount-field";
import { DateField } from "../kit/date-field";
import { today } from "../kit/days";
import { ChoiceField, TextField } from "../kit/fields";
import { CommandForm, useFields } from "../kit/form";
import { Pair, Screen } from "../kit/layout";
import { goBack } from "../kit/navigation";
import { useBooks } from "../kit/session";
import { CLASSIFICATION_NAMES, DECISION_NAMES, TIN_CHOICES } from "./words";

interface PayeeProps {
  readonly party: Party;
  readonly year: number;
}

interface RecordFormProps {
  readonly title: string;
  readonly command: Command;
  readonly children: ReactNode;
}

function RecordForm({ title, command, children }: RecordFormProps): ReactElement {
  return (
    <Screen title={title}>
      <CommandForm commands={[command]} submit="Record" done="Recorded." onPosted={goBack} onCancel={goBack}>
        {children}
      </CommandForm>
    </Screen>
  );
}

export function W9Form({ party }: PayeeProps): ReactElement {
  const { w9 } = payeeOf(useBooks(), party);
  const { values, bind } = useFields({
    received: w9?.received ?? today(),
    legalName: w9?.legalName ?? "",
    classification: w9?.classification ?? "individual",
    tinType: w9?.tinType ?? "SSN",
    last4: w9?.last4 ?? "",
  });
  const command = makeCommand({
    do: "recordW9",
    party: party.name,
    ...values,
    legalName: values.legalName.trim() || undefined,
  });
  return (
    <RecordForm title={`W-9 of ${party.name}`} command={command}>
      <DateField label="Received" {...bind("received")} />
      <TextField label="Name on line 1" placeholder={party.name} {...bind("legalName")} />
      <ChoiceField<W9["classification"]>
        label="Taxed as"
        hint="Most payments to a corporation aren't reportable. If so, record that decision too."
        choices={CLASSIFICATIONS.map((one) => [one, CLASSIFICATION_NAMES[one]])}
        {...bind("classification")}
      />
      <Pair>
        <ChoiceField<W9["tinType"]> label="Number" choices={TIN_CHOICES} {...bind("tinType")} />
        <TextField label="Last four digits" {...bind("last4")} />
      </Pair>
      <p className="quiet">The full number never goes in the workbook. Keep it in the TIN file.</p>
    </RecordForm>
  );
}

export function DecisionForm({ party, year }: PayeeProps): ReactElement {
  const from = dayOf(year, 1, 1);
  const standing = decisionOn(useBooks(), party, from);
  const usual = party.roles.includes("landlord") ? "MISC" : "NEC";
  const decision: Decision1099 = standing === "undetermined" ? usual : standing;
  const { values, bind } = useFields<{ from: string; decision: Decision1099; reason: string }>({
    from,
    decision,
    reason: "",
  });
  const command = makeCommand({
    do: "decide1099",
    party: party.name,
    ...values,
    reason: values.reason.trim() || undefined,
  });
  return (
    <RecordForm title={`Form for ${party.name}`} command={command}>
      <ChoiceField<Decision1099>
        label="Decision"
        choices={DECISIONS.map((one) => [one, DECISION_NAMES[one]])}
        {...bind("decision")}
      />
      <DateField
        label="For payments from"
        hint="Earlier payments keep the decision of their day."
        {...bind("from")}
      />
      <TextField label="Reason" {...bind("reason")} />
    </RecordForm>
  );
}

const PAID_EARLIER = {
  yearToDate: {
    name: "setPayeeYearToDate",
    about: "What it was paid from January 1 until these books began.",
  },
  leftBehind: {
    name: "setPaymentsLeftBehind",
    about:
      "What owners paid it from January 1 until the roll-forward, which an earlier version didn't carry. Open the earlier workbook's 1099 worksheet, and look for payments “from equity”.",
  },
} as const;

interface PaidEarlierProps {
  readonly party: Party;
  readonly part: keyof typeof PAID_EARLIER;
}

export function PaidEarlierForm({ party, part }: PaidEarlierProps): ReactElement {
  const books = useBooks();
  const recorded = payeeOf(books, party)[part];
  const typed = (way: "paid" | "card"): string =>
    recorded ? toDecimal(recorded[way], books.company.digits) : "";
  const { values, bind } = useFields({ paid: typed("paid"), card: typed("card") });
  const command = makeCommand({
    do: PAID_EARLIER[part].name,
    party: party.name,
    paid: values.paid,
    card: values.card || undefined,
  });
  return (
    <RecordForm title={`${party.name}, earlier in the year`} command={command}>
      <p>{PAID_EARLIER[part].about} Enter 0 if nothing. No entry is posted.</p>
      <AmountField label="By check, transfer or cash" autoFocus {...bind("paid")} />
      <AmountField label="By card or platform" {...bind("card")} />
    </RecordForm>
  );
}

export function ThresholdForm({ year }: Pick<PayeeProps, "year">): ReactElement {
  const { values, bind } = useFields({ amount: "", source: "" });
  return (
    <RecordForm
      title={`Threshold for ${year}`}
      command={makeCommand({ do: "set1099Threshold", year, ...values })}
    >
      <p>Take it from the IRS's instructions for Forms 1099-MISC and 1099-NEC for {year}.</p>
      <AmountField label="Threshold" autoFocus {...bind("amount")} />
      <TextField label="Where you read it" {...bind("source")} />
    </RecordForm>
  );
}
