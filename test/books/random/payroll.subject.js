import { expect } from "vitest";
import { netDebitOf } from "../../../src/books/ledger/queries";
import { net } from "../../../src/kernel/entry";
import { runReport } from "../../../src/reports/catalog";
import { someTags } from "./core.subject";

const WITHHELD = ["federal", "socialSecurity", "medicare", "state", "other"];
const EMPLOYERS = ["employerSocialSecurity", "employerMedicare", "employerOther"];

/** Some of the names, each with a small amount in whole units. */
function someAmounts(dice, names, most) {
  return Object.fromEntries(
    names.filter(() => dice.chance(55)).map((name) => [name, String(dice.between(1, most))]),
  );
}

const totalOf = (amounts) => Object.values(amounts).reduce((total, amount) => total + Number(amount), 0);

function paycheck(books, dice, isNamed) {
  const [gross, withheld] = [dice.between(900, 5000), someAmounts(dice, WITHHELD, 150)];
  return {
    gross: String(gross),
    ...withheld,
    ...someAmounts(dice, EMPLOYERS, 150),
    net: dice.maybe(30, String(gross - totalOf(withheld))),
    party: isNamed ? dice.party(books) : undefined,
    account: dice.maybe(20, dice.account(books, "expense")),
    project: dice.maybe(20, dice.project(books)),
    dimensions: dice.maybe(50, someTags(books, dice)),
  };
}

function paychecks(books, dice) {
  const areNamed = dice.chance(40);
  return Array.from({ length: dice.between(1, 3) }, () => paycheck(books, dice, areNamed));
}

function payout(books, dice) {
  const amounts = {
    net: String(dice.between(1, 5000)),
    ...someAmounts(dice, ["fees", "refunds", "tax", "held"], 90),
  };
  const { tax = "0", ...others } = amounts;
  return {
    date: dice.day(books),
    depositTo: "1000",
    ...amounts,
    gross: dice.maybe(30, String(totalOf(others) - Number(tax))),
    revenueAccount: dice.maybe(50, dice.account(books, "revenue")),
    refundAccount: dice.maybe(30, dice.account(books, "revenue")),
    feeAccount: dice.maybe(30, dice.account(books, "expense")),
    taxAccount: "2500",
    heldAccount: "Held",
    party: dice.maybe(30, dice.party(books)),
    ref: dice.maybe(30, dice.text()),
    project: dice.maybe(30, dice.project(books)),
    dimensions: dice.maybe(50, someTags(books, dice)),
  };
}

export const setUp = [{ do: "addAccount", code: "Held", name: "Held by the platform", type: "asset" }];

export const commands = {
  runPayroll: [
    1.5,
    (books, dice) => ({
      date: dice.day(books),
      paidFrom: dice.chance(80) ? "1000" : dice.account(books),
      ref: dice.maybe(30, dice.text()),
      employees: paychecks(books, dice),
      periodEnd: dice.maybe(30, dice.day(books)),
      remittedTo: dice.maybe(15, dice.party(books)),
      remitted: dice.chance(30),
    }),
  ],
  remitPayroll: [
    1,
    (books, dice) => ({
      date: dice.day(books),
      paidFrom: "1000",
      ...someAmounts(dice, WITHHELD, 9),
      dimensions: dice.maybe(30, someTags(books, dice)),
      party: dice.maybe(30, dice.party(books)),
      ref: dice.maybe(30, dice.text()),
    }),
  ],
  recordPayout: [1, payout],
};

/** The registers agree with the entries that they stand for, reversals included, and tax lines foot. */
export function check(books) {
  if (!books.span) return;
  const period = { from: books.span.first, to: books.span.last };
  const linesFrom = (origin) =>
    books.entries.toArray().flatMap((entry) => (entry.origin === origin ? entry.lines : []));
  const deposited = net(linesFrom("payout").filter(({ account }) => account === "1000"));
  expect(runReport(books, { name: "payouts", ...period }).figures.get("net")).toBe(deposited);
  const federal = books.roles.get("federalWithholding");
  if (federal) {
    expect(runReport(books, { name: "payroll", ...period }).figures.get("owed.federal")).toBe(
      -netDebitOf(books, federal),
    );
  }
  expect(() => runReport(books, { name: "tax-lines", of: "1065", ...period })).not.toThrow();
}
