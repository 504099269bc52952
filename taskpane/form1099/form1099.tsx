import { Button } from "@fluentui/react-components";
import { useMemo, type ReactElement } from "react";
import { dayOf, moneyOf, partsOf, type Books } from "../../src/api";
import { filingYear, STATUS_NAMES, worksheetOf } from "../../src/subjects/form1099/api";
import { findParty } from "../../src/subjects/parties/api";
import { today } from "../kit/days";
import { ChoiceField } from "../kit/fields";
import { useFields, type Binding } from "../kit/form";
import { Buttons, Empty, Note, Screen, Section } from "../kit/layout";
import { List, Row } from "../kit/list";
import { MoneyText } from "../kit/money";
import { go, type Target } from "../kit/navigation";
import { RenderButton } from "../kit/render-button";
import { useBooks } from "../kit/session";
import { DecisionForm, PaidEarlierForm, ThresholdForm, W9Form } from "./payee-forms";
import { PayeeView } from "./payee-view";
import { TinFile } from "./tin-file";
import { ToResolve } from "./to-resolve";

function yearsOf({ months }: Books, chosen: string): string[] {
  return [...months.map((month) => String(partsOf(month).year)).add(chosen)].sort().reverse();
}

function Overview({ year: binding }: { readonly year: Binding<string> }): ReactElement {
  const books = useBooks();
  const to = dayOf(Number(binding.value), 12, 31);
  const worksheet = useMemo(() => worksheetOf(books, to), [books, to]);
  const { year, threshold, lines } = worksheet;
  const recordThreshold = (): void => go("1099", { action: "threshold" });
  return (
    <Screen title="1099s">
      <ChoiceField
        label="Calendar year"
        hint={threshold && `A form is due from ${moneyOf(books, threshold.amount)} paid.`}
        choices={yearsOf(books, binding.value).map((one) => [one, one])}
        {...binding}
      />
      {!threshold && (
        <Note intent="warning" title={`The threshold for ${year} isn't known`}>
          It changes with inflation, and it is never guessed. Record the IRS's figure.
        </Note>
      )}
      <Buttons>
        {threshold && (
          <RenderButton appearance="primary" request={{ name: "1099", to }}>
            Run worksheet
          </RenderButton>
        )}
        <Button onClick={() => go("1099", { action: "tins" })}>TIN file</Button>
        <Button onClick={recordThreshold}>
          {threshold ? "Correct the threshold" : "Record the threshold"}
        </Button>
      </Buttons>
      <ToResolve worksheet={worksheet} />
      <Section title="Payees">
        <List
          label="Payees"
          items={lines}
          empty={<Empty title="No party has a form">Choose its Form 1099 under Customers and vendors.</Empty>}
        >
          {({ party, forms, status, paid, card }) => (
            <Row
              title={party.name}
              detail={[...forms, STATUS_NAMES[status]].join(" · ")}
              aside={<MoneyText amount={paid} />}
              asideDetail={card !== 0n && `${moneyOf(books, card)} by card`}
              onClick={() => go("1099", { id: party.name })}
            />
          )}
        </List>
      </Section>
    </Screen>
  );
}

/** With an `id`, that payee, and `action` is "w9", "decide", "earlier" or "left-behind". Without, "threshold" or "tins". */
export default function Form1099({ id, action }: Target): ReactElement {
  const books = useBooks();
  const { values, bind } = useFields({ year: String(filingYear(books, today())) }, "1099");
  const year = Number(values.year);
  const party = findParty(books, id ?? "");
  if (action === "threshold") return <ThresholdForm year={year} />;
  if (action === "tins") return <TinFile year={year} />;
  if (!party) return <Overview year={bind("year")} />;
  if (action === "w9") return <W9Form party={party} year={year} />;
  if (action === "decide") return <DecisionForm party={party} year={year} />;
  if (action === "earlier") return <PaidEarlierForm party={party} part="yearToDate" />;
  if (action === "left-behind") return <PaidEarlierForm party={party} part="leftBehind" />;
  return <PayeeView party={party} year={year} />;
}
