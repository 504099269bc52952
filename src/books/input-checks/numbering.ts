import type { Account, AccountType, Chart } from "../chart/model";

/** Any other start, such as "Payroll:", may hold accounts of several types. */
const CLASS_IN_PATH = /^(assets?|liabilit(y|ies)|equity|income|revenues?|expenses?):/i;

/** What the accounts of one class share: "1…4" for the four-digit codes that start with 1, or "Assets:". */
export function seriesOf(code: string): string | undefined {
  const digits = /^\d+/.exec(code)?.[0];
  if (digits)
    return digits.length >= 3 || /^\d[.-]\d/.test(code) ? `${digits.charAt(0)}…${digits.length}` : undefined;
  return CLASS_IN_PATH.exec(code)?.[0];
}

/** The accounts of one type in one series. */
interface Tally {
  readonly series: string | undefined;
  readonly type: AccountType;
  readonly count: number;
  /** The one that was added first. */
  readonly first: Account;
}

/** How a chart is numbered, in a few tallies however many accounts it has. */
export type Numbering = readonly Tally[];

function counting(numbering: Numbering, account: Account): Numbering {
  const { type } = account;
  const series = seriesOf(account.code);
  const at = numbering.findIndex((tally) => tally.series === series && tally.type === type);
  const { count, first } = numbering[at] ?? { count: 0, first: account };
  const tally = { series, type, count: count + 1, first: first.id < account.id ? first : account };
  return at < 0 ? [...numbering, tally] : numbering.with(at, tally);
}

const known = new WeakMap<Chart, Numbering>();

export function numberingOf(chart: Chart): Numbering {
  return known.get(chart) ?? chart.reduce<Numbering>(counting, []);
}

/** The numbering that an added account met. It is carried on to the new chart, so a run of additions reads none twice. */
export function numberingBefore(added: Account, before: Chart, after: Chart): Numbering {
  const numbering = numberingOf(before);
  known.set(before, numbering).set(after, counting(numbering, added));
  return numbering;
}
