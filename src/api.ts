// What every screen may use. Each subject, the tasks and the file readers have an api.ts of their own.

// Days, money, cells and text.
export {
  cellAddress,
  columnName,
  isFormula,
  valueOf,
  type Area,
  type Value,
  type WorkbookCells,
} from "./values/cell";
export { CURRENCY_DIGITS } from "./values/currency";
export {
  addDays,
  addMonths,
  compareDays,
  dayOf,
  earlierOf,
  FIRST_DAY,
  isDay,
  LAST_DAY,
  laterOf,
  longDay,
  MONTH_NAMES,
  monthEnd,
  monthStart,
  partsOf,
  shortDay,
  shortMonth,
  type Day,
} from "./values/day";
export { bytesOf } from "./values/file";
export { isSameData } from "./values/json";
export { decimalOfNumber, formatMoney, isDecimal, toDecimal, toMoney, type Money } from "./values/money";
export { monthOf } from "./values/month";
export { inOrder } from "./values/order";
export type { Progress, Work } from "./values/progress";
export { compareNaturally, countOf, printable, shorten } from "./values/text";
export { readAmount, type TypedAmount } from "./values/typed-amount";
export { readDay, type TypedDay } from "./values/typed-day";
export { UnreadableFile } from "./values/unreadable";
export { versionOn } from "./values/versions";

// Arithmetic.
export { magnitude, upTo } from "./kernel/amounts";
export { apportion } from "./kernel/apportion";
export { normalBalance, sum } from "./kernel/balance";
export { netIncome } from "./kernel/closing";
export { gainOnDisposal } from "./kernel/depreciation";
export { net, totalCredits, totalDebits } from "./kernel/entry";
export { totalOf } from "./kernel/form1099";

// The books: accounts, entries, periods and balances.
export type { Batch, BatchRefusal } from "./books/batch";
export { hasStarted, moneyOf, type Books } from "./books/books";
export {
  ACCOUNT_TYPES,
  accountsOf,
  familyOf,
  flatten,
  isDebitNormal,
  isTemporary,
  labelOf,
  outline,
  type Account,
  type AccountType,
  type Branch,
  type Chart,
  type Flow,
} from "./books/chart/model";
export {
  cashFlowOf,
  fitsType,
  givenSectionOf,
  hasSections,
  SECTION_NAMES,
  sectionOf,
  SECTIONS_OF_TYPE,
  type Section,
} from "./books/chart/sections";
export { filterInWords, filterText, matchesFilter, readFilter, type Filter } from "./books/dimensions/filter";
export {
  activeValuesOf,
  currentTags,
  findDimension,
  findValue,
  isRetired,
  requiredOf,
  tagsInWords,
} from "./books/dimensions/lookup";
export type { Dimension, Dimensions, SplitPart, Tags } from "./books/dimensions/model";
export { partsOfLine, withCurrentTags } from "./books/dimensions/parts";
export { linesTiedTo } from "./books/dimensions/retag";
export { commonTags, tagsKey } from "./books/dimensions/shares";
export { PROJECT } from "./books/dimensions/model";
export { briefly, type BatchCaution, type Caution } from "./books/caution";
export { ROLE_NAMES, ROLES, type Role } from "./books/chart/role-list";
export { roleAccount } from "./books/chart/roles";
export { fiscalYearEnd, fiscalYearStart } from "./books/company/model";
export { AmountReader } from "./books/entries/amounts";
export type { PartyShare } from "./books/entries/dealing";
export { entriesFrom, entryNumbered, sourceOf, stands } from "./books/entries/lookup";
export { lastPostingAfter, lastWorkedDay } from "./books/entries/last-posting";
export { kindOf, type Entry, type EntryKind, type Line } from "./books/entries/model";
export { givenLines, readLines } from "./books/entries/post";
export { complaintIn, labelOfField, pathOfField } from "./books/fields";
export { LATEST_FORMAT } from "./books/formats";
export { isCashUnmarked, likelyFlowOf } from "./books/input-checks/account-groups";
export { FAR_DATE } from "./books/input-checks/far-date";
export { checkDefaultFits } from "./books/input-checks/role-defaults";
export type { PostedLine } from "./books/ledger/ledger";
export { balanceOf, entriesIn, netDebitOf, postingsOf } from "./books/ledger/queries";
export { unclosedBalances } from "./books/periods/earnings";
export { frozenThrough, type PeriodEvent } from "./books/periods/model";
export { openDayFrom } from "./books/periods/open-day";
export { midYearStart } from "./books/periods/opening";
export { lastDayOf } from "./books/proration";
export { refusal, Refused, type Refusal } from "./books/refusal";
export { amountOfEntries, type TieOut } from "./books/registers/register";
export { aboutCarriedPart, ifHeld, isCutOverRefusal } from "./books/rollover/cut-over";
export { cutOverOf, heldDayFrom, isBeforeCutOver } from "./books/rollover/model";
export { REHEARSAL } from "./books/stamp";
export { dueDate, readTerms } from "./books/terms";

// Commands, and what every subject may add to Home and to the checklist.
export { workpaperKey, type Item } from "./subjects/checklist-item";
export type { Target } from "./subjects/destination";
export {
  monthToRun,
  workingDayOn,
  type BooksToday,
  type HomeItem,
  type HomeItemProvider,
  type RunWatch,
} from "./subjects/home-item";
export { isReportInUse, isSubjectInUse, type SubjectName } from "./subjects/in-use";
export { makeCommand } from "./subjects/make-command";
export { preview } from "./subjects/preview";
export { NO_BOOKS, type Command, type CommandNamed } from "./subjects/registry";

// Starter charts and the sample company.
export { STARTER_KINDS, starterChart, type StarterKind } from "./starters/charts";

// The Journal.
export { clerkNow, MOST_ROWS } from "./journal/append";
export { checkpointText, type Checkpoint } from "./journal/checkpoint";
export { describeProblem, type Problem } from "./journal/problem";
export { fullnessOf } from "./journal/room";
export { columnOf } from "./journal/row";

// Reports.
export { findReport, REPORTS } from "./reports/catalog";
export { earningsByMonth, earningsIn, type MonthOfEarnings } from "./reports/earnings";
export { postingsBehind } from "./reports/figure";
export { isReportOption, optionLabel, optionsFor, type ReportOption } from "./reports/presentation/options";
export type { ReportDefinition, ReportRequest, Trace } from "./reports/report";

// Sheets and workbook files.
export { ACCOUNTS_NAME, accountsSheet } from "./sheets/accounts-sheet";
export { draftsSheet } from "./sheets/drafts-sheet";
export { ownSheets } from "./sheets/own-sheets";
export { reportSheet } from "./sheets/report-sheet";
export type { AddIns } from "./xlsx/add-ins";
export { readWorkbook } from "./xlsx/read";
export { writeWorkbook, writingWorkbook } from "./xlsx/write";

// The open workbook.
export type { ChangedSheet, OwnVerdict, SheetFindings } from "./session/audit/findings";
export { categoriseWaiting } from "./session/bank/categorise-waiting";
export { importBankLines } from "./session/bank/import";
export { addRule, readRules, showRules, type RulesRead } from "./session/bank/rules";
export { waitingOf } from "./session/bank/waiting";
export { cautionsOf, type Draft } from "./session/drafts/check";
export { remarksOn, rowsInWords } from "./session/drafts/remarks";
export type { DraftPlace } from "./session/drafts/read";
export type { DraftsSummary } from "./session/drafts/drafts";
export type { DeviceStorage } from "./session/journal/recent-postings";
export { keepLatestInView } from "./session/latest-in-journal";
export type { Notice } from "./session/notices";
export type { AskToRecordInPackage } from "./session/open-package";
export { ownAddIns } from "./session/own-add-ins";
export { findOwnSheets } from "./session/own-sheets";
export { debounce } from "./session/queue";
export { openReportAsWorkbook } from "./session/report-copy";
export { Session } from "./session/session";
export type { Standing } from "./session/standing";
export { narrowingInWords } from "./formulas/filter";
export { moneyIn, partOfFigure, type Part } from "./session/trace/parts";
export { traceCell, type CellTrace } from "./session/trace/tracer";
export type { Cell } from "./values/cell";
export type { StatementSheet } from "./session/statement-sheet";
export type { Additions, RunListener } from "./session/statement-sheet";
export type { UntracedFigure } from "./session/trace/statement-tracer";
export { Store, type Readable } from "./session/store";
export { reenterStuckFormulas } from "./session/stuck-formulas";
export type { AskToUpgrade } from "./session/upgrade-consent";
export { verdictOnFile } from "./session/verdict";

// Excel itself.
export { connectWorkbook } from "./excel/connect";
export { openInBrowser } from "./excel/outside";
export { onRibbonAction, showPane } from "./excel/ribbon";
export { isDarkTheme, onThemeChange } from "./excel/theme";
export { WorkbookError, type CheckResult, type Place, type SheetInfo, type Workbook } from "./excel/workbook";
