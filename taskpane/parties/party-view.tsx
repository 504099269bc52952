import { Button } from "@fluentui/react-components";
import { useMemo, type ReactElement } from "react";
import { cutOverOf } from "../../src/api";
import { namedEntries, NO_TOTAL, partyTotals, type Party } from "../../src/subjects/parties/api";
import { accountLabel } from "../kit/account-field";
import { shortDay } from "../kit/days";
import { EntryRow } from "../kit/entry-row";
import { Buttons, Empty, Facts, Screen, Section } from "../kit/layout";
import { List } from "../kit/list";
import { MoneyText } from "../kit/money";
import { go } from "../kit/navigation";
import { useBooks } from "../kit/session";
import { rolesInWords } from "./words";

export function PartyView({ party }: { readonly party: Party }): ReactElement {
  const books = useBooks();
  const from = cutOverOf(books.rollover);
  const when = from ? `since ${shortDay(from)}` : "to date";
  const total = useMemo(
    () => partyTotals(books, { from }).totals.get(party.id) ?? NO_TOTAL,
    [books, from, party],
  );
  const named = useMemo(
    () =>
      namedEntries(books, {})
        .filter(({ parties }) => parties.includes(party))
        .reverse(),
    [books, party],
  );
  const id = party.name;
  return (
    <Screen title={party.name}>
      <Facts
        facts={[
          ["Roles", rolesInWords(party.roles)],
          ["Status", !party.active && "Inactive"],
          ["Address", party.address],
          ["Email", party.email],
          ["Owed on", party.creditorOf.map((code) => accountLabel(books, code)).join(", ")],
          [`Paid ${when}`, <MoneyText amount={total.paid} />],
          [`Received ${when}`, <MoneyText amount={total.received} />],
          ["Paid in kind", total.paidInKind !== 0n && <MoneyText amount={total.paidInKind} />],
          ["Received in kind", total.receivedInKind !== 0n && <MoneyText amount={total.receivedInKind} />],
        ]}
      />
      <Buttons>
        <Button onClick={() => go("parties", { id, action: "change" })}>Change</Button>
        <Button onClick={() => go("1099", { id })}>1099 and W-9</Button>
        <Button onClick={() => go("parties", { id, action: "assign" })}>Find its entries</Button>
      </Buttons>
      <Section title="Entries">
        <List
          label="Entries"
          items={named}
          empty={
            <Empty title="No entry names it yet">Choose it when you post, or find its entries by memo.</Empty>
          }
        >
          {({ entry }) => <EntryRow entry={entry} />}
        </List>
      </Section>
    </Screen>
  );
}
