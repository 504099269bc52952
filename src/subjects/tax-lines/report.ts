import type { Books } from "../../books/books";
import { accountsOf, isTemporary, labelOf, type Account } from "../../books/chart/model";
import { fiscalYearStart } from "../../books/company/model";
import { activityOf, netActivityOf, netDebitOf } from "../../books/ledger/queries";
import { midYearStart } from "../../books/periods/opening";
import { Refused } from "../../books/refusal";
import { isBeforeCutOver } from "../../books/rollover/model";
import { captionOf, editionFor, editionNote, splitFormName, taxYearOf, type PlacedLine } from "./forms";
import { accountsOn, formInUse, holdingOf, mappingOf, type Mapping } from "./mapping";
import type { FormPart, Holding, TaxForm } from "./model";
import { normalBalance, sum } from "../../kernel/balance";
import { addDays, longDay } from "../../values/day";
import type { Money } from "../../values/money";
import { countOf } from "../../values/text";
import { moneyColumn, ReportBuilder, textColumn } from "../../reports/builder";
import { noteFilteredApart, requireFooting } from "../../reports/checks";
import { forPeriod, shortPeriod } from "../../reports/periods";
import type { Amount, ReportDefinition, ReportPeriod } from "../../reports/report";

const NOW = 2;

/** What every part of the report draws on. */
interface Worksheet {
  readonly report: ReportBuilder;
  readonly books: Books;
  readonly form: TaxForm;
  /** The prior year, then the period. */
  readonly periods: readonly ReportPeriod[];
  /** Of the accounts that have an amount in either. */
  readonly mappings: readonly Mapping[];
}

function chosenForm({ chart }: Books, of: string | undefined): TaxForm {
  const named = of === undefined ? { form: formInUse(chart), rest: "" } : splitFormName(of);
  if (named.form && named.rest === "") return named.form;
  const problem =
    of === undefined ? "No account is mapped to a form yet. Map them under Tax lines, or give" : "Give";
  throw new Refused("bad-field", `${problem} the form as 1065, 1120-S or Schedule C.`);
}

/** A period's activity without its close, or a balance at its end. */
function amountOn(
  books: Books,
  { code, type }: Account,
  { from, to }: ReportPeriod,
  isDebit: boolean,
): Amount {
  const isActivity = isTemporary(type);
  const trace = { accounts: [code], from: isActivity ? from : undefined, to, includesClosing: !isActivity };
  const netOf = isActivity ? netActivityOf : netDebitOf;
  return { amount: normalBalance(netOf(books, code, trace), isDebit), trace };
}

function addAccounts(
  { report, books, periods }: Worksheet,
  mappings: readonly Mapping[],
  isDebit: boolean,
): number[] {
  return mappings.map(({ account, problem }) => {
    const label = labelOf(account) + (problem ? ` (${problem})` : "");
    return report.line([label, ...periods.map((period) => amountOn(books, account, period, isDebit))], {
      depth: 2,
    });
  });
}

function unclosedEarnings({ books, periods }: Worksheet): Money[] {
  const earnings = accountsOf(books.chart).filter(({ type }) => isTemporary(type));
  return periods.map(({ to }) => -sum(earnings.map(({ code }) => netDebitOf(books, code, { to }))));
}

/** The line's figure is positive as the form prints it. Gives its row, unless it has nothing on it. */
function addLine(sheet: Worksheet, placed: PlacedLine): number[] {
  const { part, line } = placed;
  const own = sheet.mappings.filter((mapping) => mapping.placed?.line === line);
  const earnings = line.label === sheet.form.earningsLine ? unclosedEarnings(sheet) : [];
  const hasEarnings = earnings.some((amount) => amount !== 0n);
  if (own.length === 0 && !hasEarnings) return [];

  const { report } = sheet;
  report.heading(captionOf(placed), 1);
  const rows = addAccounts(sheet, own, (part.holds === "assets") !== line.isSubtracted);
  if (hasEarnings) {
    rows.push(
      report.line(["Earnings not yet closed", ...earnings.map((amount) => ({ amount }))], { depth: 2 }),
    );
  }
  const key = line.number ? (part.schedule ? `${part.schedule}-` : "") + line.number : line.label;
  const total = report.subtotal(`Total ${line.number ? `line ${key}` : key.toLowerCase()}`, rows, {
    depth: 1,
  });
  report.figure(`line.${key}`, report.amountAt(total, NOW));
  return [total];
}

function addUnmapped(sheet: Worksheet, holds: Holding, label: string): number[] {
  const own = sheet.mappings.filter(({ account, placed }) => !placed && holdingOf(account) === holds);
  if (own.length === 0) return [];
  const { report } = sheet;
  report.heading(label, 1);
  const rows = addAccounts(sheet, own, holds === "assets");
  own.forEach(({ account }, index) =>
    report.figure(`unmapped.${account.code}`, report.amountAt(rows[index] ?? 0, NOW)),
  );
  return [report.subtotal("Total not mapped", rows, { depth: 1 })];
}

/** Gives the row of its total. A part of the earnings after the first is left out when it is empty. */
function addPart(sheet: Worksheet, part: FormPart, isOptional: boolean): number[] {
  const { report, mappings } = sheet;
  if (isOptional && !mappings.some(({ placed }) => placed?.part === part)) return [];
  report.heading(part.title);
  const add: number[] = [];
  const subtract: number[] = [];
  for (const line of part.lines) (line.isSubtracted ? subtract : add).push(...addLine(sheet, { part, line }));
  const total =
    part.holds === "earnings"
      ? report.subtotal(part.total, add, { subtract })
      : report.total(part.total, [...add, ...addUnmapped(sheet, part.holds, "Not mapped")], { subtract });
  report.gap();
  return [total];
}

function addEarnings(sheet: Worksheet, parts: readonly FormPart[], period: ReportPeriod): void {
  const { report, books } = sheet;
  const totals = parts.flatMap((part, index) => addPart(sheet, part, index > 0));
  const unmapped = addUnmapped(sheet, "earnings", "Not mapped (expenses in parentheses)");
  const netIncome = report.amountAt(
    report.total("Net income (loss) per books", [...totals, ...unmapped]),
    NOW,
  );
  report.gap();
  const earned = (type: Account["type"]): Money =>
    sum(
      accountsOf(books.chart).map((account) =>
        account.type === type ? activityOf(books, account, period) : 0n,
      ),
    );
  requireFooting(books, "Net income", netIncome, earned("revenue") - earned("expense"));
  report.figure("ordinaryIncome", report.amountAt(totals[0] ?? 0, NOW));
  report.figure("netIncome", netIncome);
}

function addBalanceSheet(sheet: Worksheet, parts: readonly FormPart[]): void {
  const [assets, claims] = parts
    .flatMap((part) => addPart(sheet, part, false))
    .map((row) => sheet.report.amountAt(row, NOW));
  if (assets === undefined || claims === undefined) return;
  if (sheet.books.filter) noteFilteredApart(sheet.report, sheet.books, assets - claims);
  else requireFooting(sheet.books, "The total of liabilities and capital", claims, assets);
  sheet.report.figure("assets", assets);
}

function addWarnings({ report, books, mappings }: Worksheet, { from, to }: ReportPeriod): void {
  const unmapped = mappings.filter(({ placed }) => !placed).length;
  report.figure("unmapped", unmapped);
  if (unmapped > 0) {
    report.note(
      `Incomplete: no line is set for ${countOf(unmapped, "account")}, shown as “Not mapped”. Map them under Tax lines.`,
    );
  }
  const start = midYearStart(books);
  if (start && from < start && start <= to) {
    report.note(
      `These books begin on ${longDay(start)}. Earlier income is here only if the opening entry holds it.`,
    );
  }
}

export const taxLinesReport: ReportDefinition = {
  name: "tax-lines",
  order: 200,
  title: "Trial balance by tax line",
  tab: "Tax lines",
  summary:
    "Accounts grouped by the lines of Form 1065, Form 1120-S or Schedule C, with those not yet mapped.",
  dates: "period",
  takesFilter: true,
  lockedFigures: {
    totals: { ordinaryIncome: "Ordinary business income" },
    parts: (_books, key) => (key.startsWith("line.") ? key.replace("line.", "Line ") : undefined),
  },
  of: { label: "Form", isRequired: false },
  build(books, { from, to, of }) {
    const form = chosenForm(books, of);
    const year = taxYearOf(books, to);
    const edition = editionFor(form, year);
    const priorEnd = addDays(fiscalYearStart(books.company, from), -1);
    const period = { from, to };
    const isPriorElsewhere = isBeforeCutOver(books.rollover, priorEnd);
    // A period of no days has the balances at its end, and no activity.
    const priorStart = isPriorElsewhere ? addDays(priorEnd, 1) : fiscalYearStart(books.company, priorEnd);
    const periods = [{ from: priorStart, to: priorEnd }, period];
    const mappings = accountsOn(books.chart, edition)
      .filter((account) => periods.some((one) => amountOn(books, account, one, true).amount !== 0n))
      .map((account) => mappingOf(books.chart, form, edition, account));
    const report = new ReportBuilder([
      textColumn("Line and account"),
      moneyColumn(isPriorElsewhere ? "Brought forward" : "Prior year"),
      moneyColumn(shortPeriod(period)),
    ]);
    const sheet = { report, books, form, periods, mappings };

    addWarnings(sheet, period);
    if (isPriorElsewhere) report.note("The prior year's revenue and expenses are in the earlier workbook.");
    addEarnings(
      sheet,
      edition.parts.filter(({ holds }) => holds === "earnings"),
      period,
    );
    addBalanceSheet(
      sheet,
      edition.parts.filter(({ holds }) => holds !== "earnings"),
    );
    report.note(editionNote(form, year));
    report.note(
      "Amounts are per books, with no tax adjustment, such as for meals, depreciation or the cash method.",
    );
    report.figure("formYear", String(edition.year));
    return report.finish(`Trial Balance by Tax Line: ${form.title}`, forPeriod(period, books));
  },
};
