import { useState, type ReactElement } from "react";
import { countOf, isDay, toDecimal, type Account } from "../../src/api";
import { autoMatch, postingsIn, type BankLine, type Clearing, type Match } from "../../src/interchange/api";
import { idOf } from "../../src/subjects/bank/api";
import { asOnStatement } from "../../src/subjects/reconciliations/api";
import { FileFields } from "../bank/file-fields";
import { MatchRow, titleOfLine } from "../bank/match-row";
import { BANK_FILE_ENDINGS, useBankFile } from "../bank/use-bank-file";
import { useWaiting } from "../bank/use-waiting";
import { ActionButton } from "../kit/action";
import { shortDay } from "../kit/days";
import { FileButton } from "../kit/file-button";
import { Buttons, Note, Section } from "../kit/layout";
import { List, Row } from "../kit/list";
import { announceFailure } from "../kit/messages";
import { MoneyText } from "../kit/money";
import { useBooks, useSession } from "../kit/session";
import { useWorksheet } from "./worksheet";

interface OutcomeProps {
  readonly clearing: Clearing;
  readonly account: Account;
}

function FileMatches({
  label,
  matches,
  account,
}: {
  label: string;
  matches: readonly Match[];
  account: Account;
}): ReactElement {
  const [{ ticks }, change] = useWorksheet(account.code);
  return (
    <List label={label} items={matches}>
      {(match) => {
        const ids = postingsIn(match).map(idOf);
        return (
          <MatchRow
            match={match}
            shown={(amount) => asOnStatement(account, amount)}
            isTicked={ticks.isSuperset(ids)}
            onTick={(isTicked) => change({ ticks: isTicked ? ticks.union(ids) : ticks.subtract(ids) })}
          />
        );
      }}
    </List>
  );
}

interface UnmatchedProps {
  readonly title: string;
  readonly advice: string;
  readonly lines: readonly BankLine[];
  readonly account: Account;
}

function Unmatched({ title, advice, lines, account }: UnmatchedProps): ReactElement | undefined {
  if (lines.length === 0) return undefined;
  return (
    <>
      <Note intent="warning" title={title}>
        {advice}
      </Note>
      <List label={title} items={lines}>
        {(line) => (
          <Row
            title={titleOfLine(line)}
            detail={shortDay(line.date)}
            aside={<MoneyText amount={asOnStatement(account, line.amount)} />}
          />
        )}
      </List>
    </>
  );
}

function Outcome({ clearing, account }: OutcomeProps): ReactElement {
  const { items, matched, suggested, skipped, missing, onDrafts } = clearing;
  const hasMoreToSay = [suggested, skipped, missing, onDrafts].some(({ length }) => length > 0);
  return (
    <>
      {items.length > 0 && <Note>Matched {countOf(items.length, "line")}.</Note>}
      {items.length === 0 && !hasMoreToSay && (
        <Note>Nothing matched. Choose the statement's file, or tick the lines by hand.</Note>
      )}
      {matched.length > 0 && (
        <details>
          <summary>Why the file's lines matched</summary>
          <FileMatches label="Matches" matches={matched} account={account} />
        </details>
      )}
      {suggested.length > 0 && (
        <Section title={countOf(suggested.length, "possible match", "possible matches")}>
          <p className="quiet">
            Tick one only if it is the same money. If it isn't, the books lack the bank's line.
          </p>
          <FileMatches label="Possible matches" matches={suggested} account={account} />
        </Section>
      )}
      <Unmatched
        title={`${countOf(missing.length, "line")} of the file matched no entry`}
        advice="If the books have one as several entries, tick those below. Bring the rest in under Bank files, and post them from Drafts. Your ticks are kept."
        lines={missing}
        account={account}
      />
      <Unmatched
        title={`You skipped ${countOf(skipped.length, "line")} of the file`}
        advice="If the bank's balance counts one, bring it back under Bank files."
        lines={skipped}
        account={account}
      />
    </>
  );
}

/** Ticks what the bank is known to have posted, from the files imported so far or from one chosen here. */
export function AutoMatch({ account }: { readonly account: Account }): ReactElement {
  const [books, session] = [useBooks(), useSession()];
  const [worksheet, change] = useWorksheet(account.code);
  const waiting = useWaiting();
  const file = useBankFile(account);
  const [clearing, setClearing] = useState<Clearing>();

  async function match(): Promise<void> {
    const closing = file.statement?.closing;
    const date = worksheet.date || (closing?.date ?? "");
    if (!isDay(date)) return announceFailure("Enter the statement's date first.");
    const isSameDay = closing?.date === date && worksheet.balance === "";
    const balance = isSameDay
      ? toDecimal(asOnStatement(account, closing.netDebit), books.company.digits)
      : worksheet.balance;
    const found = await session.runWithProgress(autoMatch(books, account, date, file.statement, waiting));
    change({ date, balance, ticks: worksheet.ticks.union(found.items.map(idOf)) });
    setClearing(found);
  }

  return (
    <>
      <Buttons>
        <ActionButton disabled={file.picked && !file.statement} action={match}>
          Auto-match
        </ActionButton>
        <FileButton accept={BANK_FILE_ENDINGS} onFile={file.pick}>
          {file.picked ? "Another file" : "Use a bank file"}
        </FileButton>
      </Buttons>
      <FileFields file={file} />
      {clearing && <Outcome clearing={clearing} account={account} />}
    </>
  );
}
