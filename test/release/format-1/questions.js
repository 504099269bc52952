import { addDays, EXPORT_FORMATS, fiscalYearEnd, REPORTS } from "./product.js";

/** The latest fiscal year to date, a stretch in the middle, the first open weeks, and the last closed year. */
function periodsOf({ company, span, periods, rollover }) {
  const first = rollover.carried ? addDays(rollover.carried.through, 1) : span.first;
  const firstOpen = periods.closedThrough ? addDays(periods.closedThrough, 1) : first;
  const closed = periods.closedThrough ?? fiscalYearEnd(company, first);
  return [
    {},
    { from: addDays(first, 20), to: addDays(first, 110) },
    { from: firstOpen, to: addDays(firstOpen, 45) },
    { to: closed },
  ];
}

/** What to give as `of`, for each report that takes it. */
function subjectsOf({ entries, documents, projects, reconciled }) {
  const invoices = documents.byId.filter(({ kind }) => kind === "invoice" || kind === "creditNote");
  return {
    entry: ["1", String(entries.size)],
    invoice: [...invoices.keys()].slice(-2),
    reconciliation: [...reconciled.keys()].sort(),
    project: [...projects.keys()].slice(0, 2),
    "general-ledger": [undefined, "6*"],
    "schedule-waterfall": [undefined, "quarter"],
    "tax-lines": [undefined, "1065", "1120-S", "Schedule C"],
    "entry-testing": [undefined, "round"],
    1099: [undefined, "paid"],
  };
}

/** A request for every report, over one period. */
export function requestsFor(books, { from, to } = {}) {
  const subjects = subjectsOf(books);
  return REPORTS.flatMap(({ name, dates }) => {
    const days = { period: { from, to }, asOf: { to }, none: {} }[dates];
    return (subjects[name] ?? [undefined]).map((of) => ({ name, ...days, of }));
  });
}

function formulasFor({ chart, projects, span }, { from = span.first, to = span.last }) {
  const codes = [...chart.keys()].sort();
  const project = projects.keySeq().first() ?? "none";
  const everyAccount = codes.map((code) => [code]);
  const selections = [everyAccount, "6*", "4000..4999", "1000, 4000", "Bank", "No such account"];
  return [
    ...selections.flatMap((accounts) => [
      ["BALANCE", accounts, to],
      ["BALANCE", accounts, to, project],
      ["ACTIVITY", accounts, from, to],
      ["ACTIVITY", accounts, from, to, project],
      ["DEBITS", accounts, from, to],
      ["CREDITS", accounts, from, to],
    ]),
    ["ENTRIES", codes[0], from, to],
    ["REPORT", "trial-balance", null, to],
    ["REPORT", "profit-and-loss", from, to],
    ["FIGURE", "balance-sheet", "equity", null, to],
    ["FIGURE", "cash-flow", "operating", from, to],
    ["CHECK", to, [[codes[0]], [codes.at(-1)]], [[10], [""]], [[""], [10]]],
    ["PRORATE", 1000, from, 7],
    ["PRORATE", 1000, from, 7, to],
    ["ALLOCATE", 100, [[1, 1, 1]]],
    ["DEPRECIATION", 9000, 500, span.first, 36, from, to],
    ["DUEDATE", to, "Net 15 EOM"],
    ["AGING", from, to],
    ["VERIFY"],
    ["CHECKPOINT"],
  ].map(([formula, ...args]) => ({ formula, args }));
}

/** All that is asked of books: every report and function at several dates, and every export. */
export function questionsFor(books) {
  const periods = periodsOf(books);
  const scopes = [{}, { ...periods[1], withoutClosing: true }];
  const questions = [
    ...periods.flatMap((period) => requestsFor(books, period)).map((report) => ({ report })),
    ...periods.flatMap((period) => formulasFor(books, period)),
    ...EXPORT_FORMATS.flatMap((format) => scopes.map((scope) => ({ format, scope }))),
  ];
  const distinct = new Set(questions.map((question) => JSON.stringify(question)));
  return [...distinct].map((text) => JSON.parse(text));
}
