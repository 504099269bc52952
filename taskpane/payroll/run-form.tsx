import type { ReactElement } from "react";
import { checkDefaultFits, makeCommand, roleAccount, ROLES, type Role } from "../../src/api";
import { LIABILITY_ROLES } from "../../src/subjects/payroll/api";
import { LineList } from "../documents/line-list";
import { AccountField } from "../kit/account-field";
import { AmountField } from "../kit/amount-field";
import { DateField } from "../kit/date-field";
import { openDay, today } from "../kit/days";
import { DimensionFields } from "../kit/dimension-fields";
import { CheckField, TextField } from "../kit/fields";
import { filled } from "../kit/filled";
import { CommandForm, useFields, type Fields } from "../kit/form";
import { Pair, Screen } from "../kit/layout";
import { goBack } from "../kit/navigation";
import { useBooks } from "../kit/session";
import { NewPartyField } from "../parties/new-party-field";
import { ProjectField } from "../projects/project-field";
import { WillPost } from "../schedules/will-post";
import { BLANK_PAYCHECK, LIABILITY_LABELS, usualBank, usualPaychecks, type TypedPaycheck } from "./typed-run";
import "../documents/documents.css";

const PAYROLL_ROLES: readonly Role[] = ["salaries", "payrollTax", ...Object.values(LIABILITY_ROLES)];

function PaycheckFields({ values, bind }: Fields<TypedPaycheck>): ReactElement {
  const books = useBooks();
  const accounts = [values.account, ...PAYROLL_ROLES.map((role) => roleAccount(books, role))];
  return (
    <>
      <AmountField label="Gross pay" {...bind("gross")} />
      <strong>Withheld</strong>
      <Pair>
        <AmountField label={LIABILITY_LABELS.federal} {...bind("federal")} />
        <AmountField label={LIABILITY_LABELS.state} {...bind("state")} />
      </Pair>
      <Pair>
        <AmountField label={LIABILITY_LABELS.socialSecurity} {...bind("socialSecurity")} />
        <AmountField label={LIABILITY_LABELS.medicare} {...bind("medicare")} />
      </Pair>
      <Pair>
        <AmountField label="Other deductions" {...bind("other")} />
        <AmountField label="Net pay" placeholder="To check" {...bind("net")} />
      </Pair>
      <strong>Employer's taxes</strong>
      <Pair>
        <AmountField label="Its Social Security" {...bind("employerSocialSecurity")} />
        <AmountField label="Its Medicare" {...bind("employerMedicare")} />
      </Pair>
      <AmountField label="Unemployment and other" {...bind("employerOther")} />
      <AccountField
        label="Wages account"
        placeholder="The usual one"
        types={["expense"]}
        {...bind("account")}
      />
      {!books.projects.isEmpty() && <ProjectField label="Project" {...bind("project")} />}
      <DimensionFields accounts={accounts} {...bind("dimensions")} />
    </>
  );
}

export function RunForm(): ReactElement {
  const books = useBooks();
  const initial = {
    date: openDay(books, today()),
    periodEnd: "",
    ref: "",
    paidFrom: usualBank(books),
    remitted: false,
    remittedTo: "",
  };
  const employees: readonly TypedPaycheck[] = usualPaychecks(books);
  const run = useFields({ ...initial, employees }, "payroll run");
  const { values, set, bind } = run;
  const roles = useFields<Partial<Record<Role, string>>>({}, "payroll accounts");
  const unsettled = PAYROLL_ROLES.filter((role) => checkDefaultFits(books, role).length > 0);
  const assigned = unsettled.filter((role) => roles.values[role]);
  const commands = [
    ...assigned.map((role) => makeCommand({ do: "assignRole", role, account: roles.values[role] ?? "" })),
    makeCommand({ do: "runPayroll", ...filled(values), employees: values.employees.map(filled) }),
  ];
  return (
    <Screen title="Enter a payroll run">
      <CommandForm
        commands={commands}
        locate={({ command, field }) => assigned[command] ?? field}
        submit="Post the run"
        kept={[run, roles]}
        onPosted={goBack}
        onCancel={goBack}
      >
        <p>
          Copy the figures from your provider's report. For the run's totals alone, leave the employee blank.
        </p>
        <Pair>
          <DateField label="Pay date" {...bind("date")} />
          <DateField label="Period ended" {...bind("periodEnd")} />
        </Pair>
        <AccountField label="Paid from" types={["asset", "liability"]} {...bind("paidFrom")} />
        <TextField label="Ref" placeholder="Optional" {...bind("ref")} />
        {unsettled.map((role) => (
          <AccountField
            key={role}
            label={`Account for “${ROLES[role].name}”`}
            hint={`Asked once, since ${ROLES[role].code} is something else in this chart.`}
            types={[ROLES[role].type]}
            {...roles.bind(role)}
            value={roles.values[role] ?? ""}
          />
        ))}
        <LineList
          name="employees"
          noun="employee"
          lines={values.employees}
          blank={BLANK_PAYCHECK}
          onChange={(lines) => set({ employees: lines })}
          head={(fields, number) => (
            <div className="stack tight">
              <NewPartyField label={`Employee ${number}`} partyRole="employee" {...fields.bind("party")} />
            </div>
          )}
        >
          {(fields) => <PaycheckFields {...fields} />}
        </LineList>
        <CheckField
          label="The provider took the taxes and deductions too"
          hint="Otherwise they stay as liabilities until you record paying them."
          {...bind("remitted")}
          onChange={(remitted) => set({ remitted, remittedTo: "" })}
        />
        {values.remitted && <NewPartyField label="Provider" partyRole="other" {...bind("remittedTo")} />}
        <WillPost commands={commands} />
      </CommandForm>
    </Screen>
  );
}
