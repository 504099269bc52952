import type { Books } from "../../books/books";
import { PARTY } from "../../books/dimensions/model";
import { kindOf } from "../../books/entries/model";
import { toDecimal, type Money } from "../../values/money";
import { CSV_HEADINGS } from "./csv-headings";
import { asInertText, csvLine } from "./csv-text";
import { accountPaths, oneLine } from "./names";
import { linesToExport } from "./parts";
import type { Writer } from "./writer";

const asCell = (text = ""): string => asInertText(oneLine(text));

/** A journal table, with a row for each line. Books without dimensions have only the fixed columns. */
export function csvWriter(books: Books): Writer {
  const {
    chart,
    company: { currency, digits },
  } = books;
  const paths = accountPaths(chart, { isNumbered: true });
  const side = (amount: Money): string => (amount === 0n ? "" : toDecimal(amount, digits));
  const hasParties = !books.dimensions.isEmpty() && !books.parties.list.isEmpty();
  const added = [...books.dimensions.keys(), ...(hasParties ? [PARTY] : [])];
  return {
    opening: [csvLine([...CSV_HEADINGS, ...added.map(asCell)])],
    linesOf: (entry) =>
      linesToExport(books, entry).map(({ account, debit, credit, memo, project, dimensions, party }) =>
        csvLine([
          ...[entry.number, entry.date, kindOf(entry), paths.get(account), chart.get(account)?.type],
          ...[side(debit), side(credit), currency],
          ...[entry.memo, memo, entry.ref, project].map(asCell),
          ...added.map((name) => asCell(name === PARTY ? party : dimensions?.[name])),
        ]),
      ),
  };
}
