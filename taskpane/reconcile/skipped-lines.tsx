import { Button } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { countOf, isDay, sum, type Account } from "../../src/api";
import { feedOf, markOfKey } from "../../src/subjects/bank/api";
import { asOnStatement, latestReconciliation } from "../../src/subjects/reconciliations/api";
import { Buttons, Note } from "../kit/layout";
import { MoneyText } from "../kit/money";
import { go } from "../kit/navigation";
import { useBooks } from "../kit/session";

interface SkippedLinesProps {
  readonly account: Account;
  /** The statement's date, as far as it has been typed. */
  readonly date: string;
}

/** A line that was skipped isn't in the books, though the statement's balance may count it. */
export function SkippedLines({ account, date }: SkippedLinesProps): ReactElement | undefined {
  const books = useBooks();
  const after = latestReconciliation(books, account.code)?.date ?? "";
  const skipped = [...feedOf(books, account.code).skipped]
    .flatMap((key) => markOfKey(key) ?? [])
    .filter((line) => line.date > after && (!isDay(date) || line.date <= date));
  if (skipped.length === 0) return undefined;
  const total = asOnStatement(account, sum(skipped.map(({ amount }) => amount)));
  return (
    <Note title={`You skipped ${countOf(skipped.length, "bank line")} of this period`}>
      <div className="stack">
        <p>
          In all, <MoneyText amount={total} />. If the statement's balance counts one, bring it back and
          choose its file again.
        </p>
        <Buttons>
          <Button onClick={() => go("bank", { account: account.code })}>Go to Bank files</Button>
        </Buttons>
      </div>
    </Note>
  );
}
