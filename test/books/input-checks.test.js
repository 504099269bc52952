import { describe, expect, test } from "vitest";
import { decideAsRecorded } from "../../src/books/decide";
import { auditWorkbook } from "../../src/journal/audit";
import { finish } from "../../src/values/progress";
import {
  account,
  booksAfter,
  codesOf,
  entry,
  journalAfter,
  STAMP,
  STARTED,
  workbookOf,
} from "../support/books";

const date = "2026-01-15";
const payroll = { do: "runPayroll", date, paidFrom: "1000", employees: [{ gross: "900", federal: "100" }] };
const payout = { do: "recordPayout", date, net: "95", fees: "5", depositTo: "1000" };
const remit = (federal) => ({ do: "remitPayroll", date, paidFrom: "1000", federal });
const receipt = { do: "attachReceipt", entry: 1, name: "Lease", link: "Binder 2" };
const vendor = { do: "addParty", name: "Mill", roles: ["vendor"] };
const bill = (id) => ({
  do: "bill",
  id,
  party: "Mill",
  date,
  due: date,
  ref: "77",
  lines: [{ account: "6000", amount: "40" }],
});
const reverse = (number) => ({ do: "reverse", entry: number, date });
const oddlyNamed = [account("2110", "941 deposits due", "liability"), entry(date, "6000", "2110", "100")];

// Each stands for books that were written before a check was tightened to refuse the last command.
describe.each([
  ["wages in an account of another name", [account("6100", "Crew", "expense")], payroll, "role-unassigned"],
  ["fees in an account of another name", [account("6999", "Sundries", "expense")], payout, "role-unassigned"],
  ["taxes paid out of an account of another name", oddlyNamed, remit("100"), "overpayment"],
  [
    "wages owed in an account named like a tax",
    [account("2130", "Medicare payable", "liability")],
    { ...payroll, paidFrom: "2130" },
    "control-account",
  ],
  ["a payroll run like the last", [payroll], payroll, "duplicate"],
  ["a payout like the last", [payout], payout, "duplicate"],
  ["a bill with an earlier one's number", [vendor, bill("B1")], bill("B2"), "duplicate"],
  [
    "a bill brought back beside its like",
    [vendor, bill("B1"), reverse(1), bill("B2")],
    reverse(2),
    "duplicate",
  ],
  ["a receipt like the last", [entry(date, "6000", "1000", "5"), receipt], receipt, "duplicate"],
])("%s", (_, earlier, command, code) => {
  test("is refused as new input", () => {
    expect(codesOf(booksAfter([...STARTED, ...earlier]), command)).toEqual([code]);
  });

  test.each([1, 2])("verifies once it is on record in format %i", (format) => {
    const journal = journalAfter([...STARTED, ...earlier, command], format);
    const audit = finish(auditWorkbook(workbookOf(journal)));
    expect(audit.problems).toBeUndefined();
    expect(audit.tip.checkpoint).toEqual(journal.tip.checkpoint);
  });
});

test.each([
  ["more taxes paid than are owed", oddlyNamed, remit("100.01"), "overpayment"],
  [
    "taxes paid from the account that owes them",
    [payroll],
    { ...remit("100"), paidFrom: "2110" },
    "control-account",
  ],
  ["two bills under one number of the books' own", [vendor, bill("B1")], bill("B1"), "duplicate"],
])("a law holds on replay too: %s", (_, earlier, command, code) => {
  const { refusals } = decideAsRecorded(booksAfter([...STARTED, ...earlier]), command, STAMP);
  expect(refusals.map((reason) => reason.code)).toEqual([code]);
});
