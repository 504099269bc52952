import type { ReactElement } from "react";
import { totalCredits, totalDebits, type Books, type Line } from "../../src/api";
import { accountLabel } from "./account-field";
import { showAmount } from "./amount-field";
import { usePage } from "./list";
import { MoneyText } from "./money";
import { useBooks } from "./session";
import { lineTagsInWords } from "./tags";

interface EntryLinesProps {
  readonly lines: readonly Line[];
  /** A preview's books, when the entry uses an account that it would add. */
  readonly books?: Books;
}

function remarksOn(books: Books, line: Line): string {
  const { memo, foreign, project } = line;
  const converted =
    foreign && `${showAmount(foreign.amount, foreign.currency)} ${foreign.currency} at ${foreign.rate}`;
  return [memo, converted, project && `Project ${project}`, lineTagsInWords(books, line)]
    .filter(Boolean)
    .join(" · ");
}

/** An entry as a journal shows it: credits indented, and totals under a rule. */
export function EntryLines({ lines, books }: EntryLinesProps): ReactElement {
  const current = useBooks();
  const { shown, start, pager } = usePage(lines);
  return (
    <div>
      <table className="table">
        <thead>
          <tr>
            <th scope="col">Account</th>
            <th scope="col">Debit</th>
            <th scope="col">Credit</th>
          </tr>
        </thead>
        <tbody>
          {shown.map((line, index) => (
            <tr key={start + index}>
              <td className={line.credit > 0n ? "indented" : undefined}>
                {accountLabel(books ?? current, line.account)}
                <div className="quiet">{remarksOn(books ?? current, line)}</div>
              </td>
              <td>{line.debit > 0n && <MoneyText amount={line.debit} />}</td>
              <td>{line.credit > 0n && <MoneyText amount={line.credit} />}</td>
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">Total</th>
            <td>
              <MoneyText amount={totalDebits(lines)} />
            </td>
            <td>
              <MoneyText amount={totalCredits(lines)} />
            </td>
          </tr>
        </tfoot>
      </table>
      {pager}
    </div>
  );
}
