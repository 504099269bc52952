import { expect, test } from "vitest";
import { holdersOf } from "../../../src/subjects/members/rules/model";
import { yearToDateOf } from "../../../src/subjects/members/queries";
import { faultsOf, messageOf, sentenceOf } from "../../support/books";
import { A, after, agree, B, HALVES } from "./example";

const ZEROS = { contributedCash: 0n, contributedProperty: 0n, distributions: 0n, netIncome: 0n };
const earlier = (amounts) => ({ do: "setMemberYearToDate", member: "a", ...amounts });

function amountsAfter(...commands) {
  const { members } = after(...commands);
  return holdersOf(members).map((holder) => yearToDateOf(members, holder));
}

test("a member's earlier amounts are recorded for them alone, and net income may be a loss", () => {
  const command = earlier({
    contributedCash: "250",
    contributedProperty: "70",
    distributions: "100",
    netIncome: "-30",
    guaranteedPayments: "45",
  });
  expect(sentenceOf(HALVES, command)).toBe("Recorded A's amounts for the year before these books began");
  expect(amountsAfter(command)).toEqual([
    {
      contributedCash: 250_00n,
      contributedProperty: 70_00n,
      distributions: 100_00n,
      netIncome: -30_00n,
      guaranteedPayments: 45_00n,
    },
    undefined,
  ]);
});

test("giving them again replaces them all", () => {
  expect(amountsAfter(earlier({ contributedCash: "250", guaranteedPayments: "45" }), earlier())[0]).toEqual(
    ZEROS,
  );
});

test("they outlast a corrected name and a new capital account", () => {
  const ann = { ...A, name: "Ann" };
  const commands = [
    earlier({ distributions: "1" }),
    agree([ann, B]),
    agree([{ ...ann, capital: "3002" }, B], "2026-07-01"),
  ];
  expect(amountsAfter(...commands)[0].distributions).toBe(1_00n);
  expect(amountsAfter(...commands, earlier({ member: "Ann", distributions: "2" }))[0].distributions).toBe(
    2_00n,
  );
});

test.each(["contributedCash", "contributedProperty", "distributions", "guaranteedPayments"])(
  "%s can't be negative",
  (field) => {
    expect(faultsOf(HALVES, earlier({ [field]: "-1" }))).toEqual([`amount-not-positive at ${field}`]);
  },
);

test("net income is in whole cents", () => {
  expect(faultsOf(HALVES, earlier({ netIncome: "0.001" }))).toEqual(["amount-too-fine at netIncome"]);
});

test("only a member has them", () => {
  expect(faultsOf(HALVES, earlier({ member: "Zed" }))).toEqual(["unknown-member at member"]);
  expect(messageOf(HALVES, earlier({ member: "Zed" }))).toMatch(/Zed isn't a member.*under Members/);
});
