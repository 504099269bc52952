import { useMemo, type ReactElement } from "react";
import { countOf, labelOf, type Dimension } from "../../src/api";
import { periodInWords } from "../kit/days";
import { Note, Section } from "../kit/layout";
import { List, Row } from "../kit/list";
import { MoneyText } from "../kit/money";
import { go } from "../kit/navigation";
import { useBooks } from "../kit/session";
import { openPeriod, untaggedAccounts } from "./lines";

/** What is still to tag, account by account. A press goes to those lines. */
export function Untagged({ dimension: { name } }: { readonly dimension: Dimension }): ReactElement {
  const books = useBooks();
  const period = useMemo(() => openPeriod(books), [books]);
  const accounts = useMemo(() => untaggedAccounts(books, name, period), [books, name, period]);
  const lines = accounts.reduce((count, account) => count + account.lines, 0);
  return (
    <Section title="Untagged">
      <p className="quiet">Revenue, expenses and any account that requires it, {periodInWords(period)}.</p>
      <Note intent={lines === 0 ? "success" : "warning"}>
        {lines === 0 ? "Every line is tagged." : `${countOf(lines, "line has", "lines have")} no ${name}.`}
      </Note>
      <List label="Untagged, by account" items={accounts}>
        {({ account, lines: count, amount }) => (
          <Row
            title={labelOf(account)}
            detail={countOf(count, "line")}
            aside={<MoneyText amount={amount} />}
            onClick={() => go("dimensions", { id: name, action: "retag", account: account.code })}
          />
        )}
      </List>
    </Section>
  );
}
