// The build bundles this file apart, and only when it has changed.
export { default } from "exceljs";
