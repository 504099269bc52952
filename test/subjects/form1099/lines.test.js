import { describe, expect, test } from "vitest";
import { open1099Items, STATUS_NAMES, worksheetOf } from "../../../src/subjects/form1099/worksheet";
import { entry } from "../../support/books";
import { compound } from "../../support/members";
import {
  after,
  BOOKS,
  decision,
  MASON,
  masonsLine,
  opening,
  paid,
  paidEarlier,
  recordW9,
  reverse,
} from "./example";

const YEAR_END = "2026-12-31";
const paidFrom = (code, amount, more) => entry("2026-03-01", "6000", code, amount, { ...MASON, ...more });
const party = (name, role) => ({ do: "addParty", name, roles: [role] });
const namesOf = (lines) => lines.map((line) => line.party.name);
const numbersOf = (payments) => payments.map((payment) => payment.entry.number);

describe("a payee's line", () => {
  test("counts the calendar year through the day asked for", () => {
    const books = after(
      paid("2025-12-31", "1"),
      paid("2026-01-01", "20"),
      paid("2026-06-30", "300"),
      paid("2026-07-01", "4000"),
    );
    expect(masonsLine(books, "2026-06-30").paid).toBe(320_00n);
  });

  test("leaves card payments out of the threshold", () => {
    expect(
      masonsLine(after(paidFrom("1000", "1500"), paidFrom("2050", "5000"), paidFrom("2500", "499.99"))),
    ).toMatchObject({
      paid: 1_500_00n,
      card: 5_000_00n,
      undetermined: 499_99n,
      notReportable: 0n,
      undecided: 0n,
      status: "underThreshold",
    });
  });

  test("is undetermined in a year whose threshold isn't known", () => {
    expect(masonsLine(after(paid("2028-03-01", "9000")), "2028-12-31").status).toBe("undetermined");
  });

  test.each([
    ["2000", "900", "reportable"],
    ["1100", "900", "undetermined"],
    ["1099.99", "900", "underThreshold"],
  ])("with %s decided and %s awaiting a decision is %s", (decided, awaiting, status) => {
    const books = after(
      paid("2026-03-01", decided),
      decision("2026-07-01", "undetermined"),
      paid("2026-08-01", awaiting),
    );
    expect(masonsLine(books)).toMatchObject({ status, undecided: 900_00n });
  });

  test("sets exempt payments apart, and keeps the status of the rest", () => {
    const books = after(
      paid("2026-03-01", "500"),
      decision("2026-07-01", "notReportable"),
      paid("2026-08-01", "3000"),
    );
    expect(masonsLine(books)).toMatchObject({
      paid: 500_00n,
      notReportable: 3_000_00n,
      status: "underThreshold",
      forms: ["NEC"],
    });
  });

  test("with no payments is under the threshold, unless the payee is exempt", () => {
    expect(masonsLine(BOOKS)).toMatchObject({ status: "underThreshold", forms: ["NEC"] });
    expect(masonsLine(after(decision("2026-07-01", "notReportable")))).toMatchObject({
      status: "notReportable",
      forms: [],
    });
  });

  test("names each form that applied to a payment or applies now", () => {
    expect(masonsLine(after(paid("2026-03-01", "5"), decision("2026-07-01", "MISC"))).forms).toEqual([
      "NEC",
      "MISC",
    ]);
  });

  test("cancels a reversal under its original's decision", () => {
    const books = after(
      paid("2026-03-01", "500"),
      decision("2026-07-01", "notReportable"),
      reverse(1, "2026-08-01"),
    );
    expect(masonsLine(books)).toMatchObject({ paid: 0n, notReportable: 0n, status: "notReportable" });
  });

  test("lists the undetermined payments that still stand", () => {
    const books = after(
      paidFrom("1000", "1"),
      paidFrom("2500", "20"),
      paidFrom("2500", "300"),
      reverse(2, "2026-04-01"),
    );
    expect(masonsLine(books).openPayments).toMatchObject([
      { party: { name: "Mason" }, entry: { number: 3 }, amount: 300_00n },
    ]);
  });

  test.each([
    ["a check", true, [paidFrom("1000", "1")]],
    ["an undetermined payment", true, [paidFrom("2500", "1")]],
    ["only a card payment", false, [paidFrom("2050", "1")]],
    ["a check and a W-9", false, [paidFrom("1000", "1"), recordW9()]],
  ])("after %s, lacks a W-9: %s", (_, lacksW9, commands) => {
    expect(masonsLine(after(...commands)).lacksW9).toBe(lacksW9);
  });

  test("has its status in words", () => {
    expect(STATUS_NAMES).toEqual({
      reportable: "Reportable",
      underThreshold: "Under the threshold",
      notReportable: "Not reportable",
      undetermined: "Undetermined",
    });
  });
});

describe("in books that begin on June 30", () => {
  const begun = (...commands) => after(opening("2026-06-30"), ...commands);

  test("the earlier amounts count from that day, in that year only", () => {
    const books = begun(paidEarlier({ card: "45" }));
    expect(masonsLine(books, "2026-06-30")).toMatchObject({
      paid: 1_300_00n,
      card: 45_00n,
      openPayments: [],
    });
    expect(masonsLine(books, "2026-06-29")).toMatchObject({ paid: 0n, card: 0n });
    expect(worksheetOf(books, YEAR_END).start).toBe("2026-06-30");
    expect(worksheetOf(books, "2027-01-01").start).toBeUndefined();
  });

  test("the earlier amounts take that day's decision", () => {
    const books = begun(
      paidEarlier({ card: "45" }),
      decision("2026-06-30", "notReportable"),
      decision("2026-07-01", "NEC"),
    );
    expect(masonsLine(books)).toMatchObject({ paid: 0n, notReportable: 1_345_00n });
  });

  test("each payee without earlier amounts is counted, in that year only", () => {
    const books = begun(
      party("Roofer", "contractor"),
      { ...decision("2026-01-01", "NEC"), party: "Roofer" },
      paidEarlier(),
    );
    const missing = ["2025", "2026", "2027"].map(
      (year) => open1099Items(books, `${year}-12-31`).missingYearToDate,
    );
    expect(missing).toEqual([0, 2, 0]);
  });
});

describe("the worksheet", () => {
  test("lists every party with a form or a decision, and points out paid contractors and landlords with neither", () => {
    const books = after(
      ...[party("Attorney", "vendor"), party("Grocer", "vendor"), party("Owner", "landlord")],
      ...["Idle", "Roofer", "Tiler"].map((name) => party(name, "contractor")),
      { ...decision("2027-01-01", "MISC"), party: "Attorney" },
      ...["Attorney", "Grocer", "Owner", "Mason"].map((name) => paidFrom("1000", "5", { party: name })),
      paidFrom("2500", "5", { party: "Roofer" }),
      paidFrom("2050", "5", { party: "Tiler" }),
    );
    const { lines, unlisted } = worksheetOf(books, YEAR_END);
    expect(namesOf(lines)).toEqual(["Attorney", "Mason", "Painter"]);
    expect(namesOf(unlisted)).toEqual(["Owner", "Roofer"]);
    expect(open1099Items(books, YEAR_END)).toEqual({
      missingW9s: 2,
      undeterminedPayments: 0,
      missingDecisions: 3,
      missingYearToDate: 0,
    });
  });

  test("counts all of an entry whose shares a change to the chart left short, and points it out", () => {
    const parties = [
      { ...MASON, amount: "70" },
      { party: "Roofer", amount: "30" },
    ];
    const books = after(
      party("Roofer", "contractor"),
      compound("2026-03-01", { 6000: 100, 1000: -60, 2050: -40 }, { parties }),
      paid("2026-04-01", "5"),
      { do: "updateAccount", code: "2050", card: false },
    );
    expect(masonsLine(books).paid).toBe(65_00n);
    expect(numbersOf(worksheetOf(books, YEAR_END).unresolved)).toEqual([1]);
  });

  test.each([
    ["2025-12-31", [2]],
    ["2026-01-01", []],
    ["2026-12-31", []],
    ["2027-01-01", [2]],
  ])("points out a reversal of a payment of %s only if it crosses a year end", (day, numbers) => {
    const books = after(paid(day, "500"), reverse(1, "2026-02-01"));
    expect(numbersOf(worksheetOf(books, "2026-06-30").lateReversals)).toEqual(numbers);
  });
});
