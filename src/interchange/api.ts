// What the pane may use.
export type { BankRule, Category } from "./bank/categorise";
export { autoMatch, type Clearing } from "./bank/clearing";
export { payeeWords } from "./bank/payee";
export {
  checkNewLines,
  checkStatement,
  newLines,
  planLines,
  withoutMatches,
  type PlannedLine,
} from "./bank/plan";
export { openBankFile, readBankFile, type BankFile } from "./bank/read";
export type { Recognition } from "./bank/recognise";
export { offersFor, withSettlements, type Offer } from "./bank/settlements";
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
export { WrongEncoding, type Source } from "./open-file";
export {
  describePlace,
  type Finding,
  type Place,
  type Question,
  type Severity,
  type SourceTotal,
} from "./source";
export { rolesOfHeadings, type Role } from "./table/headings";
export { HEADER_SEARCH_ROWS, textOf, type Grouping, type Shape } from "./table/layout";
export type { SheetReading, SourceSheet } from "./table/read";
export type { SheetChoice } from "./table/reading";
