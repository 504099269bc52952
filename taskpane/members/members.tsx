import { Button } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { longDay, midYearStart } from "../../src/api";
import {
  agreementOn,
  capitalOn,
  holdersOf,
  percentsOf,
  yearToDateOf,
  type Agreement,
} from "../../src/subjects/members/api";
import { shortDay, workingDay } from "../kit/days";
import { Buttons, Empty, INTENT_ICONS, Screen, Section } from "../kit/layout";
import { List, Row } from "../kit/list";
import { MoneyText } from "../kit/money";
import { go, type Target } from "../kit/navigation";
import { useBooks } from "../kit/session";
import { MembersForm } from "./members-form";
import { YearToDateForm } from "./year-to-date-form";

function Capital(): ReactElement {
  const books = useBooks();
  const day = workingDay(books);
  const capitalOf = capitalOn(books, day);
  const members = agreementOn(books.members, day)?.members ?? [];
  const percents = percentsOf(members);
  return (
    <Section title={`Capital at ${shortDay(day)}`}>
      <List label="Members" items={holdersOf(books.members)}>
        {(holder) => {
          const percent = percents[members.findIndex(({ capital }) => holder.capital.includes(capital))];
          return (
            <Row
              title={holder.name}
              detail={percent ? `${percent} of profit and loss` : "No share on this day"}
              aside={<MoneyText amount={capitalOf(holder)} />}
            />
          );
        }}
      </List>
      <p className="quiet">After distributions, and with the earnings that aren't closed yet.</p>
      <Buttons>
        <Button appearance="primary" onClick={() => go("reports", { id: "members-equity" })}>
          Statement…
        </Button>
        <Button onClick={() => go("reports", { id: "k1" })}>K-1 worksheet…</Button>
      </Buttons>
    </Section>
  );
}

function AgreementRow({ agreement: { from, members } }: { readonly agreement: Agreement }): ReactElement {
  const percents = percentsOf(members);
  return (
    <Row
      title={from ? `From ${shortDay(from)}` : "From the start"}
      detail={members.map(({ name }, index) => `${name} ${percents[index]}`).join(" · ")}
    />
  );
}

function Shares(): ReactElement {
  return (
    <Section title="Shares">
      <List label="Shares" items={useBooks().members.agreements}>
        {(agreement) => <AgreementRow agreement={agreement} />}
      </List>
      <Buttons>
        <Button onClick={() => go("members", { action: "change" })}>Change from a date…</Button>
        <Button onClick={() => go("members", { action: "set" })}>Correct…</Button>
      </Buttons>
    </Section>
  );
}

function BeforeTheBooks(): ReactElement | undefined {
  const books = useBooks();
  const start = midYearStart(books);
  if (!start) return undefined;
  return (
    <Section title="Earlier in the year">
      <p>These books begin on {longDay(start)}. That year's K-1 needs each member's amounts up to then.</p>
      <List label="Year-to-date amounts" items={holdersOf(books.members)}>
        {(holder) => {
          const isEntered = yearToDateOf(books.members, holder) !== undefined;
          return (
            <Row
              icon={INTENT_ICONS[isEntered ? "success" : "warning"]}
              title={holder.name}
              detail={isEntered ? "Entered" : "Not entered yet"}
              onClick={() => go("members", { action: "year-to-date", id: holder.name })}
            />
          );
        }}
      </List>
    </Section>
  );
}

function NoMembers(): ReactElement {
  const action = (
    <Button appearance="primary" onClick={() => go("members", { action: "set" })}>
      Set the members…
    </Button>
  );
  return (
    <Empty title="No members yet" action={action}>
      For a partnership or an LLC. Give each member a capital account and a share, to close the year to them
      and get their K-1 figures.
    </Empty>
  );
}

export default function Members({ action, id }: Target): ReactElement {
  const { members } = useBooks();
  const holder = holdersOf(members).find(({ name }) => name === id);
  if (action === "set" || action === "change") return <MembersForm isDated={action === "change"} />;
  if (action === "year-to-date" && holder) return <YearToDateForm holder={holder} />;
  return (
    <Screen title="Members">
      {members.agreements.length === 0 ? (
        <NoMembers />
      ) : (
        <>
          <Capital />
          <Shares />
          <BeforeTheBooks />
        </>
      )}
    </Screen>
  );
}
