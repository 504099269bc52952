import { Button } from "@fluentui/react-components";
import { useState, type ReactElement } from "react";
import { countOf, labelOf, longDay, type Account, type PostedLine } from "../../src/api";
import { draftsOn } from "../../src/interchange/api";
import { mayHaveStatement } from "../../src/subjects/bank/api";
import { beforeMoves, movedEntryOf } from "../../src/subjects/reclassification/api";
import {
  reconciliationStatuses,
  statusOf,
  type ReconciliationStatus,
} from "../../src/subjects/reconciliations/api";
import { useWaiting } from "../bank/use-waiting";
import { AccountField } from "../kit/account-field";
import { shortDay } from "../kit/days";
import { Buttons, Empty, INTENT_ICONS, Note, Screen } from "../kit/layout";
import { List, Row } from "../kit/list";
import { go, type Target } from "../kit/navigation";
import { PostingRow } from "../kit/posting-row";
import { useBooks } from "../kit/session";
import { History } from "./history";
import { StatementForm } from "./statement-form";
import { useHasWorksheet } from "./worksheet";

const takesBack = ({ entry, index }: PostedLine): boolean =>
  entry.reverses !== undefined || (movedEntryOf(entry) !== undefined && index > 0);

function LateLines({ through, late }: ReconciliationStatus): ReactElement | undefined {
  const books = useBooks();
  if (!through || late.length === 0) return undefined;
  return (
    <>
      <Note intent="warning" title={`${countOf(late.length, "line")} posted into the reconciled span`}>
        The balance at {longDay(through)} has changed since it was agreed.
        {late.some((line) => !takesBack(line)) &&
          " Correct a wrong date. If the date is right, the line is outstanding, and waits for the next statement."}
        {late.some(takesBack) &&
          " A reversal or a move here takes back a line that the bank has cleared or that is dated later. If that was a slip, reverse it. If not, it waits for the next statement."}
      </Note>
      <List label="Posted into the reconciled span" items={late}>
        {(posting) => <PostingRow posting={beforeMoves(books, posting)} />}
      </List>
    </>
  );
}

function OneAccount({ account }: { readonly account: Account }): ReactElement {
  const status = statusOf(useBooks(), account);
  const isBegun = useHasWorksheet(account.code);
  const [isWorking, setWorking] = useState(isBegun || !status.through);
  return (
    <Screen title={`Reconcile ${labelOf(account)}`}>
      <LateLines {...status} />
      {isWorking ? (
        <StatementForm account={account} onClose={() => setWorking(false)} />
      ) : (
        <>
          <p>{status.through ? `Reconciled through ${longDay(status.through)}.` : "Not reconciled yet."}</p>
          <Buttons>
            <Button appearance="primary" onClick={() => setWorking(true)}>
              {isBegun ? "Go on reconciling" : "Reconcile the next statement"}
            </Button>
          </Buttons>
          <History account={account} />
        </>
      )}
    </Screen>
  );
}

function StatusRow({ account, through, late }: ReconciliationStatus): ReactElement {
  const state = through ? `Reconciled through ${shortDay(through)}` : "Not reconciled yet";
  const usualIcon = through ? INTENT_ICONS.success : INTENT_ICONS.info;
  const drafts = draftsOn(account, useWaiting()).length;
  const details = [
    state,
    late.length > 0 && `${countOf(late.length, "line")} posted into it since`,
    drafts > 0 && `${drafts.toLocaleString("en-US")} waiting on Drafts`,
  ];
  return (
    <Row
      icon={late.length > 0 ? INTENT_ICONS.warning : usualIcon}
      title={labelOf(account)}
      detail={details.filter(Boolean).join(" · ")}
      onClick={() => go("reconcile", { account: account.code })}
    />
  );
}

export default function Reconcile(target: Target): ReactElement {
  const [books, waiting] = [useBooks(), useWaiting()];
  const [other, setOther] = useState("");
  const account = books.chart.get(target.account ?? "");
  if (account) return <OneAccount account={account} />;
  const statuses = reconciliationStatuses(books, (each) => draftsOn(each, waiting).length > 0);
  const empty = (
    <Empty title="Nothing to reconcile yet">
      An account that is marked as cash or as a card shows here once it has postings or drafts.
    </Empty>
  );
  return (
    <Screen title="Reconcile">
      <List label="Bank and card accounts" items={statuses} empty={empty}>
        {(status) => <StatusRow {...status} />}
      </List>
      <AccountField
        label="Another account, such as a loan"
        where={mayHaveStatement}
        value={other}
        onChange={setOther}
      />
      {books.chart.has(other) && (
        <Buttons>
          <Button onClick={() => go("reconcile", { account: other })}>Reconcile it</Button>
        </Buttons>
      )}
    </Screen>
  );
}
