import { moneyOf, type Books } from "../../books/books";
import { isTemporary, type Account } from "../../books/chart/model";
import { hasSections, sectionOf, SECTIONS_OF_TYPE } from "../../books/chart/sections";
import { fiscalYearStart } from "../../books/company/model";
import { entriesIn } from "../../books/ledger/queries";
import { Refused } from "../../books/refusal";
import type { Tip } from "../../journal/tip";
import { sum } from "../../kernel/balance";
import { totalCredits, totalDebits } from "../../kernel/entry";
import { runReport } from "../../reports/catalog";
import { LEDGER_SIDES } from "../../reports/general-ledger";
import { asOf, shortPeriod, yearEarlier } from "../../reports/periods";
import { amountOf, isAmount, type Report, type ReportPeriod, type ReportRow } from "../../reports/report";
import { SECTION_TOTALS, totalLabel, type TotalledSection } from "../../reports/section-rows";
import { money } from "../../reports/tie-outs";
import type { SheetLayout } from "../../sheets/layout";
import { TOO_LARGE_TO_ADD } from "../../sheets/report-cells";
import { FIRST_BODY_ROW, fitsOnSheet, onSheet, titledSheet } from "../../sheets/report-sheet";
import { cellAddress, type OutputCell } from "../../values/cell";
import { addDays, longDay, type Day } from "../../values/day";
import type { Section } from "../../subjects/package-section";
import type { SumScope } from "./journal-sums";
import { isEmptyStatement, shownAs, tiedSections } from "./sections";
import { packageStamp, type PackageRequest } from "./stamp";
import { addressOf, DIFFERENCE, TieOutWriter, type Stated } from "./tie-out-writer";

export const TIE_OUT = {
  group: "The books themselves",
  tab: "Tie-out",
  about: "The balance sheet and the profit and loss, added up again from the Journal by your own Excel.",
  /** The cell that adds up every difference. */
  result: addressOf(0, DIFFERENCE),
};

const [CURRENT, PRIOR] = [1, 2];

interface Statement {
  readonly tab: string;
  /** With all of its rows and columns, and no options. */
  readonly report: Report;
  /** The cell of the sheet that shows one of the report's. None if its column, or the whole sheet, is left out as empty. */
  readonly referenceTo: (row: number, column: number) => string[];
}

function statementOf(books: Books, { tab, request }: Section, show?: PackageRequest["show"]): Statement {
  const report = runReport(books, request);
  const shown = onSheet(show?.length ? runReport(books, shownAs(request, show)) : report, books);
  return {
    tab,
    report,
    referenceTo(row, column) {
      const place = shown.report.columns.findIndex(({ header }) => header === report.columns[column]?.header);
      return place < 0 ? [] : [`'${tab}'!${addressOf(shown.rowOf(row), place)}`];
    },
  };
}

function unlessEmpty(books: Books, statement: Statement): Statement {
  return isEmptyStatement(books, statement.report) ? { ...statement, referenceTo: () => [] } : statement;
}

function statedIn(
  { report, referenceTo }: Statement,
  column: number,
  isWanted: (row: ReportRow) => boolean,
): Stated {
  const rows = report.rows.flatMap((row, index) => (isWanted(row) ? [{ row, index }] : []));
  return {
    references: rows.flatMap(({ index }) => referenceTo(index, column)),
    amount: sum(rows.map(({ row }) => amountOf(row.cells[column]))),
  };
}

/** An account's own line is known by its trace, since a label may be any text. */
function accountOf({ role, cells }: ReportRow, column: number): string | undefined {
  const cell = cells[column];
  return role === "line" && isAmount(cell) ? cell.trace?.accounts[0] : undefined;
}

function lineOf(statement: Statement, column: number): (account: Account) => Stated {
  return ({ code }) => statedIn(statement, column, (row) => accountOf(row, column) === code);
}

function totalOf(statement: Statement, column: number, name: string): Stated {
  return statedIn(statement, column, (row) => row.name === name);
}

/** Each of the sections that has a total on the statement gets one here. Gives the rows that add up to them all. */
function addSections(
  writer: TieOutWriter,
  statement: Statement,
  column: number,
  scope: SumScope,
  ...sections: TotalledSection[]
): number[] {
  return sections.flatMap((section) => {
    const isIn = (account: Account): boolean => sectionOf(writer.books.chart, account) === section;
    const rows = writer.accounts(isIn, scope, lineOf(statement, column));
    const stated = totalOf(statement, column, SECTION_TOTALS[section]);
    return stated.references.length > 0 ? [writer.total(totalLabel(section), rows, stated)] : rows;
  });
}

function addPosition(writer: TieOutWriter, statement: Statement, column: number, to: Day): void {
  const scope = { to, includesClosing: true };
  const isHeld = (row: ReportRow): boolean => {
    const account = writer.books.chart.get(accountOf(row, column) ?? "");
    return account !== undefined && !isTemporary(account.type);
  };
  const accounts = (type: "asset" | "liability"): number[] =>
    addSections(writer, statement, column, scope, ...SECTIONS_OF_TYPE[type]);
  const total = (label: string, name: string, rows: readonly number[]): number =>
    writer.total(label, rows, totalOf(statement, column, name));
  writer.report.gap();
  writer.report.heading(`${statement.tab}, ${longDay(to)}`);
  total("Total assets", "assets", accounts("asset"));
  const liabilities = total("Total liabilities", "liabilities", accounts("liability"));
  const capital = writer.accounts(({ type }) => type === "equity", scope, lineOf(statement, column));
  writer.report.heading("Revenue and expenses since the books began, with closing entries", 1);
  const earnings = writer.accounts(({ type }) => isTemporary(type), scope);
  const unclosed = statedIn(statement, column, (row) => row.role === "line" && !isHeld(row));
  const equity = total("Total equity", "equity", [
    ...capital,
    writer.total("Earnings not yet closed", earnings, unclosed),
  ]);
  total("Total liabilities and equity", "liabilitiesAndEquity", [liabilities, equity]);
}

function addIncome(writer: TieOutWriter, statement: Statement, column: number, period: ReportPeriod): void {
  const scope = { ...period, includesClosing: false };
  const rowsOf = (...sections: TotalledSection[]): number[] =>
    addSections(writer, statement, column, scope, ...sections);
  const total = (label: string, name: string, add: number[], subtract: number[] = []): number[] => [
    writer.total(label, add, totalOf(statement, column, name), subtract),
  ];
  writer.report.gap();
  writer.report.heading(`${statement.tab}, ${shortPeriod(period)}, without closing entries`);
  if (!hasSections(writer.books.chart)) {
    const revenue = total("Total revenue", "revenue", rowsOf("sales"));
    total(
      "Net income (loss)",
      "netIncome",
      revenue,
      total("Total expenses", "expense", rowsOf("operatingExpense")),
    );
    return;
  }
  const [sales, cost] = [rowsOf("sales"), rowsOf("costOfSales")];
  const hasGrossProfit = statement.report.rows.some(({ name }) => name === "grossProfit");
  if (hasGrossProfit) total("Gross profit", "grossProfit", sales, cost);
  const operating = total("Operating income (loss)", "operatingIncome", sales, [
    ...cost,
    ...rowsOf("operatingExpense"),
  ]);
  total(
    "Net income (loss)",
    "netIncome",
    [...operating, ...rowsOf("otherIncome")],
    rowsOf("otherExpense", "incomeTax"),
  );
}

/** Shows a line that was added under an account which no other row here names. */
function addLedger(writer: TieOutWriter, ledger: Statement, period: ReportPeriod): void {
  // A ledger that outgrows a sheet isn't in the package.
  if (!fitsOnSheet(onSheet(ledger.report, writer.books).report)) return;
  const lines = entriesIn(writer.books, period).flatMap((entry) => entry.lines);
  const stated = (column: number): Stated => statedIn(ledger, column, ({ role }) => role === "total");
  const scope = { ...period, includesClosing: true };
  writer.report.gap();
  writer.report.heading(`${ledger.tab}, ${shortPeriod(period)}`);
  writer.whole("debit", totalDebits(lines), scope, stated(LEDGER_SIDES.debit));
  writer.whole("credit", totalCredits(lines), scope, stated(LEDGER_SIDES.credit));
}

function requireAddable(books: Books, to: Day): void {
  const debits = sum(entriesIn(books, { to }).map(({ lines }) => totalDebits(lines)));
  if (debits < TOO_LARGE_TO_ADD) return;
  const message = `The Journal's debits come to ${moneyOf(books, debits)}, more digits than Excel can add exactly. The verifier still checks every figure.`;
  throw new Refused("too-large", message);
}

function writeTieOut(books: Books, { to, show }: PackageRequest): TieOutWriter {
  const period = { from: fiscalYearStart(books.company, to), to };
  const [priorEnd, priorPeriod] = [addDays(period.from, -1), yearEarlier(period)];
  const beganBy = (day: Day): boolean => books.span !== undefined && books.span.first <= day;
  const sections = tiedSections(books, to);
  const position = unlessEmpty(books, statementOf(books, sections.position, show));
  const income = unlessEmpty(books, statementOf(books, sections.income, show));

  const writer = new TieOutWriter(books);
  const { report } = writer;
  report.line(["All differences, added regardless of sign", "", "", "", "", "", money(0n)]);
  report.note(
    "Debits and Credits are SUMIFS over the Journal. Per statement points at the statement's own cell.",
  );
  report.note(
    "Protected View shows stored results. Enable editing, then press Ctrl+Alt+F9 to calculate them all.",
  );
  addPosition(writer, position, CURRENT, to);
  addIncome(writer, income, CURRENT, period);
  if (beganBy(priorEnd)) addPosition(writer, position, PRIOR, priorEnd);
  if (beganBy(priorPeriod.to)) addIncome(writer, income, PRIOR, priorPeriod);
  addLedger(writer, statementOf(books, sections.ledger), period);
  return writer;
}

/** The statements' own cells beside what SUMIFS makes of the Journal. Throws Refused. */
export function tieOutOf(
  tip: Tip,
  request: PackageRequest,
): { readonly sheet: SheetLayout; readonly report: Report } {
  const { books } = tip;
  const { to } = request;
  requireAddable(books, to);
  const writer = writeTieOut(books, request);
  const report = writer.report.finish("Tie-Out to the Journal", asOf(to));
  const differences = `${addressOf(1, DIFFERENCE)}:${addressOf(report.rows.length - 1, DIFFERENCE)}`;
  writer.setFormula(0, DIFFERENCE, `SUMPRODUCT(ABS(${differences}))`);
  const sheet = titledSheet(report, books, packageStamp("tie-out", request, tip));
  const rows = sheet.rows.map((cells, row) =>
    cells.map((value, column): OutputCell => {
      const formula = writer.formulas.get(cellAddress(row, column));
      return formula && typeof value === "number" ? { formula, value } : value;
    }),
  );
  const result = {
    area: { row: FIRST_BODY_ROW, column: 0, rows: 1, columns: DIFFERENCE + 1 },
    style: { bold: true },
  };
  return { sheet: { ...sheet, name: TIE_OUT.tab, rows, styles: [...sheet.styles, result] }, report };
}
