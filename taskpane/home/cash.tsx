import { Link } from "@fluentui/react-components";
import type { ReactElement } from "react";
import {
  flatten,
  isCashUnmarked,
  moneyOf,
  netDebitOf,
  outline,
  sum,
  type Account,
  type Money,
} from "../../src/api";
import { shortDay, todayIn } from "../kit/days";
import { List, Row } from "../kit/list";
import { MoneyText } from "../kit/money";
import { go } from "../kit/navigation";
import { useBooks } from "../kit/session";

export function Cash(): ReactElement | undefined {
  const books = useBooks();
  const balancesOf = (isWanted: (account: Account) => boolean): { account: Account; amount: Money }[] =>
    flatten(outline(books.chart))
      .filter(isWanted)
      .map((account) => ({ account, amount: netDebitOf(books, account.code, { to: todayIn(books) }) }));
  const balances = balancesOf(({ flow }) => flow === "cash");
  const leftOut = balancesOf((account) => isCashUnmarked(books.chart, account)).filter(
    ({ amount }) => amount !== 0n,
  );
  if (balances.length === 0 && leftOut.length === 0) return undefined;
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
      {leftOut.map(({ account: { code, name }, amount }) => (
        <span key={code} className="quiet">
          Leaves out {moneyOf(books, amount)} in {name}, which isn't marked as cash.{" "}
          <Link inline onClick={() => go("accounts", { account: code, action: "edit" })}>
            Edit {name}
          </Link>
        </span>
      ))}
    </section>
  );
}
