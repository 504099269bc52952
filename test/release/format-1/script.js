// Every command, with each wording of its sentence and of the memos that it makes. Dice reach few of the rarer ones.
import { account, entry, FREQUENCIES, ROLE_NAMES, STARTED } from "./product.js";

/** The release takes these, and a wider test for a Social Security number or an EIN wouldn't. */
export const NEARLY_TAXPAYER_NUMBERS = [
  "123456789",
  "Routing 021000021",
  "123/45/6789",
  "123_45_6789",
  "123-456-789",
  "123-45 6789",
  "12 3456789",
  "12.3456789",
  "INV-26-0000123",
  "PO123-45-6789",
  "123-45-6789-01",
  "Taxpayer 123456789",
  "SSN ending 6789",
];

const linesOf = (...args) => entry("", ...args).lines;

const CHART = [
  ...STARTED,
  account("1100", "Savings", "asset"),
  account("1300", "Prepaid", "asset"),
  account("1500", "Equipment", "asset"),
  account("1501", "Vehicles", "asset"),
  account("1510", "Equipment, depreciation", "asset"),
  account("1511", "Vehicles, depreciation", "asset"),
  account("2100", "Card", "liability"),
  account("2400", "Unearned", "liability"),
  ...["3100", "3110", "3200", "3210"].map((code) => account(code, `Member ${code}`, "equity")),
  account("6200", "Depreciation", "expense"),
  account("6210", "Vehicle wear", "expense"),
  account("6300", "Supplies", "expense"),
  account("6310", "Sundries", "expense"),
  account("100-20-3000", "Numbered in segments", "expense"),
  { do: "renameAccount", code: "6300", name: "Office supplies" },
  { do: "updateAccount", code: "1100", flow: "cash", parent: "1000" },
  { do: "updateAccount", code: "2100", card: true },
  { do: "updateAccount", code: "6000", taxLine: "1065:13" },
  { do: "updateAccount", code: "100-20-3000", type: "revenue", active: false },
  { do: "updateAccount", code: "1100", parent: null },
  ...ROLE_NAMES.flatMap((role) => {
    const types = { retainedEarnings: "equity", revenue: "revenue" };
    for (const each of ["receivables", "receivablesAdjustments"]) types[each] = "asset";
    for (const each of ["generalExpense", "salaries", "payrollTax"]) types[each] = "expense";
    return [
      account(role, `For ${role}`, types[role] ?? "liability"),
      { do: "assignRole", role, account: role },
    ];
  }),
  { do: "addProject", id: "P1", name: "Bridge", onSpec: true },
  { do: "updateProject", id: "P1", name: "Footbridge" },
  { do: "updateProject", id: "P1", onSpec: false },
];

const PARTIES = [
  { do: "addParty", name: "Customer", roles: ["customer"] },
  { do: "addParty", name: "Vendor", roles: ["vendor", "contractor"], form1099: "NEC" },
  { do: "addParty", name: "Other", roles: [] },
  {
    do: "updateParty",
    party: "Other",
    name: "Lender",
    roles: ["lender"],
    creditorOf: ["2500"],
    form1099: "MISC",
    // Eight digits pass the stricter test for what describes a party.
    address: "PO Box 1234-5678",
    email: "lender@example.com",
  },
  { do: "addMethod", name: "Checks", kind: "bank", account: "1000" },
  { do: "updateMethod", name: "Checks", last4: "0042" },
  ...["undetermined", "notReportable", "MISC", "NEC"].map((decision) => ({
    do: "decide1099",
    party: "Vendor",
    from: "2026-01-01",
    decision,
    reason: "Asked the preparer",
  })),
  {
    do: "recordW9",
    party: "Vendor",
    received: "2026-01-05",
    classification: "individual",
    tinType: "SSN",
    last4: "6789",
  },
  { do: "withdrawW9", party: "Vendor" },
  { do: "set1099Threshold", year: 2028, amount: "2100" },
];

const BANK_LINE = "bank:1:2026-01-02:-360000:ofx:ab:1";

// These are entries 1 to 5, which later commands name by number.
const ENTRIES = [
  entry("2026-01-02", "1000", "3000", "90000", { opening: true }),
  entry("2026-01-02", "1500", "1000", "3600", { party: "Vendor" }),
  entry("2026-01-03", "6310", "1000", "40", { memo: "Private" }),
  entry("2026-01-04", "6310", "1000", "55", { adjusting: true }),
  entry("2026-01-05", "6310", "1000", "70"),
  { do: "recordImport", name: "journal.csv", entries: 1 },
  { do: "undoImport", import: 1 },
  { do: "redact", entry: 3, reason: "Private" },
  { do: "setParties", entry: 3, party: "Vendor", method: "Checks" },
  { do: "setParties", entry: 3, party: null, method: null },
  { do: "setParties", entry: 4, parties: [{ party: "Vendor", percent: "40" }, { party: "Lender" }] },
  { do: "setPayeeYearToDate", party: "Vendor", paid: "100" },
  { do: "reclassify", lines: [{ entry: 4, line: 1 }], to: "6000" },
  { do: "mergeAccount", from: "6310", into: "6300" },
  { do: "attachReceipt", entry: 2, name: "receipt.pdf", link: "Receipts/2026" },
  { do: "removeReceipt", entry: 2, receipt: 1, reason: "Wrong file" },
  { do: "setEvidenceThresholds", from: "2026-01-01", receiptsOver: "75" },
  { do: "setEvidenceThresholds", from: "2026-02-01", capitalizeOver: "2500" },
  ...["receipt", "expense"].flatMap((about) =>
    ["Asked for", null].map((text) => ({ do: "explainEntry", entry: 4, about, text })),
  ),
  ...[false, true].map((flagged) => ({ do: "flagLargeExpenses", account: "6000", flagged })),
  ...NEARLY_TAXPAYER_NUMBERS.map((text) => ({
    ...entry("2026-01-10", "6300", "1000", "1", { memo: text, ref: text, key: text }),
    lines: linesOf("6300", "1000", "1").map((line) => ({ ...line, memo: text, project: "P1" })),
  })),
  { do: "reverse", entry: "123456789", date: "2026-01-11" },
  { do: "rememberBankFile", account: "1000", endsIn: "0042" },
  { do: "matchBankLines", account: "1000", matches: [{ bankLine: BANK_LINE, entry: 2, line: 2 }] },
  { do: "unmatchBankLine", account: "1000", bankLine: BANK_LINE },
  {
    do: "reconcile",
    account: "1000",
    date: "2026-01-02",
    balance: "90000",
    cleared: [{ entry: 1, line: 1 }],
  },
  { do: "undoReconciliation", account: "1000" },
  { do: "recordRepair", restored: 1, lost: 0 },
  { do: "recordRepair", restored: 2, lost: 1, was: "WB-1" },
];

const issued = (kind, id, party, code) => ({
  do: kind,
  id,
  party,
  date: "2026-02-01",
  lines: [{ account: code, amount: "1000" }],
});
const settled = (kind, document, more) => ({ do: kind, document, date: "2026-02-05", amount: "50", ...more });

const DOCUMENTS = [
  ["invoice", "INV-26-0000123", "creditNote", "Customer", "4000"],
  ["bill", "987654321", "vendorCredit", "Vendor", "6300"],
].flatMap(([kind, id, credit, party, code]) => [
  { ...issued(kind, id, party, code), terms: "2/10 Net 30", memo: "February" },
  issued(credit, credit, party, code),
  settled("pay", id, { account: "1000", discount: "1" }),
  settled("pay", credit, { account: "1000" }),
  settled("writeOff", id, { account: "6000" }),
  settled("writeOff", credit, { account: "6000" }),
  settled("applyCredit", id, { credit }),
]);

const OPEN_ITEMS = ["receivables", "payables"].flatMap((role) => {
  const item = (id, amount) => ({ id, party: "Lender", date: "2025-12-01", amount, account: "6300" });
  const items = [item(`${role} 1`, "30"), item(`${role} 2`, "-10")];
  const [debit, credit] = role === "receivables" ? [role, "3000"] : ["3000", role];
  return [
    entry("2026-01-02", debit, credit, "20", { opening: true }),
    { do: "listOpenItems", role, asOf: "2026-01-02", items },
    ...items.map(({ id }) => ({ do: "unlistOpenItem", document: id })),
  ];
});

const PAYMENTS = [
  {
    do: "runPayroll",
    date: "2026-02-15",
    periodEnd: "2026-02-14",
    paidFrom: "1000",
    employees: [{ gross: "2000", federal: "200" }],
  },
  {
    do: "runPayroll",
    date: "2026-02-28",
    paidFrom: "1000",
    employees: [{ gross: "2000", federal: "200" }],
    remitted: true,
  },
  { do: "remitPayroll", date: "2026-03-01", paidFrom: "1000", federal: "200" },
  { do: "recordPayout", date: "2026-03-02", depositTo: "1000", net: "900", party: "Customer" },
  { do: "recordPayout", date: "2026-03-03", depositTo: "1000", net: "900", fees: "30", refunds: "20" },
];

const asset = (id) => ({
  do: "addAsset",
  id,
  name: `Machine ${id}`,
  cost: "3600",
  salvage: "0",
  months: 36,
  inService: "2026-01-02",
  costAccount: "1500",
  accumulatedAccount: "1510",
  expenseAccount: "6200",
});
const amendment = (changes) => ({ do: "amendAsset", asset: "A", date: "2026-04-15", ...changes });
const disposal = { asset: "B", date: "2026-04-20", proceedsAccount: "1000", gainLossAccount: "4000" };

const ASSETS = [
  ...["A", "B", "C"].map(asset),
  amendment({ acquiredBy: 2, name: "Press", salvage: "100", inService: "2026-01-03", reason: "Mistyped" }),
  amendment({ acquiredBy: null, costAccount: "1501", accumulatedAccount: "1511", expenseAccount: "6210" }),
  amendment({ depreciated: { amount: "10", through: "2026-01-31" } }),
  amendment({ depreciated: null, basis: { rule: "purchase" } }),
  amendment({ basis: { rule: "carryover", adjustedBasis: "3000" } }),
  amendment({ basis: { rule: "personalUse", adjustedBasis: "3000", fairValue: "2800" } }),
  amendment({ basis: null }),
  { do: "depreciate", month: "2026-02" },
  { do: "depreciate", month: "2026-03", asset: "A" },
  amendment({ cost: "4000", offsetAccount: "1000", months: 1 }),
  { do: "retagAsset", asset: "A", tag: "T-1" },
  { do: "retagAsset", asset: "A", tag: null, serial: "S-1" },
  { do: "dispose", ...disposal, proceeds: "3000" },
  { do: "correctDisposal", ...disposal, proceeds: "3500" },
  { do: "undoDisposal", asset: "B" },
  { do: "removeAsset", asset: "C", date: "2026-04-30", reason: "Entered twice" },
];

const schedule = { do: "addSchedule", total: "1200", start: "2026-01-01", months: 12 };
const SCHEDULES = [
  { ...schedule, id: "Insurance", kind: "prepaid", by: "day", balanceAccount: "1300", plAccount: "6000" },
  {
    ...schedule,
    id: "Retainer",
    kind: "deferredRevenue",
    by: "month",
    balanceAccount: "2400",
    plAccount: "4000",
  },
  { do: "runSchedules", through: "2026-02-28" },
  {
    do: "cancelSchedule",
    schedule: "Insurance",
    date: "2026-03-10",
    remainderAccount: "1000",
    reason: "Sold",
  },
  { do: "cancelSchedule", schedule: "Retainer", date: "2026-03-10" },
  { do: "resumeSchedule", schedule: "Retainer" },
];

const template = { memo: "Rent", lines: linesOf("6000", "1000", "10") };
const RECURRING = [
  ...FREQUENCIES.map((every) => ({ do: "addRecurring", id: every, start: "2026-04-20", every, ...template })),
  { do: "addRecurring", id: "Wages", start: "2026-03-31", every: "monthEnd", accrual: true, ...template },
  { do: "changeRecurring", recurring: "month", ...template, memo: "Higher rent" },
  { do: "skipRecurring", recurring: "week", through: "2026-04-27" },
  { do: "stopRecurring", recurring: "week" },
  { do: "accrue", date: "2026-04-30", ...template, key: "accrual" },
  { do: "undoAccrual", entry: "accrual" },
  { do: "lock", through: "2026-04-30", reason: "Reviewed", open: ["Bank"] },
  { do: "runRecurring", through: "2026-05-31" },
  { do: "runSchedules", through: "2026-05-31" },
  { do: "unlock", through: "2026-03-31", reason: "Late bill" },
  { do: "unlock", reason: "Late bill" },
];

const through = "2026-05-31";
const CHECKLIST = [
  { do: "setChecklistItem", id: "stock", from: "2026-01-01", title: "Count" },
  { do: "setChecklistItem", id: "stock", from: "2026-02-01", title: "Count the stock" },
  { do: "tickChecklistItem", id: "stock", through },
  { do: "untickChecklistItem", id: "stock", through },
  { do: "tickChecklistItem", id: "stock", through, note: "Counted" },
  { do: "retireChecklistItem", id: "stock", from: "2026-07-01" },
  ...["side", "movement"].map((about) => ({
    do: "explain",
    through,
    account: "1000",
    about,
    text: "Timing",
  })),
  ...[true, false].map((contra) => ({ do: "markContra", account: "3000", contra })),
  // Its Data is too long for one cell, and its sentence is cut short.
  {
    do: "lock",
    through: "2026-01-31",
    reason: "Long ".repeat(199),
    open: Array(200).fill("An item left open, of many"),
  },
  { do: "setMovementThreshold", from: "2026-01-01", amount: "500", percent: 10 },
  { do: "signOff", through, role: "preparer", name: "Preparer" },
  { do: "signOff", through, role: "reviewer", name: "Reviewer", note: "Agreed" },
  ...["reviewer", "preparer"].map((role) => ({ do: "withdrawSignOff", through, role, reason: "In error" })),
  { do: "signOff", through, role: "preparer", name: "Preparer", note: "Again" },
];

const members = [
  { name: "First", capital: "3100", distributions: "3110", share: "2" },
  { name: "Second", capital: "3200", distributions: "3210", share: "1" },
];
const CLOSES = [
  { do: "setMembers", members },
  { do: "setMembers", members: [] },
  { do: "setMembers", members },
  { do: "setMemberYearToDate", member: "First", contributedCash: "100" },
  { do: "close", through: "2026-06-30", reason: "Half year", secret: "Not to be guessed" },
  { do: "setMembers", members: members.map((member) => ({ ...member, share: "1" })), from: "2026-09-01" },
  entry("2026-10-01", "1000", "4000", "700"),
  entry("2026-10-02", "3110", "1000", "100"),
  { do: "close", through: "2026-12-31", into: "members" },
  entry("2027-01-15", "6000", "1000", "25"),
  { do: "updateParty", party: "Lender", active: false },
];

export const SCRIPT = [
  ...CHART,
  ...PARTIES,
  ...ENTRIES,
  ...OPEN_ITEMS,
  ...DOCUMENTS,
  ...PAYMENTS,
  ...ASSETS,
  ...SCHEDULES,
  ...RECURRING,
  ...CHECKLIST,
  ...CLOSES,
];
