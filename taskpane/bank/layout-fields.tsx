import type { ReactElement } from "react";
import { columnOf } from "../../src/interchange/api";
import {
  BANK_COLUMNS,
  type BankColumn,
  type BankColumns,
  type BankLayout,
} from "../../src/subjects/bank/api";
import { ChoiceField } from "../kit/fields";
import "./bank.css";

const COLUMN_NAMES: Record<BankColumn, string> = {
  date: "Date",
  description: "Description",
  amount: "Amount",
  moneyIn: "Or money in",
  moneyOut: "And money out",
  side: "Debit or Credit",
  check: "Check number",
  status: "Status",
  balance: "Running balance",
};

/** A table has one amount column or two, so choosing either kind clears the other. */
function withColumn(columns: BankColumns, column: BankColumn, heading: string): BankColumns {
  const changed = { ...columns, [column]: heading || undefined };
  if (heading && column === "amount") return { ...changed, moneyIn: undefined, moneyOut: undefined };
  return heading && (column === "moneyIn" || column === "moneyOut")
    ? { ...changed, amount: undefined }
    : changed;
}

interface LayoutFieldsProps {
  readonly headings: readonly string[];
  readonly layout: BankLayout;
  readonly choose: (choices: Partial<BankLayout>) => void;
}

export function LayoutFields({ headings, layout, choose }: LayoutFieldsProps): ReactElement {
  const choices = [["", "None"] as const, ...headings.map((heading) => [heading, heading] as const)];
  return (
    <div className="bank-layout">
      {BANK_COLUMNS.map((column) => (
        <ChoiceField
          key={column}
          label={COLUMN_NAMES[column]}
          choices={choices}
          value={headings[columnOf(headings, layout.columns[column])] ?? ""}
          onChange={(heading) => choose({ columns: withColumn(layout.columns, column, heading) })}
        />
      ))}
      {layout.columns.amount && (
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
