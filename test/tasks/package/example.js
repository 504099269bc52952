import { append } from "../../../src/journal/append";
import { makePackage } from "../../../src/tasks/package/package";
import { valueOf } from "../../../src/values/cell";
import { finish } from "../../../src/values/progress";
import { readWorkbook } from "../../../src/xlsx/read";
import { account, entry, journalAfter, STARTED, steadyClerk } from "../../support/books";

/** Two years. The first is closed with 700 of earnings, and the second has 1,250.50 less 410.25 so far. */
export const TWO_YEARS = [
  ...STARTED,
  account("0090", "Tips", "revenue"),
  account("90", "=Fees*", "expense"),
  entry("2025-01-02", "1000", "3000", "5000"),
  entry("2025-03-10", "1000", "4000", "1000"),
  entry("2025-09-01", "6000", "1000", "300"),
  { do: "close", through: "2025-12-31" },
  entry("2026-02-03", "1000", "4000", "1200.50"),
  entry("2026-02-04", "1000", "0090", "50"),
  entry("2026-03-02", "90", "1000", "10.25"),
  entry("2026-06-30", "6000", "2500", "400", { adjusting: true }),
];

export const twoYears = journalAfter(TWO_YEARS);

/** The Journal with more commands posted to it. */
export function extended({ tip, rows }, commands) {
  const posted = finish(append(tip, commands, steadyClerk()));
  if (!posted.ok) throw new Error(JSON.stringify(posted.refusals));
  return { tip: posted.tip, rows: [...rows, ...posted.rows] };
}

export const packageOf = ({ tip, rows }, to) => finish(makePackage(tip, rows, to));

export const cellsOf = (journal, to) => readWorkbook(packageOf(journal, to).workbook);

/** What each row with this label shows after it. */
export function labelled(rows, label) {
  return rows.filter(([first]) => valueOf(first) === label).map((cells) => cells.slice(1).map(valueOf));
}
