import fc from "fast-check";
import { expect, test } from "vitest";
import { moneyFormat } from "../../../src/sheets/look";
import { FormatJudge } from "../../../src/tasks/audit/looks/number-format";
import { toSerial } from "../../../src/values/day";

const number = (value) => ({ kind: "number", value });
const MARCH_5 = { kind: "date", value: toSerial("2026-03-05", 1900) };

test.each([
  ["USD", "#,##0.00_);\\(#,##0.00\\);\\–_)", number(-12.5), true],
  ["USD", "#,##0.00;#,##0.00-", number(-12.5), true],
  ["USD", "0.00;-0.00;", number(0), true],
  ["USD", "#,##0", number(1200), true],
  ["USD", '#,##0.00 "USD"', number(5), true],
  ["EUR", "#,##0.00\\ [$€-407]", number(1234.5), true],
  ["CAD", "$#,##0.00", number(5), true],
  ["USD", "#,##0.00;[Red]#,##0.00", number(-12.5), false],
  ["USD", '0.00;-0.00;"5.00"', number(0), false],
  ["USD", "0.00%", number(0.05), false],
  ["USD", '0.00"K"', number(5), false],
  ["USD", '0","00.00', number(1234), false],
  ["USD", "0.00E+00", number(1230), false],
  ["USD", "General", number(1234567890.12), false],
  ["USD", '0.00"', number(5), false],
  ["USD", `0.00${"_W".repeat(30)}`, number(5), false],
  ["USD", "dd/mm/yyyy", MARCH_5, true],
  ["USD", "dddd, mmmm d, yyyy", MARCH_5, true],
  ["USD", "yyyy-dd-mm", MARCH_5, false],
  ["USD", "mmm-yy", MARCH_5, false],
  ["USD", "General", MARCH_5, false],
  ["USD", '@" (restated)"', { kind: "text", value: "Sales" }, false],
])("in %s, the format %s shows %j rightly: %s", (currency, format, content, isFaithful) => {
  expect(new FormatJudge(currency, 2).isFaithful(format, content)).toBe(isFaithful);
});

test("our own format shows every amount that a cell can hold, whatever the currency's decimals", () => {
  const amounts = fc.integer({ min: -(10 ** 15) + 1, max: 10 ** 15 - 1 });
  fc.assert(
    fc.property(fc.constantFrom(0, 2, 3, 4), amounts, (digits, units) => {
      // A condition keeps the format from being trusted on samples, so the amount itself is shown.
      const format = `[>0]${moneyFormat(digits).replace(";", ";[<0]")}`;
      expect(new FormatJudge("USD", digits).isFaithful(format, number(units / 10 ** digits))).toBe(true);
    }),
    { seed: 13 },
  );
});
