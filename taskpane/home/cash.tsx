import type { ReactElement } from "react";
import { flatten, netDebitOf, outline, sum } from "../../src/api";
import { shortDay, todayIn } from "../kit/days";
import { List, Row } from "../kit/list";
import { MoneyText } from "../kit/money";
import { go } from "../kit/navigation";
import { useBooks } from "../kit/session";

export function Cash(): ReactElement | undefined {
  const books = useBooks();
  const balances = flatten(outline(books.chart))
    .filter(({ flow }) => flow === "cash")
    .map((account) => ({ account, amount: netDebitOf(books, account.code, { to: todayIn(books) }) }));
  if (balances.length === 0) return undefined;
  return (
    <section className="card cash stack tight">
      <div className="heading">
        <h2>Cash</h2>
        <span className="headline">
          <MoneyText amount={sum(balances.map(({ amount }) => amount))} />
        </span>
      </div>
      <span className="quiet">As of {shortDay(todayIn(books))}</span>
      <List label="Cash accounts" items={balances.filter(({ amount }) => amount !== 0n)}>
        {({ account, amount }) => (
          <Row
            title={account.name}
            aside={<MoneyText amount={amount} />}
            onClick={() => go("accounts", { account: account.code })}
          />
        )}
      </List>
    </section>
  );
}
