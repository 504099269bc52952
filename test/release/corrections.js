import { PRIOR_EARNINGS_APART } from "../../src/reports/shared-changes";

const typeOf = (books, code) => books.chart.get(code).type;
const isCredit = ({ kind }) => kind === "creditNote" || kind === "vendorCredit";

/** A credit that was applied, that may hold money, or that was listed and may have been received as money. */
function hasCreditInPlay(books) {
  const isBalanceSheet = ({ account }) => !["revenue", "expense"].includes(typeOf(books, account));
  return books.documents.byId
    .filter(isCredit)
    .some(
      ({ settlements, lines, listedOn }) =>
        settlements.some(({ kind }) => kind === "credit") || lines.some(isBalanceSheet) || listedOn,
    );
}

function creditsEquityWithParty(books) {
  return books.entries.some(
    ({ number, party, parties, opening, lines }) =>
      !opening &&
      (party || parties || books.parties.dealings.has(number)) &&
      lines.some(({ account, credit }) => credit > 0n && typeOf(books, account) === "equity"),
  );
}

const wasRolledWithinAYear = ({ rollover }) =>
  rollover.carried && !rollover.carried.through.endsWith("12-31");

function hasFormerControl(books, wanted) {
  return books.documents.controls.some(
    (role, code) => role === (wanted ?? role) && books.roles.get(role) !== code,
  );
}

const cancels = ({ reverses, origin }) => reverses !== undefined || origin?.startsWith("reclassification:");

function hasClearedACancellation({ reconciled, entries }) {
  return reconciled.some(({ clearedOn }) =>
    clearedOn.some((_, id) => cancels(entries.get(parseInt(id) - 1))),
  );
}

/** A reversal or a move that was posted after an account's last reconciliation, and dated into it. */
function hasCancellationBehindAStatement({ reconciled, entries }) {
  return reconciled.some(({ history }, code) => {
    const { date, lastEntry } = history.last() ?? {};
    const isBehind = (entry) => entry.number > lastEntry && entry.date <= date;
    return entries.some(
      (entry) => cancels(entry) && isBehind(entry) && entry.lines.some(({ account }) => account === code),
    );
  });
}

const always = () => true;
const SECTIONS_OF_INCOME = /(^|\.)(sales|operatingExpenses|grossProfit|operatingIncome)$/;
const SECTIONS_OF_POSITION = /^(prior\.)?(currentAssets|currentLiabilities|workingCapital)$/;

/**
 * The figures that main gives differently from a release, on purpose. Any other difference fails, so make each as
 * narrow as it can be: one `report`, the `figures` that change, and `when` the books and the request are affected.
 */
const CORRECTIONS = [
  // The sections' totals are new, and books without sections have them too.
  ...["", "-by-month", "-comparison", "-prior-year", "-cash"]
    .map((variant) => `profit-and-loss${variant}`)
    .concat("project", "project-to-date")
    .map((report) => ({ report, figures: SECTIONS_OF_INCOME, when: always })),
  { report: "balance-sheet", figures: SECTIONS_OF_POSITION, when: always },
  { report: "balance-sheet-comparison", figures: SECTIONS_OF_POSITION, when: always },
  { report: "trial-balance", figures: /^priorEarnings$/, when: always },
  // An applied credit cancels its own lines and is never cash, and a prepayment counts when the money moves.
  {
    report: "profit-and-loss-cash",
    figures: /^(revenue$|expenses$|netIncome$|account\.|total\.|prepayments\.)/,
    when: hasCreditInPlay,
  },
  // A payee who was paid from equity is undetermined, where the release showed nothing. The checklist follows.
  { report: "1099", figures: /\.(undetermined|notReportable|status)$/, when: creditsEquityWithParty },
  { report: "close-checklist", figures: /^(w9|undetermined|decisions|open)$/, when: creditsEquityWithParty },
  // The release's roll-forward left such payments behind, so the year of its cut-over is incomplete until asked.
  { report: "1099", figures: /^status$/, when: wasRolledWithinAYear },
  { report: "close-checklist", figures: /^(paidEarlier|open)$/, when: wasRolledWithinAYear },
  // A former control account's balance comes from the ledger, where the release took it from the documents.
  { report: "ar-aging", figures: /^control$/, when: (books) => hasFormerControl(books, "receivables") },
  { report: "ap-aging", figures: /^control$/, when: (books) => hasFormerControl(books, "payables") },
  {
    report: "close-checklist",
    figures: /^(receivables\.|payables\.|open$)/,
    when: (books) => hasFormerControl(books),
  },
  // The release didn't count the changes that restated a locked figure.
  { report: "locks", figures: /^restatements$/, when: (books) => books.trail.changes.size > 0 },
  // An entry and its reversal, or a line and its move, were never at the bank, and so never cleared it.
  { report: "reconciliation", figures: /^cleared(Additions|Deductions)$/, when: hasClearedACancellation },
  // Taking back a line that never cleared doesn't reopen the account's reconciliation.
  { report: "close-checklist", figures: /^(reconciled\.|open$)/, when: hasCancellationBehindAStatement },
];

/** Whether main may differ from the release in this figure. */
export function isCorrected(books, request, figure) {
  return CORRECTIONS.some(
    ({ report, figures, when }) => report === request.name && figures.test(figure) && when(books, request),
  );
}

/**
 * A report without `to` now passes over a later year that holds only cancelled pairs. So where the books end in such a
 * pair, main is asked for the day that the release took.
 */
export function asMainIsAsked({ entries, reversals, span }, question) {
  const isCancelled = ({ number, reverses }) => reverses !== undefined || reversals.has(number);
  const endsInPair = span && entries.filter(({ date }) => date === span.last).every(isCancelled);
  if (!question.report || question.report.to !== undefined || !endsInPair) return question;
  return { report: { ...question.report, to: span.last } };
}

/** A spilled trial balance now sets prior years' earnings apart. With that undone, it must be the release's. */
export function asMainAnswers(tip, { formula, args }) {
  if (formula !== "REPORT" || args[0] !== "trial-balance") return tip;
  return { ...tip, books: { ...tip.books, undoneChanges: new Set([PRIOR_EARNINGS_APART]) } };
}
