import { netDebitOf } from "../../../src/books/ledger/queries";
import { runReport } from "../../../src/reports/catalog";
import { booksAfter, STARTED } from "../../support/books";

const party = (name, role) => ({ do: "addParty", name, roles: [role] });
export const STAFFED = booksAfter([
  ...STARTED,
  party("Ann", "employee"),
  party("Bo", "employee"),
  party("Provider", "vendor"),
  { do: "addProject", id: "barn", name: "Barn" },
]);
export const TAXES = {
  socialSecurity: "124",
  medicare: "29",
  employerSocialSecurity: "124",
  employerMedicare: "29",
};
export const ANN = {
  party: "ann",
  gross: "2000",
  federal: "200",
  state: "60",
  other: "40",
  ...TAXES,
  employerOther: "12",
  net: "1547",
};
export const BO = { party: "Bo", gross: "1000", federal: "75.50" };
export const RUN = { do: "runPayroll", date: "2026-01-31", paidFrom: "1000", employees: [ANN, BO] };

export const balances = (books, codes) => codes.map((code) => netDebitOf(books, code));
export const figures = (books, name, period) =>
  Object.fromEntries(runReport(books, { name, ...period }).figures);
