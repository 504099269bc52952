// What the pane may use.
export { isForBankFiles } from "./import/bank-table";
export type { Passage } from "./audit/passage";
export { exportProof } from "./audit/proof";
export { noteWitness } from "./audit/signatures/evidence";
export { Keyring } from "./audit/signatures/keyring";
export type { WordedSigner } from "./audit/signatures/signer-wording";
export { checkpointWitness, workbookWitness, type Verdict } from "./audit/verdict";
export type { Witness } from "./audit/witness";
export { openDelivery, type Delivery } from "./audit/delivery";
export { isWrong, passagesOf, summaryOf, type Summary } from "./audit/wording";
export type { AccountChoice, PlannedAccount } from "./import/accounts/plan";
export { aboutTotals, ties } from "./import/accounted-for";
export {
  DOUBTS,
  isAbout,
  isDoubt,
  type Answer,
  type Doubt,
  type DoubtKind,
  type Version,
} from "./import/doubts";
export { isNew, shownAmount, type PlannedEntry } from "./import/entries";
export { IsBankFile, openToImport } from "./import/open";
export { planImport, type ImportPlan } from "./import/plan";
export { undoingOf, type Undoing } from "./import/undoing";
export type { PlannedDimension } from "./import/tags";
export type { ImportChoices } from "./import/request";
export { makePackFile, type PackFile } from "./pack/file";
export { makePackage, VERIFIER_FILE, zipPackage, type Package } from "./package/package";
export { PACKAGE_OPTIONS } from "./package/sections";
export {
  carriedCloseOf,
  continueBeforeClose,
  type CarriedClose,
  type Continued,
} from "./repair/continuation";
export { describeChange, describeRepair } from "./repair/describe";
export { draftRowsOf } from "./repair/draft-rows";
export type { RepairPlan } from "./repair/plan";
export { retired, rollForward, type RolledForward } from "./rollover/roll-forward";
