import { describe, expect, test } from "vitest";
import { moneyColumn, percentColumn, ReportBuilder, textColumn } from "../../src/reports/builder";
import { exactSpelling, plainRows } from "../../src/reports/plain";
import { formatQuotient, percentOf, quotientNumber, ratioOf } from "../../src/reports/quotient";
import { QUOTIENT_FORMATS } from "../../src/sheets/look";
import { FormatJudge } from "../../src/tasks/audit/looks/number-format";

describe("a quotient", () => {
  test.each([
    [percentOf(1n, 3n), "33.3%", 0.333333333333],
    [percentOf(1n, 2000n), "0.1%", 0.0005],
    [percentOf(-1n, 8n), "(12.5%)", -0.125],
    [percentOf(1n, -8n), "(12.5%)", -0.125],
    [percentOf(25n, 2n), "1,250.0%", 12.5],
    [ratioOf(5n, 4n), "1.25", 1.25],
    [ratioOf(-2n, 3n), "(0.67)", -0.666666666667],
    [ratioOf(5n, 0n), "n/m", "n/m"],
  ])("is rounded only as it is shown: %#", (quotient, text, number) => {
    expect([formatQuotient(quotient), quotientNumber(quotient)]).toEqual([text, number]);
  });

  test("in a column of percents is worked out for lines and totals alike", () => {
    const columns = [textColumn(""), moneyColumn("Actual"), moneyColumn("Budget"), percentColumn("%", 1, 2)];
    const report = new ReportBuilder(columns);
    report.heading("Spent");
    const rent = report.line(["Rent", { amount: 100n }, { amount: 400n }]);
    report.total("Total", [rent, report.line(["Fines", { amount: 100n }, { amount: 0n }])]);
    const percents = plainRows(report.finish("", ""), exactSpelling(2)).map((cells) => cells[3]);
    expect(percents).toEqual(["%", "", "0.250000", "n/m", "0.500000"]);
  });

  test.each([
    [QUOTIENT_FORMATS.percent, true],
    ["0.00%", true],
    ["0%", false],
    ["0.00", false],
    ["0.0%;0.0%", false],
    ['"42.0%"', false],
  ])("verifies under the number format %s: %s", (format, isFaithful) => {
    const content = { kind: "quotient", value: -0.42357, ourFormat: QUOTIENT_FORMATS.percent };
    expect(new FormatJudge("USD", 2).isFaithful(format, content)).toBe(isFaithful);
  });
});
