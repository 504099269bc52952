import * as v from "valibot";
import { netPay, withheld } from "../../../kernel/payroll";
import type { Money } from "../../../values/money";
import { moneyOf, type Books } from "../../../books/books";
import { checkPostable } from "../../../books/chart/checks";
import { dimensionsField } from "../../../books/dimensions/field";
import { checkChosen } from "../../../books/dimensions/inherited";
import { currentTags } from "../../../books/dimensions/lookup";
import { AmountReader } from "../../../books/entries/amounts";
import * as field from "../../../books/fields";
import { checkParty } from "../../parties/rules/checks";
import { findParty } from "../../parties/rules/lookup";
import { unknownProject } from "../../projects/rules/commands";
import { refusal, type Refusal } from "../../../books/refusal";
import type { IfNew } from "../../../books/rule";
import type { Paycheck } from "./model";
import { liabilityFields, optionalAmount } from "./remit";

const givenPaycheck = v.strictObject({
  party: field.optionalName,
  gross: field.decimal,
  ...liabilityFields,
  employerSocialSecurity: optionalAmount,
  employerMedicare: optionalAmount,
  employerOther: optionalAmount,
  /** The provider's own net pay, to catch a figure that was mistyped. */
  net: optionalAmount,
  account: field.optionalName,
  project: field.optionalName,
  dimensions: dimensionsField,
});
type GivenPaycheck = v.InferOutput<typeof givenPaycheck>;

export const givenPaychecks = v.pipe(
  v.array(givenPaycheck),
  v.nonEmpty("is empty. Enter an employee's pay, or the run's totals."),
  v.maxLength(100, "can list at most 100. Split the run, or enter its totals."),
);

function checkNet(books: Books, paycheck: Paycheck, net: Money | undefined, at: string): Refusal[] {
  const left = netPay(paycheck);
  if (left < 0n) {
    const message = `Withholdings of ${moneyOf(books, withheld(paycheck))} exceed gross pay by ${moneyOf(books, -left)}. Check them against the provider's report.`;
    return [refusal("withholdings-exceed-gross", message, `${at}.gross`)];
  }
  if (net === undefined || net === left) return [];
  const message = `Gross pay less withholdings is ${moneyOf(books, left)}, not ${moneyOf(books, net)}. Check each figure against the provider's report.`;
  return [refusal("net-differs", message, `${at}.net`)];
}

function readPaycheck(
  books: Books,
  given: GivenPaycheck,
  at: string,
  ifNew: IfNew,
): { paycheck: Paycheck; refusals: Refusal[] } {
  const amounts = new AmountReader(books);
  const read = (name: Exclude<keyof GivenPaycheck, "dimensions">): Money =>
    amounts.zeroOrMore(given[name] ?? "0", `${at}.${name}`);
  const { party, account, project, dimensions } = given;
  const paycheck: Paycheck = {
    party: party && (findParty(books, party)?.name ?? party),
    account,
    project,
    dimensions: currentTags(books, dimensions),
    gross: amounts.positive(given.gross, `${at}.gross`),
    federal: read("federal"),
    socialSecurity: read("socialSecurity"),
    medicare: read("medicare"),
    state: read("state"),
    other: read("other"),
    employerSocialSecurity: read("employerSocialSecurity"),
    employerMedicare: read("employerMedicare"),
    employerOther: read("employerOther"),
  };
  const net = given.net === undefined ? undefined : read("net");
  const refusals = [
    ...(party === undefined ? [] : checkParty(books, party, `${at}.party`)),
    ...(account === undefined ? [] : checkPostable(books.chart, account, `${at}.account`, "expense")),
    ...(project === undefined || books.projects.has(project)
      ? []
      : [unknownProject(project, `${at}.project`)]),
    ...checkChosen(books, dimensions, `${at}.dimensions`, ifNew),
    ...(amounts.refusals.length > 0 ? amounts.refusals : checkNet(books, paycheck, net, at)),
  ];
  return { paycheck, refusals };
}

/** The run's money is shared among its parties, so it can't name only some of those it paid. */
function checkAllNamed(paychecks: readonly Paycheck[]): Refusal[] {
  const unnamed = paychecks.findIndex(({ party }) => party === undefined);
  if (unnamed < 0 || paychecks.every(({ party }) => party === undefined)) return [];
  const message = "Name every employee in the run, or none of them.";
  return [refusal("bad-field", message, `employees.${unnamed}.party`)];
}

export function readPaychecks(
  books: Books,
  employees: readonly GivenPaycheck[],
  ifNew: IfNew,
): { paychecks: Paycheck[]; refusals: Refusal[] } {
  const read = employees.map((given, index) => readPaycheck(books, given, `employees.${index}`, ifNew));
  const paychecks = read.map(({ paycheck }) => paycheck);
  return { paychecks, refusals: [...read.flatMap(({ refusals }) => refusals), ...checkAllNamed(paychecks)] };
}
