import { describe, expect, test } from "vitest";
import { lineKey, markOfKey } from "../../../src/subjects/bank/rules/line-key";

const MARK = { accountId: 12, date: "2026-01-15", amount: -275n, format: "ofx", payee: "09af" };

describe("a bank line's key", () => {
  test("holds the account, day, amount, format, payee and serial", () => {
    expect(lineKey(MARK, 3)).toBe("bank:12:2026-01-15:-275:ofx:09af:3");
  });

  test.each([
    ["a withdrawal in an OFX file", MARK, 1],
    ["the tenth like deposit in a table", { ...MARK, amount: 1000_00n, format: "table" }, 10],
  ])("reads back for %s", (_, mark, serial) => {
    expect(markOfKey(lineKey(mark, serial))).toEqual(mark);
  });

  test.each([
    "rent-january",
    "my bank:12:2026-01-15:-275:ofx:09af:3",
    "bank:12:2026-01-15:-275:ofx:09af:3 again",
    "bank:12:2026-02-30:-275:ofx:09af:3",
    "bank:12:2026-01-15:-2.75:ofx:09af:3",
    "bank:12:2026-01-15:-275:pdf:09af:3",
    "bank:12:2026-01-15:-275:ofx:09af",
  ])("is not %s", (key) => expect(markOfKey(key)).toBeUndefined());
});
