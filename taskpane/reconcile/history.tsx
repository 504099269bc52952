import type { ReactElement } from "react";
import { longDay, makeCommand, toDecimal, type Account } from "../../src/api";
import {
  asOnStatement,
  hasReport,
  reconciledOf,
  type Reconciliation,
} from "../../src/subjects/reconciliations/api";
import { shortDay, whenAndWho } from "../kit/days";
import { CommandButton } from "../kit/form";
import { Section } from "../kit/layout";
import { List, Row } from "../kit/list";
import { MoneyText } from "../kit/money";
import { RenderButton } from "../kit/render-button";
import { useBooks } from "../kit/session";
import { setWorksheet } from "./worksheet";

interface UndoProps {
  readonly account: Account;
  readonly latest: Reconciliation;
}

/** The undone statement's ticks stay on the screen, so that mending one line doesn't mean ticking them all again. */
function UndoButton({ account, latest: { date, netDebit } }: UndoProps): ReactElement {
  const books = useBooks();
  const { code } = account;
  function reopen(): void {
    const ticks = reconciledOf(books, code)
      .clearedOn.filter((day) => day === date)
      .keySeq()
      .toSet();
    setWorksheet(code, {
      date,
      balance: toDecimal(asOnStatement(account, netDebit), books.company.digits),
      ticks,
    });
  }
  const body = `The lines of the statement of ${longDay(date)} become outstanding again. No entry changes, and the Journal records the undoing.`;
  return (
    <CommandButton
      size="small"
      commands={[makeCommand({ do: "undoReconciliation", account: code })]}
      ask={{ title: "Undo this reconciliation?", body, yes: "Undo it" }}
      done={`Undid the reconciliation of ${shortDay(date)}.`}
      onPosted={reopen}
    >
      Undo the latest
    </CommandButton>
  );
}

function ReportButton({ account, made }: { account: Account; made: Reconciliation }): ReactElement {
  if (!hasReport(useBooks(), made)) {
    return <>{made.isCarried ? "Earlier workbook" : "No report"}</>;
  }
  return (
    <RenderButton size="small" request={{ name: "reconciliation", of: account.code, to: made.date }}>
      Report
    </RenderButton>
  );
}

export function History({ account }: { readonly account: Account }): ReactElement | undefined {
  const history = reconciledOf(useBooks(), account.code).history.toArray().reverse();
  const [latest] = history;
  if (!latest) return undefined;
  return (
    <Section title="Reconciled statements" action={<UndoButton account={account} latest={latest} />}>
      <List label="Reconciled statements" items={history}>
        {(made) => (
          <Row
            title={shortDay(made.date)}
            detail={whenAndWho(made.stamp)}
            aside={<MoneyText amount={asOnStatement(account, made.netDebit)} />}
            asideDetail={<ReportButton account={account} made={made} />}
          />
        )}
      </List>
    </Section>
  );
}
