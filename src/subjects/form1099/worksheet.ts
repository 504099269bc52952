import { List } from "immutable";
import { sum } from "../../kernel/balance";
import { thresholdVerdict, totalOf, type Buckets } from "../../kernel/form1099";
import { dayOf, partsOf, type Day } from "../../values/day";
import type { Money } from "../../values/money";
import type { Books } from "../../books/books";
import type { Entry } from "../../books/entries/model";
import { predates } from "../../reports/layouts";
import { PAYMENTS_FROM_EQUITY } from "../../reports/shared-changes";
import { partiesOf } from "../parties/lists";
import { FORMS_1099, type Form1099, type Party } from "../parties/rules/model";
import { ownersPaymentsLeftAt } from "./rules/left-behind";
import { payeeOf, startWithinYear } from "./rules/lookup";
import { decisionOn, isOnWorksheet } from "./decisions";
import type { Decision1099, PaidEarlier } from "./rules/model";
import { paymentsInYear, type Payment } from "./payments";
import { thresholdOf, type Threshold } from "./thresholds";

export type Status = "reportable" | "underThreshold" | "notReportable" | "undetermined";

export const STATUS_NAMES: Record<Status, string> = {
  reportable: "Reportable",
  underThreshold: "Under the threshold",
  notReportable: "Not reportable",
  undetermined: "Undetermined",
};

/** A payment that may have been by check or by card, net of its reversals. */
export interface OpenPayment extends Pick<Payment, "equityAccount"> {
  readonly party: Party;
  readonly entry: Entry;
  readonly amount: Money;
}

export interface PayeeLine extends Buckets {
  readonly party: Party;
  readonly forms: readonly Form1099[];
  readonly notReportable: Money;
  readonly status: Status;
  /** The part of `paid` that falls under no decision yet. */
  readonly undecided: Money;
  readonly openPayments: readonly OpenPayment[];
  readonly lacksW9: boolean;
  /** The books began within the year, and what it was paid before that is not recorded. */
  readonly lacksYearToDate: boolean;
  /** A roll-forward within the year left behind whatever owners had paid it, and that is not recorded. */
  readonly lacksLeftBehind: boolean;
}

export interface Worksheet {
  readonly year: number;
  /** Undefined for a year whose figure isn't known. Every status that depends on it is then undetermined. */
  readonly threshold?: Threshold;
  /** The day on which the books began, when that is after January 1 of the year. */
  readonly start?: Day;
  /** The cut-over of a roll-forward within the year that didn't carry what owners had paid. */
  readonly leftAt?: Day;
  readonly lines: readonly PayeeLine[];
  /** Contractors and landlords who were paid, and are not on the worksheet. */
  readonly unlisted: readonly PayeeLine[];
  readonly unresolved: readonly Payment[];
  /** Reversals in this year of another year's payments, whose form may need correcting instead. */
  readonly lateReversals: readonly Payment[];
}

type Frame = Pick<Worksheet, "year" | "threshold" | "start" | "leftAt"> & { readonly to: Day };

/** A payment with its reversals, or what was paid before the books began. */
interface Counted extends Buckets, Pick<Payment, "equityAccount"> {
  readonly decision: Decision1099;
  readonly entry?: Entry;
}

function addUp(all: readonly Buckets[]): Buckets {
  const of = (bucket: keyof Buckets): Money => sum(all.map((buckets) => buckets[bucket]));
  return { paid: of("paid"), card: of("card"), undetermined: of("undetermined") };
}

/** A reversal takes its original's decision, so that the two cancel in the same column. */
function countedOf(books: Books, party: Party, payments: List<Payment>): Counted[] {
  const chains = payments.groupBy(({ original }) => original);
  return [...chains].map(([entry, chain]) => ({
    ...addUp(chain.map(({ buckets }) => buckets).toArray()),
    decision: decisionOn(books, party, entry.date),
    entry,
    equityAccount: chain.first()?.equityAccount,
  }));
}

function verdictOf(counted: readonly Counted[], threshold: Threshold | undefined): Status {
  if (!threshold) return "undetermined";
  const isDecided = ({ decision }: Counted): boolean => decision !== "undetermined";
  const doubtful = counted.flatMap((one) => [one.undetermined, isDecided(one) ? 0n : one.paid]);
  const verdict = thresholdVerdict(addUp(counted.filter(isDecided)).paid, doubtful, threshold.amount);
  return verdict === "reportable" || verdict === "underThreshold" ? verdict : "undetermined";
}

function lineOf(books: Books, party: Party, payments: List<Payment>, frame: Frame): PayeeLine {
  const { start, leftAt, to, year, threshold } = frame;
  const { w9, yearToDate, leftBehind } = payeeOf(books, party);
  const all = countedOf(books, party, payments);
  const addEarlier = (before?: Day, amounts?: PaidEarlier): void => {
    if (!before || before > to || !amounts) return;
    all.push({ ...amounts, undetermined: 0n, decision: decisionOn(books, party, before) });
  };
  addEarlier(start, yearToDate);
  addEarlier(leftAt, leftBehind);
  const counted = all.filter(({ decision }) => decision !== "notReportable");
  const buckets = addUp(counted);
  const decisions = [decisionOn(books, party, to), ...counted.map(({ decision }) => decision)];
  const isExempt =
    decisions[0] === "notReportable" && Object.values(buckets).every((amount) => amount === 0n);
  const status = isExempt ? "notReportable" : verdictOf(counted, threshold);
  return {
    ...buckets,
    party,
    forms: FORMS_1099.filter((form) => decisions.includes(form)),
    notReportable: totalOf(addUp(all)) - totalOf(buckets),
    status,
    undecided: addUp(counted.filter(({ decision }) => decision === "undetermined")).paid,
    openPayments: counted.flatMap(({ entry, undetermined: amount, equityAccount }) =>
      entry && amount !== 0n ? [{ party, entry, amount, equityAccount }] : [],
    ),
    lacksW9: !w9 && (buckets.paid > 0n || buckets.undetermined > 0n),
    lacksYearToDate: start !== undefined && partsOf(start).year === year && !yearToDate,
    lacksLeftBehind: leftAt !== undefined && !leftBehind,
  };
}

export function lacksEarlierAmount({ lacksYearToDate, lacksLeftBehind }: PayeeLine): boolean {
  return lacksYearToDate || lacksLeftBehind;
}

/** The calendar year that holds `to`, through that day. */
export function worksheetOf(books: Books, to: Day): Worksheet {
  const { year } = partsOf(to);
  const from = dayOf(year, 1, 1);
  const isWanted = (party: Party): boolean =>
    isOnWorksheet(books, party) || party.roles.includes("contractor") || party.roles.includes("landlord");
  const began = startWithinYear(books);
  const start = began && began > from ? began : undefined;
  const left = predates(books, PAYMENTS_FROM_EQUITY) ? undefined : ownersPaymentsLeftAt(books);
  const leftAt = left && partsOf(left).year === year ? left : undefined;
  const frame = { year, threshold: thresholdOf(books, year), start, leftAt, to };
  const payments = paymentsInYear(books, to, isWanted);
  const byParty = List(payments).groupBy(({ party }) => party.id);
  const lines = partiesOf(books)
    .filter(isWanted)
    .map((party) => lineOf(books, party, byParty.get(party.id) ?? List(), frame));
  const listed = payments.filter(({ party }) => isOnWorksheet(books, party));
  return {
    ...frame,
    lines: lines.filter(({ party }) => isOnWorksheet(books, party)),
    unlisted: lines.filter((line) => !isOnWorksheet(books, line.party) && line.paid + line.undetermined > 0n),
    unresolved: listed.filter(({ isUnresolved }) => isUnresolved),
    lateReversals: listed.filter(({ original }) => partsOf(original.date).year !== year),
  };
}

export interface Open1099Items {
  readonly missingW9s: number;
  readonly undeterminedPayments: number;
  readonly missingDecisions: number;
  readonly missingYearToDate: number;
}

/** What stands in the way of the year's forms, for the close checklist and for Home. It never refuses. */
export function open1099Items(books: Books, to: Day): Open1099Items {
  const { lines, unlisted } = worksheetOf(books, to);
  return {
    missingW9s: lines.filter(({ lacksW9 }) => lacksW9).length,
    undeterminedPayments: lines.flatMap(({ openPayments }) => openPayments).length,
    missingDecisions: unlisted.length + lines.filter(({ undecided }) => undecided !== 0n).length,
    missingYearToDate: lines.filter(lacksEarlierAmount).length,
  };
}
