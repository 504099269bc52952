// The parts of the product that the benchmark calls. They are bundled first, so that they run as they ship.
export { decide } from "../../src/books/decide";
export { connectWorkbook } from "../../src/excel/connect";
export { evaluate } from "../../src/formulas/evaluate";
export { REPORTS, runReport } from "../../src/reports/catalog";
export { Session } from "../../src/session/session";
export { NO_BOOKS } from "../../src/subjects/registry";
export { readWorkbook } from "../../src/xlsx/read";
export { writeWorkbook } from "../../src/xlsx/write";
export { Dice } from "../books/random/dice";
