import { Button } from "@fluentui/react-components";
import { useMemo, type ReactElement } from "react";
import { dayOf, longDay, makeCommand, totalOf } from "../../src/api";
import {
  decisionOn,
  payeeOf,
  ownersPaymentsLeftAt,
  paymentsInYear,
  startWithinYear,
  type Payment,
} from "../../src/subjects/form1099/api";
import type { Party } from "../../src/subjects/parties/api";
import { placeOf, titleOf } from "../kit/entry-row";
import { CommandButton } from "../kit/form";
import { Buttons, Facts, Screen, Section } from "../kit/layout";
import { List, Row } from "../kit/list";
import { MoneyText } from "../kit/money";
import { go } from "../kit/navigation";
import { useBooks } from "../kit/session";
import { CLASSIFICATION_NAMES, DECISION_NAMES } from "./words";

function PaymentRow({
  payment: { party, entry, original, buckets },
}: {
  readonly payment: Payment;
}): ReactElement {
  const books = useBooks();
  const ways = [buckets.paid && "Paid", buckets.card && "Card", buckets.undetermined && "Undetermined"];
  const isExempt = decisionOn(books, party, original.date) === "notReportable";
  return (
    <Row
      title={titleOf(books, entry)}
      detail={placeOf(entry)}
      aside={<MoneyText amount={totalOf(buckets)} />}
      asideDetail={isExempt ? DECISION_NAMES.notReportable : ways.filter(Boolean).join(", ")}
      onClick={() => go("parties", { entry: entry.number })}
    />
  );
}

export function PayeeView({ party, year }: { readonly party: Party; readonly year: number }): ReactElement {
  const books = useBooks();
  const { w9, decisions, yearToDate, leftBehind } = payeeOf(books, party);
  const payments = useMemo(
    () => paymentsInYear(books, dayOf(year, 12, 31), (other) => other === party),
    [books, party, year],
  );
  const open = (action: string) => () => go("1099", { id: party.name, action });
  return (
    <Screen title={party.name}>
      <Facts
        facts={[
          ["Form", party.form1099 ? DECISION_NAMES[party.form1099] : decisions.length === 0 && "None"],
          ...decisions.map(
            ({ from, decision, reason }) =>
              [
                `From ${longDay(from)}`,
                [DECISION_NAMES[decision], reason].filter(Boolean).join(": "),
              ] as const,
          ),
          ["W-9", w9 ? `Received ${longDay(w9.received)}` : "None recorded"],
          ["Name on it", w9?.legalName],
          ["Taxed as", w9 && CLASSIFICATION_NAMES[w9.classification]],
          ["Number", w9 && `${w9.tinType} ending in ${w9.last4}`],
          ["Before these books", yearToDate && <MoneyText amount={yearToDate.paid} />],
          ["By owners, before the roll-forward", leftBehind && <MoneyText amount={leftBehind.paid} />],
        ]}
      />
      <Buttons>
        <Button onClick={open("w9")}>{w9 ? "Change the W-9" : "Record a W-9"}</Button>
        <Button onClick={open("decide")}>Decide the form</Button>
        {startWithinYear(books) && <Button onClick={open("earlier")}>Paid before these books</Button>}
        {ownersPaymentsLeftAt(books) && <Button onClick={open("left-behind")}>Paid by owners earlier</Button>}
        {w9 && (
          <CommandButton
            commands={[makeCommand({ do: "withdrawW9", party: party.name })]}
            done="The W-9 is withdrawn."
          >
            Withdraw the W-9
          </CommandButton>
        )}
      </Buttons>
      <Section title={`Payments in ${year}`}>
        <List label="Payments" items={payments} empty={<p className="quiet">None names this party.</p>}>
          {(payment) => <PaymentRow payment={payment} />}
        </List>
      </Section>
    </Screen>
  );
}
