// What the pane may use.
export { formatQuotient } from "../../reports/quotient";
export { optionLabel, optionsFor } from "../../reports/presentation/options";
export { packChoice, packChoices } from "./choices";
export { OUTDATED } from "./commentary";
export { requirementOf, testedCovenants, type Tested } from "./ratios/covenants";
export { MEASURES } from "./ratios/measures";
export { overlookedAccount, PART_NAMES } from "./ratios/parts";
export { shownValue } from "./ratios/report";
export { suggestedAccounts } from "./ratios/suggest";
export { termsOn } from "./ratios/terms";
export { isOutdated } from "./rules/commentary";
export {
  keyOf,
  MEASURE_NAMES,
  MEASURE_UNITS,
  PART_TYPES,
  PARTS,
  SPANS,
  type Covenant,
  type PackItem,
  type Part,
  type SavedPack,
} from "./rules/model";
export { packsOf, STANDARD_PACK } from "./saved";
export { monthName, SPAN_WORDS } from "./spans";
