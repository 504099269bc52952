// Books on which the release gives a wrong figure, or refuses to roll forward. Their sheets must go on verifying.
import { account, entry, STARTED } from "./product.js";

const line = (code, amount) => ({ account: code, amount });
const issued = (kind, id, party, date, lines) => ({ do: kind, id, party, date, lines });

const CREDIT_OF_ONE_LINE = [
  {
    ...issued("invoice", "I-1", "Customer", "2026-02-01", [line("4000", "1000"), line("4100", "4000")]),
    terms: "Net 30",
  },
  issued("creditNote", "C-1", "Customer", "2026-02-10", [line("4000", "1000")]),
  { do: "applyCredit", credit: "C-1", document: "I-1", date: "2026-02-10", amount: "1000" },
];

const DECEMBER_PREPAYMENT = [
  issued("creditNote", "C-2", "Customer", "2026-12-20", [line("1000", "300")]),
  { ...issued("invoice", "I-2", "Customer", "2027-01-10", [line("4000", "300")]), terms: "Net 30" },
  { do: "applyCredit", credit: "C-2", document: "I-2", date: "2027-01-10", amount: "300" },
];

const CONTRACTOR_PAID_FROM_CAPITAL = [
  { ...issued("bill", "B-1", "Contractor", "2026-03-01", [line("6000", "2500")]), terms: "Net 30" },
  { do: "pay", document: "B-1", date: "2026-03-05", amount: "2500", account: "3000" },
];

const RECEIVABLES_MOVED = [
  { ...issued("invoice", "I-0", "Customer", "2026-01-05", [line("4000", "700")]), terms: "Net 30" },
  { do: "pay", document: "I-0", date: "2026-01-10", amount: "700", account: "1000", key: "payment" },
  account("1250", "Trade debtors", "asset"),
  { do: "assignRole", role: "receivables", account: "1250" },
  { do: "reverse", entry: "payment", date: "2026-01-20" },
  { do: "updateAccount", code: "1200", type: "expense" },
];

const COST_CHANGED_BY_AN_ENTRY = [
  entry("2026-04-01", "1500", "1000", "3000"),
  {
    do: "addAsset",
    id: "A",
    name: "Press",
    cost: "3000",
    salvage: "0",
    months: 36,
    inService: "2026-04-01",
    costAccount: "1500",
    accumulatedAccount: "1510",
    expenseAccount: "6000",
  },
  entry("2026-05-01", "1500", "1000", "600", { key: "upgrade" }),
  { do: "amendAsset", asset: "A", cost: "3600", costChangedBy: "upgrade" },
];

/** The fiscal year ends within the calendar year of the payment. */
export const CLOSED_IN_JUNE = [
  { ...STARTED[0], fiscalYearStart: "07-01" },
  ...STARTED.slice(1),
  { do: "addParty", name: "Contractor", roles: ["contractor"], form1099: "NEC" },
  ...CONTRACTOR_PAID_FROM_CAPITAL,
  { ...issued("bill", "B-2", "Contractor", "2026-05-01", [line("6000", "10")]), terms: "Net 30" },
  { do: "close", through: "2026-06-30" },
];

export const SINCE_CORRECTED = [
  ...STARTED,
  account("1500", "Equipment", "asset"),
  account("1510", "Equipment, depreciation", "asset"),
  account("4100", "Services", "revenue"),
  { do: "addParty", name: "Customer", roles: ["customer"] },
  { do: "addParty", name: "Contractor", roles: ["contractor"], form1099: "NEC" },
  ...RECEIVABLES_MOVED,
  ...CREDIT_OF_ONE_LINE,
  ...DECEMBER_PREPAYMENT,
  ...CONTRACTOR_PAID_FROM_CAPITAL,
  ...COST_CHANGED_BY_AN_ENTRY,
  { do: "signOff", through: "2026-12-31", role: "preparer", name: "Preparer" },
  { do: "close", through: "2026-12-31", key: "year end" },
];
