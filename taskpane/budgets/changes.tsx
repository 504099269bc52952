import type { ReactElement, ReactNode } from "react";
import { compareNaturally, moneyOf, sum } from "../../src/api";
import {
  byRow,
  monthInWords,
  onNormalSide,
  totalsOf,
  type BudgetCell,
  type CellChange,
} from "../../src/subjects/budgets/api";
import { accountLabel } from "../kit/account-field";
import { useFirstFew } from "../kit/first-few";
import { Facts } from "../kit/layout";
import { List, Row } from "../kit/list";
import { MoneyText } from "../kit/money";
import { useBooks } from "../kit/session";
import { tagsInWords } from "../kit/tags";
import { monthsInWords } from "./months";

const ROWS_AT_FIRST = 5;

export function BudgetTotals({ cells }: { readonly cells: readonly BudgetCell[] }): ReactElement {
  const { revenue, expenses, netIncome } = totalsOf(useBooks(), cells);
  return (
    <Facts
      facts={[
        ["Revenue", <MoneyText amount={revenue} />],
        ["Expenses", <MoneyText amount={expenses} />],
        ["Net income", <MoneyText amount={netIncome} />],
      ]}
    />
  );
}

function ChangedRow({ changes }: { readonly changes: readonly [CellChange, ...CellChange[]] }): ReactElement {
  const books = useBooks();
  const [{ account, dimensions, month }] = changes;
  const totalOf = (side: "before" | "after"): bigint =>
    onNormalSide(books.chart.get(account), sum(changes.map((change) => change[side])));
  const months =
    changes.length === 1
      ? monthInWords(month)
      : `${changes.length} months, ${monthsInWords(changes.map((each) => each.month))}`;
  const isNew = changes.every(({ before }) => before === 0n);
  return (
    <Row
      title={accountLabel(books, account)}
      detail={[tagsInWords(books, dimensions), months].filter(Boolean).join(" · ")}
      aside={changes.every(({ after }) => after === 0n) ? "Cleared" : <MoneyText amount={totalOf("after")} />}
      asideDetail={isNew ? "New" : `Was ${moneyOf(books, totalOf("before"))}`}
    />
  );
}

interface ChangesProps {
  readonly changes: readonly CellChange[];
  readonly empty: ReactNode;
}

/** A row for each account and set of tags, with the total of its changed months before and after. */
export function Changes({ changes, empty }: ChangesProps): ReactElement {
  const rows = byRow(changes).sort(([a], [b]) => compareNaturally(a.account, b.account));
  const { shown, toggle } = useFirstFew(rows, ROWS_AT_FIRST);
  return (
    <>
      <List label="Changed amounts" items={shown} empty={<p className="quiet">{empty}</p>}>
        {(row) => <ChangedRow changes={row} />}
      </List>
      {toggle}
    </>
  );
}
