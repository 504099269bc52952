// What the pane may use.
export type { BankRule, Category } from "./bank/categorise";
export { companionsFor, counterpartsFor } from "./bank/matching/by-hand";
export {
  acceptedOf,
  choiceOf,
  isSameChoice,
  withChoice,
  withoutMatchesOf,
  withSkipped,
  type Choices,
  type Chosen,
} from "./bank/matching/choices";
export { autoMatch, draftsOn, postingsIn, type Clearing } from "./bank/matching/clearing";
export { doubledTransfers } from "./bank/matching/doubled-transfers";
export type { Counterpart, Waiting } from "./bank/matching/counterparts";
export {
  feeOf,
  fitOf,
  grossOf,
  isDocument,
  isIn,
  isSure,
  linesIn,
  netOf,
  reasonInWords,
  type Match,
} from "./bank/matching/match";
export { ruleTrial, suggestedWords, type Catch } from "./bank/new-rule";
export {
  booksFees,
  checkNewLines,
  checkStatement,
  matchesIn,
  newLines,
  paymentsIn,
  planLines,
  surveyOf,
  type PlannedLine,
  type Survey,
} from "./bank/plan";
export { openBankFile, readBankFile, type BankFile } from "./bank/read";
export { checkAccountName, usualStatement } from "./bank/remember";
export { withColumns } from "./bank/table/columns";
export { columnOf } from "./bank/table/grid";
export {
  isSound,
  type BankChoices,
  type BankLine,
  type BankReading,
  type BankStatement,
} from "./bank/statement";
export { entriesToExport, exportText, type ExportFormat } from "./export/export";
export { leftOutOfIif } from "./export/iif";
export { fileAsText, type NamedFile } from "./file-text";
export { WrongEncoding, type Source } from "./open-file";
export {
  describePlace,
  type Finding,
  type Place,
  type Question,
  type Severity,
  type SourceTotal,
} from "./source";
export { isForOneColumn, rolesOfHeadings, type Role } from "./table/headings";
export { HEADER_SEARCH_ROWS, textOf, type Grouping, type Shape } from "./table/layout";
export type { SheetReading, SourceSheet } from "./table/read";
export type { SheetChoice } from "./table/reading";
