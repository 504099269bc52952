import { describe, expect, test } from "vitest";
import { amountsOf, askedOf, ofx, readingOf, saidOf, statementsOf } from "./files";

const line = (id, day, amount, rest = "<NAME>Deli") =>
  `<STMTTRN><DTPOSTED>202603${day}<TRNAMT>${amount}<FITID>${id}${rest}</STMTTRN>`;
const balance = (day, amount) => `<LEDGERBAL><BALAMT>${amount}<DTASOF>202603${day}</LEDGERBAL>`;
const statement = (number, ...parts) => `<STMTRS><CURDEF>USD<ACCTID>${number}${parts.join("\n")}</STMTRS>`;
const file = (...statements) => `<OFX>${statements.join("\n")}</OFX>`;

test.each([
  ["ENCODING:USASCII\nCHARSET:1252", "latin1"],
  ["ENCODING:USASCII\nCHARSET:8859-1", "latin1"],
  ["ENCODING:UTF-8\nCHARSET:1252", "utf8"],
  ["ENCODING:USASCII\nCHARSET:NONE", "utf8"],
  ['<?xml version="1.0" encoding="ISO-8859-1"?>', "latin1"],
])("a file is read in the encoding that it declares: %j", (header, encoding) => {
  const text = ofx([["20260313", "-1", "Café"]]).replace("DATA:OFXSGML", header);
  expect(statementsOf(Buffer.from(text, encoding))).toEqual([["2026-03-13 -100 Café"]]);
});

test("an encoding that there is no such thing as gets a message", () => {
  expect(() => readingOf(ofx([]).replace("DATA:OFXSGML", "CHARSET:9999"))).toThrow(
    /can't be read as windows-9999/,
  );
});

describe("an account in several statements", () => {
  test("is one, in which what they share comes once and twins stay two", () => {
    const [first, twin] = [line("A0001", 13, -1), line("A0002", 13, -1)];
    const text = file(
      statement(11, first, twin),
      statement(22, first),
      statement(11, twin, line("A0003", 14, -2)),
    );
    expect(readingOf(text).statements.map(({ account, lines }) => [account, lines.length])).toEqual([
      ["11", 3],
      ["22", 1],
    ]);
    expect(saidOf(text)).toEqual([expect.stringMatching(/^notice .*1 line, is read once/)]);
  });

  test("keeps lines that only share a serial number, and flags those that differ only in their ids", () => {
    expect(
      amountsOf(file(statement(11, line(1, 13, -1)), statement(11, line(1, 13, -1, "<NAME>Barn")))),
    ).toEqual([-100, -100]);
    expect(saidOf(file(statement(11, line(1, 13, -1)), statement(11, line(2, 13, -1))))).toEqual([
      expect.stringMatching(/^warning .*under another reference/),
    ]);
  });

  test("has the latest balance, which shows a statement that is missing between", () => {
    const read = (last) =>
      readingOf(
        file(
          statement(11, line(3, 25, -3), balance(31, last)),
          statement(11, line(1, "05", -1), balance(10, 99)),
        ),
      ).statements;
    expect(read(96)).toMatchObject([{ ties: true, closing: { date: "2026-03-31", netDebit: 96_00n } }]);
    expect(read(90)).toMatchObject([{ ties: false }]);
  });
});

test("debits that are written as money in are a question", () => {
  const typed = (kind, amount) => line(amount, 13, amount, `<TRNTYPE>${kind}`);
  const [unsigned, reversed] = [5, -5].map((credit) =>
    file(statement(11, typed("DEBIT", 1), typed("CREDIT", credit))),
  );
  expect(askedOf(unsigned)).toEqual(["outflows"]);
  const chosen = { outflows: "positive" };
  expect([amountsOf(unsigned, { chosen }), amountsOf(reversed, { chosen })]).toEqual([
    [-100, 500],
    [-100, 500],
  ]);
  const remembered = readingOf(unsigned, { chosen }).layout;
  expect(amountsOf(reversed, { remembered })).toEqual([-100, 500]);
  expect(amountsOf(file(statement(11, typed("DEBIT", -1))), { remembered })).toEqual([-100]);
});

test("a correction replaces or deletes its line, and a pending line waits", () => {
  const corrects = (id, action) => `<CORRECTFITID>${id}<CORRECTACTION>${action}`;
  const text = file(
    statement(
      11,
      line(1, 13, -1),
      line(2, 13, -2),
      line(3, 14, -1.5, corrects(1, "REPLACE")),
      line(4, 14, -2, corrects(2, "DELETE")),
      "<STMTTRNP><TRNAMT>-9<NAME>Barn</STMTTRNP>",
    ),
  );
  expect(amountsOf(text)).toEqual([-150]);
  expect(saidOf(text).map((said) => said.split(" ")[0])).toEqual(["warning", "warning", "notice"]);
});

test("a brokerage gives every movement of its cash, and names what moves none", () => {
  const trade = (tag, total, fund = "CASH") =>
    `<${tag}><FITID>${tag}<DTTRADE>20260314<UNIQUEID>7<TOTAL>${total}<SUBACCTFUND>${fund}</${tag}>`;
  const text = file(
    "<INVSTMTRS><CURDEF>USD<ACCTID>11",
    `<INVBANKTRAN>${line(1, 13, "-0004.5050")}</INVBANKTRAN>`,
    `<INVBANKTRAN>${line(2, 13, 8, "<NAME>Wire<CURRENCY><CURSYM>CAD</CURRENCY>")}</INVBANKTRAN>`,
    ...[trade("BUYSTOCK", -100), trade("INCOME", 2), trade("INVEXPENSE", 1)],
    ...[trade("REINVEST", -2), trade("BUYMF", -50, "OTHER"), trade("SELLSTOCK", -70)],
    "</INVSTMTRS><SECINFO><UNIQUEID>7<SECNAME>Acme</SECINFO>",
  );
  expect(statementsOf(text)).toEqual([
    [
      "2026-03-13 -451 Deli",
      "2026-03-14 -100 Expense Acme",
      "2026-03-14 -10000 Bought Acme",
      "2026-03-14 200 Income Acme",
    ],
    ["2026-03-13 800 Wire"],
  ]);
  expect(saidOf(text).map((said) => said.split(" ", 2).join(" "))).toEqual([
    "warning 2",
    "notice 7",
    "notice 8",
    "warning 9",
  ]);
});
