import { describe, expect, test } from "vitest";
import { acceptedOf, choiceOf } from "../../../../src/interchange/bank/matching/choices";
import { reasonInWords } from "../../../../src/interchange/bank/matching/match";
import { lineKey } from "../../../../src/subjects/bank/rules/line-key";
import { payeeDigest } from "../../../../src/interchange/bank/payee";
import { invoice, OWING, paid, proposals, received, statementOf, surveyAfter } from "./example";

const party = (name, role = "customer") => ({ do: "addParty", name, roles: [role] });
const [ACME, WEST] = ["Acme Corp", "Acme Corporation West"];
const BOTH = [...OWING, party(ACME), party(WEST)];
const FROM_WEST = ["01-12", "ACH ACME CORPORATION WEST", "2000"];

const outcome = (...asked) =>
  proposals(...asked)
    .map((text) => text.split(": ")[1])
    .join();

describe("a line that pays the amount of one customer's invoice", () => {
  const outcomeOf = (description, own, other, role) =>
    outcome(
      [...OWING, party(own), party(other, role), invoice("INV-1001", "2000", own)],
      [["01-12", description, "2000"]],
    );

  test.each([
    ["ACH ACME CORPORATION WEST", ACME, WEST],
    ["ACME CORP WEST", ACME, WEST],
    ["ACME INC", "Acme LLC", "Acme Inc"],
    ["ZELLE FROM JOHN SMITHSON", "John Smith", "John Smithson"],
    ["OAK FARMS", "Oak Farms West", "Oak Farms"],
    ["OAK FARMS", "Oak Farms West", "Oak Farms East Coast"],
    ["OAK FARMS 14", "Oak Farms 12", "Oak Farms 14"],
    ["OAK FARMS PARK AVENUE", "Park Avenue", "Oak Farms"],
    ["OAK FARMS INV-1001", ACME, "Oak Farms"],
  ])("isn't ticked as %s for %s beside %s", (...names) => {
    expect(outcomeOf(...names)).toBe("unticked, otherParty");
  });

  test.each([
    ["ACH ACME CORPORATION WEST", WEST, ACME, "payee"],
    ["ACH ACME CORPORATION", ACME, WEST, "payee"],
    ["ACME CORP", ACME, "Acme Corp.", "payee"],
    ["OAK FARMS PARK AVENUE", "Oak Farms", "Park Avenue", "payee"],
    ["STRIPE INV-1001", ACME, "Stripe", "reference", "platform"],
  ])("is ticked as %s for %s beside %s", (description, own, other, reason, role) => {
    expect(outcomeOf(description, own, other, role)).toBe(`ticked, ${reason}`);
  });

  test("says whom it names, before and after the user ticks it", () => {
    const survey = surveyAfter([...BOTH, invoice("1", "2000", ACME)], statementOf(FROM_WEST));
    const [match] = survey.proposed;
    const [ticked] = acceptedOf(survey, { chosen: [choiceOf(match)] }).byLine.values();
    const words = "The description may mean Acme Corporation West instead";
    expect([match, ticked].map(reasonInWords)).toEqual([words, words]);
  });
});

describe("a line that names another party better", () => {
  test("goes to that party's invoice or entry, though the other's comes first", () => {
    const invoices = [invoice("1", "2000", ACME), invoice("2", "2000", WEST)];
    expect(proposals([...BOTH, ...invoices], [FROM_WEST])).toEqual(["0 to document 2: ticked, payee"]);
    const entries = [
      received("01-12", "Fees", "2000", { party: ACME }),
      received("01-09", "Fees", "2000", { party: WEST }),
    ];
    expect(proposals([...BOTH, ...entries], [FROM_WEST])).toEqual(["0 to 2.1: ticked, payee"]);
  });

  const half = received("01-10", "Fees", "1000", { party: ACME });
  const halves = ["01-11", "01-12"].map((day) => [day, FROM_WEST[1], "1000"]);
  test.each([
    ["an entry", [received("01-10", "Fees", "2000", { party: ACME })], [FROM_WEST]],
    ["an entry whose memo names the party", [received("01-10", "Acme Corp", "2000")], [FROM_WEST]],
    ["several entries", [half, half], [FROM_WEST]],
    ["an entry, with another line", [received("01-10", "Fees", "2000", { party: ACME })], halves],
    ["several invoices", [invoice("1", "1500", ACME), invoice("2", "500", ACME)], [FROM_WEST]],
    ["an invoice, with another line", [invoice("1", "2000", ACME)], halves],
    ["part of an invoice", [invoice("1", "3000", ACME)], [FROM_WEST]],
    [
      "a check",
      [paid("01-02", "Refund", "50", { party: ACME, ref: "1003" })],
      [["05-01", "CHECK ACME CORPORATION WEST", "-50", { check: "1003" }]],
    ],
  ])("isn't ticked for %s", (_, commands, lines) => {
    expect(outcome([...BOTH, ...commands], lines)).toBe("unticked, otherParty");
  });

  test.each(["table", "ofx"])("isn't taken for a line of an earlier %s file", (format) => {
    const memo = "ACH ACME CORP";
    const mark = { accountId: 1, date: "2026-01-12", amount: 2000_00n, format, payee: payeeDigest(memo) };
    const earlier = received("01-12", memo, "2000", { key: lineKey(mark, 1) });
    const { proposed } = surveyAfter([...BOTH, earlier], statementOf(FROM_WEST));
    expect(proposed).toMatchObject([{ kind: "repeat", reason: "otherParty" }]);
  });
});
