// What the pane may use.
export { captionOf, editionFor, editionNote, linesOf, TAX_FORMS, taxLineText, taxYearOf } from "./forms";
export { accountsOn, fits, formInUse, mappingOf, type Mapping } from "./mapping";
export type { Edition, TaxForm } from "./model";
export { suggestLine } from "./suggest";
