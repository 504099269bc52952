import { Button } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { entriesFrom, stands, type Entry } from "../../src/api";
import { LIABILITIES, owedOn, REMITTANCE_ORIGIN, RUN_ORIGIN } from "../../src/subjects/payroll/api";
import { CarriedNote } from "../kit/carried-note";
import { EntryRow } from "../kit/entry-row";
import { Buttons, Empty, Facts, Screen, Section } from "../kit/layout";
import { List } from "../kit/list";
import { MoneyText } from "../kit/money";
import { go, type Target } from "../kit/navigation";
import { usualPeriod } from "../kit/period-fields";
import { RenderButton } from "../kit/render-button";
import { useBooks } from "../kit/session";
import { RemittanceForm } from "./remittance-form";
import { RunForm } from "./run-form";
import { LIABILITY_LABELS } from "./typed-run";

function Owed(): ReactElement | undefined {
  const books = useBooks();
  const owed = LIABILITIES.filter((liability) => owedOn(books, liability) !== 0n);
  if (owed.length === 0) return undefined;
  const pay = (
    <Button size="small" onClick={() => go("payroll", { action: "remit" })}>
      Record a payment
    </Button>
  );
  return (
    <Section title="Still owed" action={pay}>
      <Facts
        facts={owed.map((liability) => [
          LIABILITY_LABELS[liability],
          <MoneyText key={liability} amount={owedOn(books, liability)} />,
        ])}
      />
    </Section>
  );
}

function Overview(): ReactElement {
  const books = useBooks();
  const entries: Entry[] = [RUN_ORIGIN, REMITTANCE_ORIGIN]
    .flatMap((origin) => entriesFrom(books, origin))
    .filter((entry) => entry.reverses === undefined && stands(books, entry))
    .sort((a, b) => b.number - a.number);
  const empty = (
    <Empty title="No payroll in this workbook yet">
      Enter each run from your provider's report. Witness Books posts it, and works out no tax.
    </Empty>
  );
  return (
    <Screen title="Payroll">
      <Buttons>
        <Button appearance="primary" onClick={() => go("payroll", { action: "run" })}>
          Enter a run
        </Button>
        {entries.length > 0 && (
          <RenderButton request={{ name: "payroll", ...usualPeriod(books) }}>Run the register</RenderButton>
        )}
      </Buttons>
      <Owed />
      <Section title="Runs and payments">
        <CarriedNote />
        <List label="Runs and payments" items={entries} empty={empty}>
          {(entry) => <EntryRow entry={entry} />}
        </List>
      </Section>
    </Screen>
  );
}

export default function Payroll({ action }: Target): ReactElement {
  if (action === "run") return <RunForm />;
  return action === "remit" ? <RemittanceForm /> : <Overview />;
}
