// What the pane may use.
export { benfordOf, percentOf, type Benford } from "./benford";
export { populationOf } from "./population";
export { entryTestingReport } from "./report";
export { ENTRY_TESTS, findingsOf, type EntryTest } from "./tests";
