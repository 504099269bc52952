import * as v from "valibot";
import { apportion } from "../../../kernel/apportion";
import { sum } from "../../../kernel/balance";
import { employerTaxes, liabilitiesOf, netPay } from "../../../kernel/payroll";
import { toDecimal, type Money } from "../../../values/money";
import type { Books } from "../../../books/books";
import type { Role } from "../../../books/chart/role-list";
import { checkDefaultFits } from "../../../books/input-checks/role-defaults";
import { ensureRole, roleAccount } from "../../../books/chart/roles";
import { byTags, linesFor, tagsKey, type Share } from "../../../books/dimensions/shares";
import type { Line, NewEntry } from "../../../books/entries/model";
import { checkNotRepeated } from "../../../books/input-checks/repeats";
import * as field from "../../../books/fields";
import type { Dealing } from "../../../books/entries/dealing";
import { defineRule } from "../../../books/rule";
import { checkParty } from "../../parties/rules/checks";
import { findParty } from "../../parties/rules/lookup";
import { sharedAmount } from "../../parties/rules/money";
import {
  LIABILITIES,
  LIABILITY_ROLES,
  RUN_ORIGIN,
  type Liability,
  type Paycheck,
  type PayrollRun,
} from "./model";
import { givenPaychecks, readPaychecks } from "./paychecks";
import { checkPaidFrom, liabilityLines, remittanceEntry, type SharesOf } from "./remit";
import * as say from "./wording";

function liabilityOf(paychecks: readonly Paycheck[], liability: Liability): Money {
  return sum(paychecks.map((paycheck) => liabilitiesOf(paycheck)[liability]));
}

function rolesUsed(paychecks: readonly Paycheck[]): Role[] {
  const roles: Role[] = [];
  if (paychecks.some(({ account }) => account === undefined)) roles.push("salaries");
  if (paychecks.some((paycheck) => employerTaxes(paycheck) > 0n)) roles.push("payrollTax");
  const owed = LIABILITIES.filter((liability) => liabilityOf(paychecks, liability) > 0n);
  return [...roles, ...owed.map((liability) => LIABILITY_ROLES[liability])];
}

function sharesIn(paychecks: readonly Paycheck[], amountOf: (paycheck: Paycheck) => Money): Share[] {
  return byTags(paychecks.map((pay) => ({ dimensions: pay.dimensions, amount: amountOf(pay) })));
}

/** One debit for each account, project and set of tags. The employer's taxes follow the wages to theirs. */
function costLines(books: Books, paychecks: readonly Paycheck[]): Line[] {
  const lines = new Map<string, Line>();
  const charge = (account: string, { project, dimensions }: Paycheck, amount: Money): void => {
    const key = JSON.stringify([account, project, tagsKey({ dimensions })]);
    const debit = (lines.get(key)?.debit ?? 0n) + amount;
    if (amount > 0n) lines.set(key, { account, project, dimensions, debit, credit: 0n });
  };
  for (const pay of paychecks) charge(pay.account ?? roleAccount(books, "salaries"), pay, pay.gross);
  for (const pay of paychecks) charge(roleAccount(books, "payrollTax"), pay, employerTaxes(pay));
  return [...lines.values()];
}

/** -1 for an amount of zero that no line holds. */
function placesIn(books: Books, lines: readonly Line[], pay: Paycheck): PayrollRun["places"][number] {
  const placeOf = (account: string): number =>
    lines.findIndex(
      (line) => line.account === account && line.project === pay.project && tagsKey(line) === tagsKey(pay),
    );
  return {
    wages: placeOf(pay.account ?? roleAccount(books, "salaries")),
    taxes: placeOf(roleAccount(books, "payrollTax")),
  };
}

/** Each employee's share goes by net pay, which is exactly what they got when the run is paid from a bank. */
function employeesOf(books: Books, entry: NewEntry, paychecks: readonly Paycheck[]): Dealing {
  const paid = new Map<string, Money>();
  for (const paycheck of paychecks) {
    const { party } = paycheck;
    if (party !== undefined) paid.set(party, (paid.get(party) ?? 0n) + netPay(paycheck));
  }
  const names = [...paid.keys()];
  if (names.length <= 1) return { party: names[0] };
  if (sum([...paid.values()]) === 0n) return {};
  const whole = sharedAmount(
    books,
    entry,
    names.flatMap((name) => findParty(books, name) ?? []),
  );
  const parts = apportion(whole, [...paid.values()]);
  const parties = names.flatMap((party, index) => {
    const part = parts[index] ?? 0n;
    return part > 0n ? [{ party, amount: toDecimal(part, books.company.digits) }] : [];
  });
  return { parties };
}

/** The figures are the provider's: the books work out no tax. */
export const runPayroll = defineRule(
  "runPayroll",
  {
    date: field.day,
    periodEnd: v.optional(field.day),
    ref: field.optionalName,
    paidFrom: field.name,
    employees: givenPaychecks,
    remitted: field.flag,
    remittedTo: field.optionalName,
  },
  (books, { date, periodEnd, ref, paidFrom, employees, remitted, remittedTo }, ifNew) => {
    const { paychecks, refusals } = readPaychecks(books, employees, ifNew);
    const roles = rolesUsed(paychecks);
    refusals.push(
      ...checkPaidFrom(books, paidFrom, ifNew),
      ...ifNew(() => roles.flatMap((role) => checkDefaultFits(books, role))),
    );
    if (remittedTo !== undefined) refusals.push(...checkParty(books, remittedTo, "remittedTo"));
    if (refusals.length > 0) return refusals;

    const owed: SharesOf = (liability) => sharesIn(paychecks, (pay) => liabilitiesOf(pay)[liability]);
    const net = sum(paychecks.map(netPay));
    const lines = [
      ...costLines(books, paychecks),
      ...liabilityLines(books, -1n, owed),
      ...linesFor(paidFrom, -1n, sharesIn(paychecks, netPay)),
    ];
    const memo = say.runMemo(books, periodEnd);
    const unshared = { date, memo, lines, ref, origin: RUN_ORIGIN };
    const entry = { ...unshared, ...employeesOf(books, unshared, paychecks) };
    const repeats = ifNew(() => checkNotRepeated(books, entry, "payroll run"));
    if (repeats.length > 0) return repeats;

    // A provider draws the taxes apart from net pay, so each matches its own line of the bank's statement.
    const isRemitted = (remitted || remittedTo !== undefined) && LIABILITIES.flatMap(owed).length > 0;
    const payments = isRemitted
      ? [remittanceEntry(books, { date, ref, paidFrom, party: remittedTo }, owed)]
      : [];
    const gross = sum(paychecks.map((paycheck) => paycheck.gross));
    return {
      sentence: say.ran(books, { date, gross, net }),
      effects: [
        ...roles.flatMap((role) => ensureRole(books, role)),
        ...[entry, ...payments].map((made) => ({ entry: made })),
      ],
      apply(now, { entries: [run, remittance] }) {
        const payroll = now.payroll.set(run?.number ?? 0, {
          paychecks,
          places: paychecks.map((pay) => placesIn(books, lines, pay)),
          paidFrom,
          remittance: remittance?.number,
        });
        return { ...now, payroll };
      },
    };
  },
);
