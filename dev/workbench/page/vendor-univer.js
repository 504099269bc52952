// The build bundles this file apart, and only when it has changed.
import "@univerjs/preset-sheets-core/lib/index.css";
import "@univerjs/preset-sheets-data-validation/lib/index.css";

export {
  createUniver,
  DateSystem,
  LocaleType,
  mergeLocales,
  mergeWorksheetSnapshotWithDefault,
  RANGE_TYPE,
} from "@univerjs/presets";
export {
  ArrayValueObject,
  BaseFunction,
  BooleanValueObject,
  ErrorValueObject,
  FormulaDataModel,
  FormulaExecutedStateType,
  IFunctionService,
  ILayoutService,
  NumberValueObject,
  SelectionMoveType,
  StringValueObject,
  UniverSheetsCorePreset,
} from "@univerjs/preset-sheets-core";
export { UniverSheetsDataValidationPreset } from "@univerjs/preset-sheets-data-validation";
export { default as coreWords } from "@univerjs/preset-sheets-core/locales/en-US";
export { default as validationWords } from "@univerjs/preset-sheets-data-validation/locales/en-US";
