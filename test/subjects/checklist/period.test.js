import { describe, expect, test } from "vitest";
import {
  hasPriorPeriod,
  periodEnd,
  periodEnds,
  periodName,
  periodStart,
} from "../../../src/subjects/checklist/rules/period";
import { entry, faultsOf, messageOf } from "../../support/books";
import { after, BASE, FEB, JAN, MAR, sign, tick, yearFrom } from "./example";

describe("a checklist's period", () => {
  test.each([
    ["01-01", "2026-02-11", "2026-02-01", FEB, "February 2026"],
    ["01-01", "2026-12-31", "2026-12-01", "2026-12-31", "December 2026"],
    ["04-06", "2026-04-05", "2026-04-01", "2026-04-05", "April 1 to 5, 2026"],
    ["04-06", "2026-04-06", "2026-04-06", "2026-04-30", "April 6 to 30, 2026"],
    ["04-06", "9999-07-10", "9999-07-01", "9999-07-31", "July 9999"],
  ])("in a year from %s, %s is in the one from %s to %s", (yearStart, day, start, end, name) => {
    const { company } = yearFrom(yearStart);
    expect([periodStart(company, day), periodEnd(company, day), periodName(company, end)]).toEqual([
      start,
      end,
      name,
    ]);
  });

  test.each([
    ["2026-03-10", "2026-05-01", [MAR, "2026-04-05", "2026-04-30", "2026-05-31"]],
    ["2026-01-10", FEB, [JAN, FEB]],
    [JAN, JAN, [JAN]],
    ["2026-02-02", "2026-02-01", []],
    ["9999-12-01", "9999-12-31", ["9999-12-31"]],
  ])("those from %s to %s are listed by their last days", (first, last, ends) => {
    expect(periodEnds(yearFrom("04-06").company, first, last)).toEqual(ends);
  });

  test("has one before it only when the books began earlier", () => {
    expect([JAN, FEB].map((end) => hasPriorPeriod(BASE, end))).toEqual([false, true]);
    expect(hasPriorPeriod(after(entry("2026-01-01", "6000", "1000", "1")), JAN)).toBe(false);
    expect(hasPriorPeriod(yearFrom("01-01"), FEB)).toBe(false);
  });

  test.each([
    tick(FEB),
    { do: "untickChecklistItem", id: "a" },
    { do: "explain", account: "6000", about: "side", text: "Refund" },
    sign("preparer"),
    { do: "withdrawSignOff", role: "preparer", reason: "Wrong month" },
  ])("must be given by its last day in $do", (command) => {
    const early = { ...command, through: "2026-02-27" };
    expect(faultsOf(BASE, early)).toEqual(["not-period-end at through"]);
    expect(messageOf(BASE, early)).toContain("Use February 28, 2026");
  });
});
