import type { Collector } from "./collector";
import { looksLikeAmount, roughAmount } from "./guess/contents";
import { type Shape, textOf } from "./layout";
import type { TableChoices } from "./reading";
import { withoutCopies } from "./repeated-sheets";
import { bodyOf, headerPlaceOf, type Table, titlesOf } from "./table";

const WITH_ENTRIES: readonly Shape[] = ["journal", "cashbook", "iif"];
const READABLE: readonly Shape[] = [...WITH_ENTRIES, "trialBalance", "chart"];
const BUDGET = /^[\s\d-]*(budget|forecast|projections?)[\s\d-]*$/i;
const NEEDED =
  "A journal needs the headings Date, Account, and either Debit and Credit or Amount. Rename them, or choose the columns.";

const REASONS: Partial<Record<Shape, string>> = {
  ledgerReport:
    "lists lines by account and does not say which belong together, so it can't be turned into entries. " +
    "Export the Journal report instead (QuickBooks, Xero), or accounting.csv from Data Export (Wave).",
  trialBalance:
    'is a trial balance that may repeat other sheets. If it holds opening balances, title it "Opening".',
  bank: "looks like a bank's or a card's file, and names no accounts of the books. Read it under Bank files, or choose the column that has the accounts.",
  summary:
    "is a statement or a pivot table, which only sums up other rows. Import the journal or the trial balance.",
};

function whatIsMissing({ layout: { roles, headerRow } }: Table): string {
  if (headerRow < 0) return "has no row of headings that is known here.";
  if (!roles.includes("account") && !roles.includes("code")) return "has no Account column.";
  return `has no ${roles.includes("date") ? "columns for the amounts" : "Date column"}.`;
}

function reportLeftOut(table: Table, isNeeded: boolean, found: Collector): void {
  const isNamedOtherwise = BUDGET.test(table.name) && WITH_ENTRIES.includes(table.layout.shape);
  const known = isNamedOtherwise
    ? "is named as a budget. Choose it if it holds real entries."
    : REASONS[table.layout.shape];
  const place = headerPlaceOf(table);
  if (!isNeeded)
    found.report("warning", `This sheet is left out: it ${known ?? whatIsMissing(table)}`, place);
  else if (known)
    found.report(
      "problem",
      `This table ${known}`,
      place,
      table.layout.shape === "bank" ? "columns" : undefined,
    );
  else found.report("problem", `This table ${whatIsMissing(table)} ${NEEDED}`, place, "columns");
}

function holdsFigures(table: Table): boolean {
  const isFigure = (value: Table["rows"][number][number]): boolean =>
    looksLikeAmount(value) && roughAmount(value) !== 0n;
  return table.rows.slice(table.layout.headerRow + 1).some((cells) => cells.some(isFigure));
}

/** Beside a journal, a trial balance is usually the journal's own result, and would count everything twice. */
function isUsedByDefault(table: Table, all: readonly Table[], { trialBalance }: TableChoices): boolean {
  const { shape } = table.layout;
  if (
    BUDGET.test(table.name) &&
    all.some((other) => other !== table && WITH_ENTRIES.includes(other.layout.shape))
  )
    return false;
  const isOnlyTrialBalance = all.every((other) => other === table || other.layout.shape !== shape);
  if (trialBalance === "post" && isOnlyTrialBalance) return true;
  if (shape !== "trialBalance" || /opening|brought forward/i.test(titlesOf(table).join(" "))) return true;
  const others = all.filter((other) => other !== table && holdsFigures(other));
  return others.every((other) => ![...WITH_ENTRIES, shape].includes(other.layout.shape));
}

/** The tables to read. Each of the others is named, as a problem if nothing else would give an entry. */
export function chooseTables(tables: readonly Table[], choices: TableChoices, found: Collector): Table[] {
  const wish = ({ name }: Table): boolean | undefined => choices.sheets?.get(name)?.used;
  const offered = tables.filter((table) => wish(table) !== false);
  const readable = offered.filter(
    (table) =>
      READABLE.includes(table.layout.shape) && (wish(table) ?? isUsedByDefault(table, offered, choices)),
  );
  const givesEntries = readable.some((table) => table.layout.shape !== "chart" && holdsFigures(table));
  for (const table of offered.filter((each) => !readable.includes(each))) {
    reportLeftOut(
      table,
      wish(table) ?? (readable.length === 0 || (!givesEntries && holdsFigures(table))),
      found,
    );
  }
  return withoutCopies(readable, (table) => wish(table) === true, found);
}

/** Cuts a table short where another one starts below it, such as a trial balance under its journal. */
export function upToNextTable(table: Table, found: Collector): Table {
  for (const row of bodyOf(table)) {
    const has = (pattern: RegExp): boolean =>
      row.cells.some((cell) => typeof cell === "string" && pattern.test(cell));
    if (
      !has(/^\s*(debits?|dr\.?)\s*$/i) ||
      !has(/^\s*(credits?|cr\.?)\s*$/i) ||
      row.cells.some(looksLikeAmount)
    )
      continue;
    const rest = table.rows.slice(row.index + 1);
    const hasDates = has(/\bdate\b/i) && rest.some((cells) => cells.some((cell) => textOf(cell) !== ""));
    const message = hasDates
      ? "Another table with dates starts here, under other headings. Move it to a sheet of its own."
      : "Another table starts here, so the rest of the sheet is left out.";
    found.report(hasDates ? "problem" : "warning", message, row.place());
    return { ...table, rows: table.rows.slice(0, row.index) };
  }
  return table;
}
