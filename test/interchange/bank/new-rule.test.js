import { describe, expect, test } from "vitest";
import { fitting } from "../../../src/interchange/bank/categorise";
import { ruleTrial, suggestedWords } from "../../../src/interchange/bank/new-rule";
import { account, booksAfter, entry } from "../../support/books";
import { CHART, paid, statementOf } from "./matching/example";

describe("a rule's suggested words", () => {
  test.each([
    ["ORIG CO NAME:OAK PROPERTIES", "oak properties"],
    [
      "ORIG CO NAME:OAK PROPERTIES LLC ORIG ID:9000 DESC DATE:010526 CO ENTRY DESCR:RENT SEC:PPD",
      "oak properties",
    ],
    ["ORIG CO NAME:IRS              ORIG ID:3387702000 DESC DATE:011526", "irs"],
    ["ORIG CO NAME:STATE OF OHIO CO ENTRY DESCR:TAX SEC:CCD IND ID:12", "state of ohio"],
    ["ORIG CO NAME:PAYPAL CO ENTRY DESCR:INST XFER SEC:WEB IND ID:DROPBOX ORIG ID:PAYPALSI77", "dropbox"],
    ["PAYPAL DES:INST XFER ID:SPOTIFY INDN:ANN LEE CO ID:PAYPALSI77 WEB", "spotify"],
    ["PAYPAL INST XFER ADOBE INC WEB ID: PAYPALSI77", "adobe"],
    ["PAYPAL *EBAY INC 4029357733 CA", "ebay"],
    ["PP*CANVA 4029357733", "canva"],
    ["GUSTO DES:NET 123456 ID:6semj INDN:Example Co CO ID:9138864001 CCD", "gusto"],
    ["ACH DEBIT COMCAST CABLE PPD ID: 0000213249", "comcast cable"],
    ["SQ *BLUE BOTTLE", "blue bottle"],
    ["SQ *BLUE BOTTLE COFFEE Oakland CA", "blue bottle"],
    ["SQ *THE MILL gosq.com CA", "mill"],
    ["TST* JOE'S PIZZA - BROOKLYN NY", "joe's pizza"],
    ["CHECKCARD 0114 TST*LUCALI 24692163", "lucali"],
    ["Zelle payment to John A Smith JPM99a1b2c3", "john a smith"],
    ["ZELLE FROM ANN LEE ON 01/05 REF # PP0X", "ann lee"],
    ["Zelle Transfer Conf# a1b2c3; Maria Garcia", "maria garcia"],
    ["POS DEBIT CHEVRON 0091234 SEATTLE WA", "chevron"],
    ["PURCHASE AUTHORIZED ON 01/14 HOME DEPOT #4712 PORTLAND OR S384 CARD 1234", "home depot"],
    ["DBT CRD 1432 01/14/26 STAPLES PORTLAND OR", "staples"],
    ["Debit Card Purchase - 7-ELEVEN 34567", "7-eleven"],
    ["AplPay WHOLE FOODS AUSTIN TX", "whole foods"],
    ["AMZN Mktp US*2K4AB1", "amzn mktp"],
    ["UBER *TRIP HELP.UBER.COM", "uber"],
    ["AT&T*BILL PAYMENT", "at&t"],
    ["Online Payment 1234567 To Pacific Power 01/15", "pacific power"],
    ["WIRE TYPE:WIRE IN DATE:260105 TRN:2026 ORIG:ACME TOOLS INC ID:123", "acme tools"],
    ["Online Transfer to SAV ...1234 transaction#: 99", "online transfer to sav ...1234"],
    ["POS MERCHANDISE;CORNER DELI #112", "corner deli"],
    ["PAYPAL TRANSFER PPD ID: PAYPALSD11", "paypal transfer"],
    ["CHECK 1003", ""],
    ["DEPOSIT ID NUMBER 123456", ""],
  ])("for %s are “%s”", (description, words) => {
    expect(suggestedWords(description)).toBe(words);
    expect(fitting({ contains: words })({ description, amount: -1n })).toBe(true);
  });
});

test("a rule of three letters or fewer fits only a whole word", () => {
  const fits = (description) => fitting({ contains: "IRS" })({ description, amount: -1n });
  expect(["CO NAME:IRS ID:1", "FIRST NATIONAL", "OFFICE CHAIRS"].map(fits)).toEqual([true, false, false]);
});

test("a rule is tried on the file's lines that no rule has, and on the books, merged lines too", () => {
  const books = booksAfter([
    ...CHART,
    account("1001", "Bank again", "asset", { flow: "cash" }),
    paid("01-02", "OAK PROPERTIES", "900"),
    entry("2026-01-03", "6100", "1001", "30", { memo: "Oakland parking" }),
    { do: "mergeAccount", from: "1001", into: "1000" },
  ]);
  const { lines } = statementOf(
    ["02-01", "OAK PROPERTIES", "-900"],
    ["02-02", "OAK REFUND", "5"],
    ["02-03", "OAKS", "-1"],
  );
  const planned = lines.map((line, at) => ({ line, category: at === 2 ? { rule: {} } : undefined }));
  const tried = (rule) => {
    const caught = ruleTrial(books, planned)(rule);
    return [
      caught.lines.length,
      ...caught.precedents.map(({ account, entries }) => `${account.code} ${entries[0].memo}`),
    ];
  };
  expect(tried({ contains: "oak" })).toEqual([2, "6000 OAK PROPERTIES"]);
  expect(tried({ contains: "oak", direction: "in" })).toEqual([1]);
  expect(tried({ contains: "oakland" })).toEqual([0, "6100 Oakland parking"]);
});
