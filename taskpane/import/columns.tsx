import type { ReactElement } from "react";
import { columnName, shorten, valueOf } from "../../src/api";
import {
  HEADER_SEARCH_ROWS,
  isForOneColumn,
  rolesOfHeadings,
  textOf,
  type Grouping,
  type Role,
  type Shape,
  type SheetChoice,
  type SheetReading,
} from "../../src/interchange/api";
import { CheckField, ChoiceField, TextField } from "../kit/fields";
import { Section } from "../kit/layout";
import { settle, type Job, type PartProps } from "./job";
import { sheetOf } from "./origin";

type Choices<Value> = readonly (readonly [Value, string])[];

const ROLES: Choices<Role | ""> = [
  ["", "Not read"],
  ["date", "Date"],
  ["entry", "Entry number"],
  ["transactionType", "Transaction type"],
  ["account", "Account"],
  ["subaccount", "Subaccount"],
  ["code", "Account code"],
  ["debit", "Debit"],
  ["credit", "Credit"],
  ["amount", "Amount"],
  ["side", "Dr or Cr, in or out"],
  ["memo", "Memo"],
  ["lineMemo", "Line memo"],
  ["ref", "Ref"],
  ["name", "Payee or customer"],
  ["otherName", "Payee or customer, where that is blank"],
  ["dimension", "A dimension"],
  ["dimensionName", "Name of the dimension in the next column"],
  ["debitAccount", "Account debited"],
  ["creditAccount", "Account credited"],
  ["debitCode", "Code of the account debited"],
  ["creditCode", "Code of the account credited"],
  ["moneyIn", "Money in"],
  ["moneyOut", "Money out"],
  ["category", "Category"],
  ["categoryAmount", "Amounts of the category in its heading"],
  ["balance", "Balance"],
  ["offset", "Offset account, which takes the other side"],
  ["split", "Split account"],
  ["accountType", "Account type"],
  ["accountGroup", "Account group"],
  ["parent", "Parent account"],
  ["status", "Status"],
  ["month", "Month, beside a day"],
  ["year", "Year, beside a day"],
  ["currency", "Currency"],
];

const SHAPE_NAMES: Record<Shape, string> = {
  journal: "A journal",
  cashbook: "A cashbook",
  trialBalance: "An opening trial balance",
  chart: "A chart of accounts",
  iif: "A QuickBooks IIF file",
  ledgerReport: "A ledger report, which can't be imported",
  bank: "A bank's file, without accounts",
  summary: "A statement or a pivot table, which can't be imported",
  unknown: "Not recognized",
};
const CHOOSABLE: readonly Shape[] = ["journal", "cashbook", "trialBalance", "chart"];

const GROUPINGS: Choices<Grouping> = [
  ["entry", "They share an entry number"],
  ["memo", "They share a date and memo"],
  ["balance", "They follow on until they balance"],
  ["date", "They share a date, wherever they stand"],
];

const SAMPLE_ROWS = 20;

interface SheetProps {
  readonly job: Job;
  readonly sheet: SheetReading;
}

function settleSheet({ job, sheet }: SheetProps, changes: SheetChoice): void {
  const sheets = new Map(job.choices.sheets);
  settle({ sheets: sheets.set(sheet.name, { ...sheets.get(sheet.name), ...changes }) });
}

function RoleFields(props: SheetProps): ReactElement[] {
  const { job, sheet } = props;
  const { rows = [], origin } = sheetOf(job.source, sheet.name) ?? {};
  const body = rows.slice(sheet.headerRow + 1, sheet.headerRow + 1 + SAMPLE_ROWS);
  const width = Math.max(sheet.headings.length, ...body.map((row) => row.length));
  const roles = Array.from({ length: width }, (_, column) => sheet.roles[column]);

  /** The column that had the role goes back to what its heading names, if no other has that. */
  function give(column: number, role: Role | undefined): void {
    const named = rolesOfHeadings(sheet.headings).map((own) => (roles.includes(own) ? undefined : own));
    const isTaken = (other: Role | undefined): boolean => other === role && isForOneColumn(role);
    const others = roles.map((other, at) => (isTaken(other) ? named[at] : other));
    settleSheet(props, { roles: others.with(column, role) });
  }

  return roles.flatMap((role, column) => {
    const heading = sheet.headings[column] ?? "";
    const sample = body.map((row) => textOf(valueOf(row[column]))).find(Boolean);
    if (!heading && !sample && !role) return [];
    return (
      <ChoiceField
        key={column}
        label={`Column ${columnName((origin?.column ?? 0) + column)}: ${shorten(heading || `“${sample ?? ""}”`, 40)}`}
        choices={ROLES}
        value={role ?? ""}
        onChange={(chosen) => give(column, chosen || undefined)}
      />
    );
  });
}

function LayoutFields(props: SheetProps): ReactElement {
  const { job, sheet } = props;
  const { rows = [], origin } = sheetOf(job.source, sheet.name) ?? {};
  const headerRows = rows
    .slice(0, HEADER_SEARCH_ROWS)
    .map((_, row) => [String(row), `Row ${(origin?.row ?? 0) + row + 1}`] as const);
  return (
    <>
      <ChoiceField
        label="It is"
        choices={[...new Set([...CHOOSABLE, sheet.shape])].map((shape) => [shape, SHAPE_NAMES[shape]])}
        value={sheet.shape}
        onChange={(shape) => settleSheet(props, { shape })}
      />
      <ChoiceField<string>
        label="Headings"
        choices={[["-1", "None"], ...headerRows]}
        value={String(sheet.headerRow)}
        onChange={(row) => settleSheet(props, { headerRow: Number(row), roles: undefined })}
      />
      {sheet.shape === "journal" && (
        <ChoiceField
          label="Rows are one entry when"
          choices={GROUPINGS}
          value={sheet.grouping}
          onChange={(grouping) => settleSheet(props, { grouping })}
        />
      )}
      <RoleFields {...props} />
    </>
  );
}

export function Columns({ job, plan: { sheets } }: PartProps): ReactElement | undefined {
  if (sheets.length === 0) return undefined;
  return (
    <Section title="Columns">
      {sheets.map((sheet) => (
        <details key={sheet.name}>
          <summary>
            {sheet.name} <span className="quiet">{sheet.used ? SHAPE_NAMES[sheet.shape] : "Left out"}</span>
          </summary>
          <div className="stack">
            {sheets.length > 1 && (
              <CheckField
                label={`Import ${sheet.name}`}
                value={sheet.used}
                onChange={(used) => settleSheet({ job, sheet }, { used })}
              />
            )}
            {sheet.shape !== "iif" && <LayoutFields job={job} sheet={sheet} />}
          </div>
        </details>
      ))}
      {sheets.some(({ used, shape }) => used && shape === "cashbook") && (
        <TextField
          label="The account that the cashbook follows"
          placeholder="Cash"
          value={job.choices.cashAccount ?? ""}
          onChange={(name) => settle({ cashAccount: name || undefined })}
        />
      )}
    </Section>
  );
}
