import type { ReactElement } from "react";
import { columnOf, withColumns } from "../../src/interchange/api";
import { BANK_COLUMNS, type BankColumn, type BankLayout } from "../../src/subjects/bank/api";
import { ChoiceField } from "../kit/fields";
import "./bank.css";

const COLUMN_NAMES: Record<BankColumn, string> = {
  date: "Date",
  description: "Description",
  payee: "Payee, if apart",
  amount: "Amount",
  moneyIn: "Or money in",
  moneyOut: "And money out",
  side: "Debit or Credit",
  fee: "Fee",
  check: "Check number",
  status: "Status",
  balance: "Running balance",
  account: "Which account",
  currency: "Currency",
};

interface LayoutFieldsProps {
  readonly layout: BankLayout;
  readonly choose: (choices: Partial<BankLayout>) => void;
}

function ColumnFields({ layout: { headings = [], columns }, choose }: LayoutFieldsProps): ReactElement[] {
  const choices = [["", "None"] as const, ...headings.map((heading) => [heading, heading] as const)];
  return BANK_COLUMNS.map((column) => (
    <ChoiceField
      key={column}
      label={COLUMN_NAMES[column]}
      choices={choices}
      value={headings[columnOf(headings, columns[column])] ?? ""}
      onChange={(heading) => choose({ columns: withColumns(columns, { [column]: heading }) })}
    />
  ));
}

export function LayoutFields({ layout, choose }: LayoutFieldsProps): ReactElement {
  return (
    <div className="bank-layout">
      {layout.headings && <ColumnFields layout={layout} choose={choose} />}
      {(!layout.columns.moneyOut || layout.outflows) && (
        <ChoiceField
          label="Money out is"
          choices={[
            ["", "Work it out"],
            ["negative", "Negative"],
            ["positive", "Positive"],
          ]}
          value={layout.outflows ?? ""}
          onChange={(outflows) => choose({ outflows: outflows || undefined })}
        />
      )}
      {layout.columns.fee && (
        <ChoiceField
          label="The fee is"
          choices={[
            ["", "Work it out"],
            ["included", "In the amount"],
            ["separate", "Taken as well"],
          ]}
          value={layout.fees ?? ""}
          onChange={(fees) => choose({ fees: fees || undefined })}
        />
      )}
      <ChoiceField
        label="Dates"
        choices={[
          ["", "Work it out"],
          ["mdy", "Month first"],
          ["dmy", "Day first"],
          ["ymd", "Year first"],
        ]}
        value={layout.dayOrder ?? ""}
        onChange={(dayOrder) => choose({ dayOrder: dayOrder || undefined })}
      />
      <ChoiceField
        label="Decimal mark"
        choices={[
          ["", "Work it out"],
          [".", "Point"],
          [",", "Comma"],
        ]}
        value={layout.decimalMark ?? ""}
        onChange={(decimalMark) => choose({ decimalMark: decimalMark || undefined })}
      />
    </div>
  );
}
