import { Button } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { longDay, type PeriodEvent } from "../../src/api";
import { labelOfKey } from "../../src/subjects/signatures/api";
import { shortDay, whenAndWho } from "../kit/days";
import { Buttons, Facts, Screen, Section } from "../kit/layout";
import { List, Row } from "../kit/list";
import { go, type Target } from "../kit/navigation";
import { useBooks } from "../kit/session";
import { CloseForm } from "./close-form";
import { LockForm, UnlockForm } from "./lock-forms";

function titleOf({ action, through }: PeriodEvent): string {
  if (!through) return "Unlocked everything";
  const words = { lock: "Locked through", unlock: "Unlocked after", close: "Closed through" };
  return `${words[action]} ${shortDay(through)}`;
}

function EventRow({ event }: { readonly event: PeriodEvent }): ReactElement {
  const { periods, signatures } = useBooks();
  const index = periods.history.indexOf(event);
  const signer = signatures.made.find((signature) => signature.event === index)?.signer;
  const { reason, open, stamp } = event;
  const detail = (
    <span className="stack tight">
      {reason && <span>{reason}</span>}
      {open && open.length > 0 && (
        <details>
          <summary>Left open: {open.length}</summary>
          {open.map((words, index) => (
            <p key={index}>{words}</p>
          ))}
        </details>
      )}
      {whenAndWho(stamp)}
      {signer && <span>Signed with the key {labelOfKey(signer)}</span>}
    </span>
  );
  return <Row title={titleOf(event)} detail={detail} />;
}

function Overview(): ReactElement {
  const { lockedThrough, closedThrough, history } = useBooks().periods;
  return (
    <Screen title="Periods">
      <div className="card">
        <Facts
          facts={[
            [
              "Locked through",
              lockedThrough ? longDay(lockedThrough) : !closedThrough && "Nothing is locked",
            ],
            ["Final close", closedThrough ? `Through ${longDay(closedThrough)}` : "None yet"],
          ]}
        />
      </div>
      <Section title="Closing a month">
        <p>
          Work down its checklist, then lock it. A lock keeps new entries out, and can be lifted with a
          reason.
        </p>
        <Buttons>
          <Button appearance="primary" onClick={() => go("checklist")}>
            Checklist
          </Button>
          <Button onClick={() => go("periods", { action: "lock" })}>Lock…</Button>
          {lockedThrough && <Button onClick={() => go("periods", { action: "unlock" })}>Unlock…</Button>}
        </Buttons>
      </Section>
      <Section title="Once a year">
        <p>
          When your CPA is done, the final close moves the year's profit into equity. It can never be undone.
        </p>
        <Buttons>
          <Button onClick={() => go("periods", { action: "close" })}>Final year-end close…</Button>
          {closedThrough && (
            <Button appearance="subtle" onClick={() => go("continue")}>
              Closed too early?
            </Button>
          )}
        </Buttons>
      </Section>
      <Section title="History">
        <List
          label="History"
          items={history.reverse().toArray()}
          empty={<p className="quiet">Nothing has been locked or closed.</p>}
        >
          {(event) => <EventRow event={event} />}
        </List>
      </Section>
    </Screen>
  );
}

export default function Periods({ action, id }: Target): ReactElement {
  if (action === "lock") return <LockForm period={id} />;
  if (action === "unlock") return <UnlockForm period={id} />;
  return action === "close" ? <CloseForm period={id} /> : <Overview />;
}
