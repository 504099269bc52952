import { Button } from "@fluentui/react-components";
import { useState, type ReactElement } from "react";
import { countOf, isDay, toDecimal, type Account } from "../../src/api";
import { autoMatch, type Clearing } from "../../src/interchange/api";
import { idOf } from "../../src/subjects/bank/api";
import { asOnStatement } from "../../src/subjects/reconciliations/api";
import { FileFields } from "../bank/file-fields";
import { titleOfLine } from "../bank/planned-lines";
import { BANK_FILE_ENDINGS, useBankFile } from "../bank/use-bank-file";
import { shortDay } from "../kit/days";
import { FileButton } from "../kit/file-button";
import { Buttons, Note } from "../kit/layout";
import { List, Row } from "../kit/list";
import { announceFailure } from "../kit/messages";
import { MoneyText } from "../kit/money";
import { useBooks } from "../kit/session";
import { useWorksheet } from "./worksheet";

function Outcome({
  clearing: { items, missing },
  account,
}: {
  readonly clearing: Clearing;
  readonly account: Account;
}): ReactElement {
  const matched = `Matched ${countOf(items.length, "line")}`;
  if (missing.length === 0) {
    return (
      <Note>
        {items.length > 0
          ? `${matched}.`
          : "Nothing matched. Choose the statement's file, or tick the lines by hand."}
      </Note>
    );
  }
  return (
    <>
      <Note intent="warning" title={`${matched}, but the books lack ${missing.length}`}>
        Bring the file in under Bank files, and post its lines from Drafts. Your ticks are kept.
      </Note>
      <List label="Lines that the books lack" items={missing}>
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

/** Ticks what the bank is known to have posted, from the files imported so far or from one chosen here. */
export function AutoMatch({ account }: { readonly account: Account }): ReactElement {
  const books = useBooks();
  const [worksheet, change] = useWorksheet(account.code);
  const file = useBankFile(account);
  const [clearing, setClearing] = useState<Clearing>();

  function match(): void {
    const closing = file.statement?.closing;
    const date = worksheet.date || (closing?.date ?? "");
    if (!isDay(date)) return announceFailure("Enter the statement's date first.");
    const isSameDay = closing?.date === date && worksheet.balance === "";
    const balance = isSameDay
      ? toDecimal(asOnStatement(account, closing.netDebit), books.company.digits)
      : worksheet.balance;
    const found = autoMatch(books, account, date, file.statement);
    change({ date, balance, ticks: worksheet.ticks.union(found.items.map(idOf)) });
    setClearing(found);
  }

  return (
    <>
      <Buttons>
        <Button disabled={file.picked && !file.statement} onClick={match}>
          Auto-match
        </Button>
        <FileButton accept={BANK_FILE_ENDINGS} onFile={file.pick}>
          {file.picked ? "Another file" : "Use a bank file"}
        </FileButton>
      </Buttons>
      <FileFields file={file} />
      {clearing && <Outcome clearing={clearing} account={account} />}
    </>
  );
}
