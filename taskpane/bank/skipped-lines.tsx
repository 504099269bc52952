import { Button } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { countOf, makeCommand, type Account } from "../../src/api";
import type { BankLine, PlannedLine } from "../../src/interchange/api";
import { feedOf, markOfKey } from "../../src/subjects/bank/api";
import { shortDay } from "../kit/days";
import { CommandButton } from "../kit/form";
import { Section } from "../kit/layout";
import { List, Row } from "../kit/list";
import { MoneyText } from "../kit/money";
import { useBooks } from "../kit/session";
import { titleOfLine } from "./match-row";

function RestoreButton({
  account,
  bankLine,
  done,
}: {
  account: Account;
  bankLine: string;
  done: string;
}): ReactElement {
  return (
    <CommandButton
      size="small"
      commands={[makeCommand({ do: "restoreBankLine", account: account.code, bankLine })]}
      done={done}
    >
      Bring back
    </CommandButton>
  );
}

interface SkippedInFileProps {
  readonly account: Account;
  readonly plan: readonly PlannedLine[];
  /** For a line whose skipping isn't recorded yet. */
  readonly onRestore: (line: BankLine) => void;
}

/** The file's lines that were skipped, just now or when an earlier file had them. */
export function SkippedInFile({ account, plan, onRestore }: SkippedInFileProps): ReactElement | undefined {
  const skipped = plan.flatMap(({ line, match, isSkipped }) => {
    const where = match?.kind === "known" ? match.counterparts[0]?.where : undefined;
    const recordedAs = where?.in === "skipped" ? where.key : undefined;
    return isSkipped || recordedAs ? [{ line, recordedAs }] : [];
  });
  if (skipped.length === 0) return undefined;
  return (
    <Section title={countOf(skipped.length, "skipped line")}>
      <p className="quiet">A skipped line stays out of the books, whichever file has it.</p>
      <List label="Skipped lines" items={skipped}>
        {({ line, recordedAs }) => (
          <Row
            title={titleOfLine(line)}
            detail={shortDay(line.date)}
            aside={<MoneyText amount={line.amount} />}
            asideDetail={
              recordedAs ? (
                <RestoreButton account={account} bankLine={recordedAs} done="The line is back." />
              ) : (
                <Button size="small" onClick={() => onRestore(line)}>
                  Bring back
                </Button>
              )
            }
          />
        )}
      </List>
    </Section>
  );
}

/** All that were ever skipped on the account, the latest first. The books keep no description of them. */
export function RecordedSkips({ account }: { readonly account: Account }): ReactElement | undefined {
  const skipped = [...feedOf(useBooks(), account.code).skipped].reverse().flatMap((bankLine) => {
    const mark = markOfKey(bankLine);
    return mark ? [{ ...mark, bankLine }] : [];
  });
  if (skipped.length === 0) return undefined;
  const done = "The line will come in with the next file that has it.";
  return (
    <details>
      <summary>{countOf(skipped.length, "line")} skipped</summary>
      <List label="Skipped lines" items={skipped}>
        {({ bankLine, date, amount }) => (
          <Row
            title={`The bank's line of ${shortDay(date)}`}
            aside={<MoneyText amount={amount} />}
            asideDetail={<RestoreButton account={account} bankLine={bankLine} done={done} />}
          />
        )}
      </List>
    </details>
  );
}
