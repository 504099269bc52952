export type { RestatedPeriod, Restatement } from "../../books/trail/model";
export { restatementsBetween } from "./find";
export { placesForReason } from "./reason";
export { NOT_GIVEN, restatedPeriodInWords } from "./wording";
