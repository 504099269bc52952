import { acquiredOn } from "../../subjects/assets/rules/figures";
import type { Books } from "../../books/books";
import { labelOf } from "../../books/chart/model";
import { periodEnd, periodStart } from "../../subjects/checklist/rules/period";
import { fiscalYearStart } from "../../books/company/model";
import { controlAccountOf } from "../../subjects/documents/rules/control";
import { documentsOf } from "../../subjects/documents/rules/lookup";
import type { ControlRole } from "../../subjects/documents/rules/model";
import { worksheetOf } from "../../subjects/form1099/worksheet";
import { entriesIn, turnoverOf } from "../../books/ledger/queries";
import { reconciledOf } from "../../subjects/reconciliations/rules/items";
import { reconciliationStatuses } from "../../subjects/reconciliations/status";
import { isBeforeCutOver } from "../../books/rollover/model";
import { paidOn } from "../../subjects/schedules/rules/figures";
import { formInUse } from "../../subjects/tax-lines/mapping";
import { findReport } from "../../reports/catalog";
import { wasPaid } from "../../subjects/form1099/report";
import { locksThrough } from "../../reports/locks";
import { yearEarlier } from "../../reports/periods";
import type { ReportRequest } from "../../reports/report";
import { adjustmentsIn } from "../../subjects/adjustments/working-trial-balance";
import { addDays, longDay, type Day } from "../../values/day";

/** A report that the package should hold. */
export interface Section {
  /** Its sheet's name. It holds no text of the user's, since formulas name it. */
  readonly tab: string;
  readonly about: string;
  readonly request: ReportRequest;
  /** Why there can be no such sheet, when that is known without asking for the report. */
  readonly lack?: string;
}

function section(
  tab: string,
  request: ReportRequest,
  about = findReport(request.name)?.summary ?? "",
): Section {
  return { tab, about, request };
}

/** The three sheets that the tie-out's formulas point to. */
export function tiedSections(books: Books, to: Day): Record<"position" | "income" | "ledger", Section> {
  const isPriorElsewhere = isBeforeCutOver(books.rollover, addDays(fiscalYearStart(books.company, to), -1));
  return {
    position: section("Balance sheet", { name: "balance-sheet-comparison", to }),
    income: section("Profit and loss", {
      name: isPriorElsewhere ? "profit-and-loss" : "profit-and-loss-prior-year",
      to,
    }),
    ledger: section("General ledger", { name: "general-ledger", to }),
  };
}

const when = (isUsed: unknown, ...sections: Section[]): Section[] => (isUsed ? sections : []);

function hasPostings(books: Books, code: string | undefined, to: Day): boolean {
  const turnover = code === undefined ? undefined : turnoverOf(books, code, { to });
  return turnover !== undefined && turnover.debits + turnover.credits > 0n;
}

function hasDocuments(books: Books, role: ControlRole, to: Day): boolean {
  return documentsOf(books, role).some(({ date }) => date <= to);
}

const hasMembers = ({ members }: Books): boolean => members.agreements.length > 0;

function statements(books: Books, from: Day, to: Day): Section[] {
  const { position, income } = tiedSections(books, to);
  const prior = yearEarlier({ from, to });
  const withPrior = (tab: string, name: string): Section[] => [
    section(tab, { name, to }),
    ...when(
      books.span && books.span.first <= prior.to,
      section(`${tab}, prior year`, { name, ...prior }, "The same, a year before."),
    ),
  ];
  return [
    position,
    income,
    ...withPrior("Cash flows", "cash-flow"),
    ...when(hasMembers(books), ...withPrior("Members equity", "members-equity")),
  ];
}

/** Each bank and card account's last reconciliation by the day. */
function reconciliations(books: Books, to: Day): Section[] {
  const accounts = reconciliationStatuses(books).filter(({ account }) =>
    hasPostings(books, account.code, to),
  );
  const sections = accounts.map(({ account }): Section => {
    const tab = `Reconciliation ${/^\d{1,16}$/.test(account.code) ? account.code : `(${account.id})`}`;
    const made = reconciledOf(books, account.code).history.findLast(({ date }) => date <= to);
    const request = { name: "reconciliation", to: made?.date, of: account.code };
    if (made) return section(tab, request, `${labelOf(account)}, to its statement of ${longDay(made.date)}.`);
    return {
      ...section(tab, request),
      lack: `${labelOf(account)} has no reconciled statement by this date.`,
    };
  });
  return sections.some(({ lack }) => !lack) ? sections : [];
}

function registers(books: Books, from: Day, to: Day): Section[] {
  const isAged = (role: ControlRole): boolean =>
    hasDocuments(books, role, to) || hasPostings(books, controlAccountOf(books, role), to);
  const assets = books.assets.byId.filter((asset) => !asset.isRemoved && acquiredOn(books, asset) <= to);
  return [
    ...when(isAged("receivables"), section("Receivables aging", { name: "ar-aging", to })),
    ...when(isAged("payables"), section("Payables aging", { name: "ap-aging", to })),
    ...when(
      assets.size > 0,
      section("Fixed assets", { name: "fixed-assets", to }),
      section("Asset roll-forward", { name: "asset-roll-forward", to }),
    ),
    ...when(
      assets.some(({ basis }) => basis !== undefined),
      section("Asset tax basis", { name: "asset-tax-basis", to }),
    ),
    ...when(
      books.schedules.some((schedule) => paidOn(books, schedule) <= to),
      section(
        "Schedules",
        { name: "schedule-waterfall", to, of: "quarter" },
        "Prepaid expenses and deferred revenue by quarter, tied to the ledger.",
      ),
    ),
    ...when(
      entriesIn(books, { from, to }).some(({ number }) => books.payroll.has(number)),
      section("Payroll", { name: "payroll", to }),
    ),
  ];
}

/** Without a cash account nobody seems to have been paid, and the cover should say why. */
function hasPayees(books: Books, to: Day): boolean {
  const { lines, unlisted } = worksheetOf(books, to);
  const hasCash = books.chart.some(({ flow }) => flow === "cash");
  return unlisted.length > 0 || lines.some((line) => wasPaid(line) || line.lacksYearToDate || !hasCash);
}

function taxWorksheets(books: Books, to: Day): Section[] {
  return [
    ...when(formInUse(books.chart), section("Tax lines", { name: "tax-lines", to })),
    ...when(
      hasDocuments(books, "receivables", to) || hasDocuments(books, "payables", to),
      section("Cash basis", { name: "profit-and-loss-cash", to }),
    ),
    ...when(hasMembers(books), section("K-1 worksheet", { name: "k1", to })),
    // A party has no date, so listing them all would show a later year's payees.
    ...when(hasPayees(books, to), section("1099 worksheet", { name: "1099", to, of: "paid" })),
  ];
}

/** The end of the last checklist period that is over by the day. */
export function lastPeriodEnd({ company }: Books, day: Day): Day {
  return periodEnd(company, day) === day ? day : addDays(periodStart(company, day), -1);
}

/** That of the last month ended by the day and, if nobody signed it, the last one that was signed. */
function checklists(books: Books, to: Day): Section[] {
  const end = lastPeriodEnd(books, to);
  const worked = books.checklists.work.filter((_, through) => through <= end);
  const signed =
    worked
      .filter(({ signOffs }) => signOffs.size > 0)
      .keySeq()
      .max() ?? end;
  const checklist = (tab: string, through: Day, about: string): Section =>
    section(tab, { name: "close-checklist", to: through }, `${about}, through ${longDay(through)}.`);
  return [
    ...when(worked.size > 0, checklist("Checklist", end, "The close checklist and its sign-offs")),
    ...when(signed < end, checklist("Last signed checklist", signed, "The last checklist that was signed")),
  ];
}

/** The reports that these books have a use for by the day, under the cover's headings. */
export function sectionsOf(books: Books, to: Day): [heading: string, sections: Section[]][] {
  const from = fiscalYearStart(books.company, to);
  const ledgers = [
    section("Working trial balance", { name: "working-trial-balance", to }),
    ...when(
      adjustmentsIn(books, { from, to }).length > 0,
      section("Adjusting entries", { name: "adjusting-entries", to }),
    ),
    tiedSections(books, to).ledger,
  ];
  const controls = [
    ...checklists(books, to),
    ...when(locksThrough(books, to).length > 0, section("Locks and unlocks", { name: "locks", to })),
    section("Entry testing", { name: "entry-testing", to }),
  ];
  return [
    ["Statements", statements(books, from, to)],
    ["Trial balance and ledger", ledgers],
    ["Support for the balances", [...reconciliations(books, to), ...registers(books, from, to)]],
    ["For the tax return", taxWorksheets(books, to)],
    ["Controls", controls],
  ];
}
