import fc from "fast-check";
import { afterEach, describe, expect, test, vi } from "vitest";
import { isSound } from "../../../src/interchange/bank/statement";
import { isDay } from "../../../src/values/day";
import { UnreadableFile } from "../../../src/values/unreadable";
import { BANKS, ofx, readingOf } from "./files";

const EXPECTED = ["2026-01-02 -275 Metro", "2026-01-05 120000 Acme"];

function linesOf(text, options) {
  const reading = readingOf(text, options);
  expect(reading.questions).toEqual([]);
  expect(reading.findings.filter(({ severity }) => severity !== "notice")).toEqual([]);
  return reading.statements[0].lines
    .map(({ date, amount, description }) => `${date} ${amount} ${description}`)
    .sort();
}
const messagesOf = (text) =>
  readingOf(text).findings.map(({ message, place }) => `${place ? place.row + 1 : ""} ${message}`);

afterEach(() => vi.unstubAllEnvs());

test.each(Object.entries(BANKS))("%s reads with no question", (bank, text) => {
  expect(linesOf(text, { isCard: bank.endsWith("card") })).toEqual(EXPECTED);
});

describe("a table", () => {
  const BARE = "Date,Description,Amount\n01/02/2026,Metro,2.75\n01/05/2026,Acme,-1200.00";

  test("of an unknown card asks about its dates and its signs, and not again once they are remembered", () => {
    const asked = (chosen) => readingOf(BARE, { isCard: true, chosen }).questions.map(({ choice }) => choice);
    expect([asked({}), asked({ dayOrder: "mdy" })]).toEqual([["dayOrder"], ["outflows"]]);
    const { layout } = readingOf(BARE, { isCard: true, chosen: { dayOrder: "mdy", outflows: "positive" } });
    expect(linesOf(BARE, { isCard: true, remembered: layout })).toEqual(EXPECTED);
    expect(linesOf(BANKS["Chase card"], { isCard: true, remembered: layout })).toEqual(EXPECTED);
  });

  test("with another column isn't read by the remembered layout", () => {
    const { layout } = readingOf("Date,Description,Amount\n2026-01-02,Metro,-2.75");
    expect(linesOf(BANKS["a side column"], { remembered: layout })).toEqual(EXPECTED);
  });

  test("is read by the columns that the user chooses, by heading or by letter", () => {
    const text = "2026-01-02,Metro,2.75,\n2026-01-05,Acme,,1200.00";
    expect(messagesOf(text)).toEqual([
      " No heading says which column holds the amount, or money in and money out. Choose the columns.",
    ]);
    const columns = { moneyOut: "Column C", moneyIn: "d" };
    expect(linesOf(text, { chosen: { columns } })).toEqual(EXPECTED);
  });

  test("gives its closing balance, and warns when a row is missing", () => {
    expect(readingOf(BANKS.Wise).statements[0].closing).toEqual({ date: "2026-01-05", netDebit: 1297_25n });
    expect(messagesOf(BANKS.Wise.replace("1297.25", "1290.00"))[0]).toMatch(
      /running balance is 1,290.00, but its lines give 1,297.25/,
    );
  });

  test("finds a check's number in its column or its description", () => {
    const text =
      "Date,Description,Amount,Check No.\n2026-01-02,Paid,-5,0042\n2026-01-03,CHECK 43,-6,\n2026-01-04,CHECKCARD 0104,-7,0";
    expect(readingOf(text).statements[0].lines.map(({ check }) => check)).toEqual(["42", "43", undefined]);
  });

  test.each([
    ["2026-02-30,Metro,-2.75", /^3 .*2026-02-30/],
    [",Metro,-2.75", /^3 This line has no date/],
    ["2026-01-03,Metro,-2.755", /^3 .*more than 2 decimal places/],
    ["2026-01-03,Metro,-1,200.00", /^3 .*more columns than the headings/],
  ])("stops at the row %s", (row, message) => {
    const text = `Date,Description,Amount\n2026-01-02,Acme,-1.50\n${row}`;
    expect(isSound(readingOf(text))).toBe(false);
    expect(messagesOf(text)[0]).toMatch(message);
  });

  test("past the limit is refused", () => {
    expect(() => readingOf(`Date,Description,Amount\n${"2026-01-02,A,-1\n".repeat(5001)}`)).toThrow(
      /more than 5,000 lines/,
    );
  });
});

describe("an OFX file", () => {
  test.each(["Pacific/Honolulu", "UTC", "Pacific/Kiritimati"])(
    "has midnight on its own day in %s",
    (zone) => {
      vi.stubEnv("TZ", zone);
      expect(linesOf(ofx([["20260101000000", "-1", "AT&T &amp; Co"]]))).toEqual([
        "2026-01-01 -100 AT&T & Co",
      ]);
    },
  );

  test("gives the ledger balance and the end of the account's number", () => {
    const more =
      "<LEDGERBAL><BALAMT>-80.10<DTASOF>20260131</LEDGERBAL><AVAILBAL><BALAMT>900<DTASOF>20260131</AVAILBAL>";
    expect(readingOf(ofx([], { tag: "CCSTMTRS", more })).statements).toMatchObject([
      { isCard: true, endsIn: "2333", currency: "USD", closing: { date: "2026-01-31", netDebit: -80_10n } },
    ]);
  });

  test.each([
    [(text) => text.slice(0, -30), /stops before its end/],
    [(text) => text.replace("</STMTTRN>\n<STMTTRN>", ""), /has no transaction of its own/],
    [(text) => text.replace("<STMTTRN>", ""), /has no transaction of its own/],
    [(text) => text.replaceAll("STMTRS", "LOANRS"), /no bank or card statement/],
  ])("never loses a line without a word (%#)", (damage, message) => {
    expect(() => readingOf(damage(BANKS["OFX 1"]))).toThrow(message);
  });
});

test("random damage gives lines or a message, and never another error", () => {
  const junk = fc.oneof(
    fc.constantFrom(
      '"',
      ",",
      "\n",
      "<",
      ">",
      "</",
      "&#x;",
      "&#55296;",
      "-",
      "(",
      "\0",
      "1e99",
      "9".repeat(45),
      "<![CDATA[",
      "^",
      "!",
    ),
    fc.string({ unit: "binary", maxLength: 4 }),
  );
  const damage = fc.array(fc.tuple(fc.nat(), fc.nat(20), junk), { minLength: 1, maxLength: 4 });
  const cut = (text, [at, length, insert]) =>
    text.slice(0, at % (text.length + 1)) + insert + text.slice((at % (text.length + 1)) + length);
  const survives = ([bank, text], cuts) => {
    try {
      const { statements } = readingOf(cuts.reduce(cut, text), { isCard: bank.endsWith("card") });
      return statements.every(({ lines }) => lines.every(({ date, amount }) => isDay(date) && amount !== 0n));
    } catch (error) {
      if (!(error instanceof UnreadableFile)) throw error;
      return error.message !== "";
    }
  };
  fc.assert(fc.property(fc.constantFrom(...Object.entries(BANKS)), damage, survives), {
    seed: 3,
    numRuns: 1000,
  });
});
