import { Button } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { countOf, isDay, sum, type Account } from "../../src/api";
import { draftsOn } from "../../src/interchange/api";
import { asOnStatement } from "../../src/subjects/reconciliations/api";
import { useWaiting } from "../bank/use-waiting";
import { Buttons, Note } from "../kit/layout";
import { MoneyText } from "../kit/money";
import { go } from "../kit/navigation";

interface WaitingDraftsProps {
  readonly account: Account;
  /** The statement's date, as far as it has been typed. */
  readonly date: string;
}

/** Drafts aren't in the books, which is the usual reason for a difference. */
export function WaitingDrafts({ account, date }: WaitingDraftsProps): ReactElement | undefined {
  const drafts = draftsOn(account, useWaiting(), isDay(date) ? date : undefined);
  if (drafts.length === 0) return undefined;
  const lines = drafts.flatMap((draft) => draft.lines).filter((line) => line.account === account.code);
  const total = asOnStatement(account, sum(lines.map(({ netDebit }) => netDebit)));
  return (
    <Note intent="warning" title={`${countOf(lines.length, "line is", "lines are")} waiting on Drafts`}>
      <div className="stack">
        <p>
          In all, <MoneyText amount={total} />. A draft can't be ticked until it is posted. Your ticks are
          kept meanwhile.
        </p>
        <Buttons>
          <Button onClick={() => go("drafts")}>Go to Drafts</Button>
        </Buttons>
      </div>
    </Note>
  );
}
