import { describe, expect, test } from "vitest";
import { account, entry } from "../../../support/books";
import { isSure } from "../../../../src/interchange/bank/matching/match";
import { invoice, OWING, paid, proposals, received, statementOf, surveyAfter } from "./example";

const outcome = (...asked) =>
  proposals(...asked)
    .map((text) => text.split(": ")[1])
    .join();

describe("a match to an entry", () => {
  test.each([
    ["BEST BUY 00123", "Attorney's retainer", { ref: "1003" }],
    ["BEST BUY 00123", "Best Western, two nights"],
    ["CHEVRON SEATTLE WA", "Seattle parking"],
    ["ZELLE PAYMENT TO JOHN SMITH 1234", "Zelle to Mary Jones"],
    ["SQ *BLUE BOTTLE", "SQ *CORNER BAKERY"],
    ["ORIG CO NAME:IRS ORIG ID:3387702000", "ORIG CO NAME:OAK PROPERTIES ORIG ID:1234"],
    ["HOME DEPOT #1003", "Attorney", { ref: "1003" }],
    ["ONLINE TRANSFER TO SAV ...1234", "Rent"],
    ["CHECK 1003", "Attorney", {}, "1003"],
  ])("is only suggested for %s and “%s”", (description, memo, more, check) => {
    const line = ["01-12", description, "-333", { check }];
    expect(outcome([paid("01-10", memo, "333", more)], [line])).toBe("unticked, amount");
  });

  test.each([
    ["check", "CHECK", "Attorney", { ref: "#01003" }, "1003"],
    ["check", "CHECK", "Attorney, check no. 1003", {}, "1003"],
    ["payee", "CHEVRON 0091234 SEATTLE WA", "Fuel at Chevron"],
    ["payee", "CHEVRON 12", "Chevron fuel"],
    ["payee", "SQ *BLUE BOTTLE COFFEE Oakland CA", "Blue Bottle"],
    ["payee", "OAK PROPERTIES CHECKPAYMT 001003", "Oak Properties", { ref: "1003" }],
    ["payee", "ORIG CO NAME:OAK PROPERT ORIG ID:12", "January rent, Oak Properties"],
    ["payee", "TST* JOES PIZZA - BROOKLYN", "Lunch", { party: "Joes Pizza LLC" }],
    ["reference", "BILLPAY ACCT A-88412", "Water", { ref: "A-88412" }],
  ])("is ticked by its %s: %s and “%s”", (reason, description, memo, more, check) => {
    const books = [
      { do: "addParty", name: "Joes Pizza LLC", roles: ["vendor"] },
      paid("01-10", memo, "333", more),
    ];
    expect(outcome(books, [["01-12", description, "-333", { check }]])).toBe(`ticked, ${reason}`);
  });

  test.each([
    ["DELTA AIR LINES", "Delta dental premium", { ref: "1003" }],
    ["DELTA 0062 ATLANTA GA", "Delta Dental"],
    ["DELTA 0062 ATLANTA GA", "Premium", { party: "Delta Dental Plan" }],
    ["DELTA DENTAL SUPPLY", "Premium", { party: "Delta Dental Plan" }],
    ["RENT A CENTER", "Rent for January"],
    ["WATER STREET GRILL", "Water bill"],
    ["ATTORNEY GENERAL FILING", "Attorney fees", { ref: "1003" }],
    ["WORLD MARKET", "Ink World", { ref: "1005" }],
    ["MAIN STREET GARAGE", "Supplies for Main Street shop"],
    ["CHEVRON STATION 12", "Chevron fuel"],
    ["ZELLE PAYMENT TO JOHN SMITH 1234", "John Doe"],
  ])("is only suggested for part of a name: %s and “%s”", (description, memo, more) => {
    const books = [
      { do: "addParty", name: "Delta Dental Plan", roles: ["vendor"] },
      paid("01-10", memo, "333", more),
    ];
    expect(outcome(books, [["01-12", description, "-333"]])).toBe("unticked, likePayee");
  });

  test("isn't ticked on words alone when the entry is a check and the line is none", () => {
    const check = (amount, ref) => paid("01-10", "Staples", amount, { ref });
    const line = ["01-12", "STAPLES 0042", "-50"];
    expect(outcome([check("50", "1003")], [line])).toBe("unticked, notCheck");
    expect(outcome([check("20", "1003"), check("30", "1004")], [line])).toBe("unticked, total");
  });

  test("isn't ticked for the account's own holder, whom every ACH line names", () => {
    const books = [
      { do: "addParty", name: "Ann Lee", roles: ["vendor"] },
      paid("01-10", "Draw", "500", { party: "Ann Lee" }),
    ];
    const line = ["01-12", "GEICO DES:PREM ID:12 INDN:ANN LEE CO ID:9 PPD", "-500"];
    expect(outcome(books, [line])).toBe("unticked, amount");
  });

  test("goes to the line with evidence, though another is nearer", () => {
    const lines = [
      ["01-10", "BEST BUY", "-333"],
      ["01-30", "CHECK", "-333", { check: "1003" }],
    ];
    expect(proposals([paid("01-10", "Attorney", "333", { ref: "1003" })], lines)).toEqual([
      "1 to 1.2: ticked, check",
    ]);
  });

  test("is only suggested for the same payee a month before", () => {
    expect(outcome([paid("01-01", "Oak Properties", "900")], [["02-01", "OAK PROPERTIES", "-900"]])).toBe(
      "unticked, stale",
    );
  });

  test("is ticked when the user has reconciled the entry on that line's statement, and on no other", () => {
    const books = [
      received("01-28", "Takings", "40"),
      { do: "reconcile", account: "1000", date: "2026-01-31", balance: "40", cleared: [1] },
    ];
    expect(outcome(books, [["01-29", "DEPOSIT", "40"]])).toBe("ticked, reconciled");
    expect(outcome(books, [["02-01", "DEPOSIT", "40"]])).toBe("");
  });

  test.each([
    ["Acme Tools", "2207", "ticked, payee"],
    ["Takings", "2207", "unticked, amount"],
    ["Takings", "1", "ticked, reference"],
  ])("isn't blocked by a deposit slip's number: %s, ref %s", (memo, ref, expected) => {
    const line = ["01-12", "DEPOSIT ACME TOOLS", "500", { check: "1" }];
    expect(outcome([received("01-10", memo, "500", { ref })], [line])).toBe(expected);
  });

  test("goes by the check number, payee and date that a merged line had", () => {
    const books = [
      account("1001", "Bank again", "asset", { flow: "cash" }),
      entry("2026-01-05", "6000", "1001", "50", { memo: "Attorney", ref: "1003" }),
      entry("2026-01-06", "6000", "1001", "50", { memo: "Oak Properties" }),
      { do: "lock", through: "2026-01-31" },
      { do: "mergeAccount", from: "1001", into: "1000", date: "2026-03-01" },
    ];
    const lines = [
      ["01-07", "OAK PROPERTIES", "-50"],
      ["01-08", "CHECK", "-50", { check: "1003" }],
    ];
    expect(proposals(books, lines)).toEqual(["0 to 4.1: ticked, payee", "1 to 3.1: ticked, check"]);
  });
});

test("an invoice is ticked for its customer's whole name, and only suggested for a part", () => {
  const party = "Main Street Dental";
  const books = [...OWING, { do: "addParty", name: party, roles: ["customer"] }, invoice("7", "90", party)];
  expect(outcome(books, [["01-12", "DEPOSIT MAIN STREET DENT", "90"]])).toBe("ticked, payee");
  expect(outcome(books, [["01-12", "DEPOSIT MAIN STREET GRILL", "90"]])).toBe("unticked, likePayee");
});

describe("a transfer", () => {
  /** The bank's line, which waits with its account blank. */
  const waitingAs = (memo) => ({
    key: "bank:1:2026-01-10:-5000:table:ab:1",
    date: "2026-01-10",
    memo,
    lines: [
      { row: 3, account: "", netDebit: 50_00n },
      { row: 4, account: "1000", netDebit: -50_00n },
    ],
  });
  const between = (atBank, onCard, commands = []) =>
    outcome(commands, [["01-11", onCard, "50"]], { code: "2100", waiting: [waitingAs(atBank)] });

  test.each([
    ["Payment to Chase card ending in 1234 01/10", "Payment Thank You-Mobile"],
    ["CHASE CREDIT CRD AUTOPAY PPD ID: 4760039224", "AUTOMATIC PAYMENT - THANK"],
    ["ORIG CO NAME:AMERICAN EXPRESS ORIG ID:2005032111 CO ENTRY DESCR:ACH PMT", "ONLINE PAYMENT - THANK YOU"],
    ["CAPITAL ONE DES:CRCARDPMT ID:3X1", "CAPITAL ONE AUTOPAY PYMT"],
    ["General Withdrawal", "PAYPAL TRANSFER PPD ID: PAYPALSD11"],
  ])("is ticked for %s and %s", (atBank, onCard) => {
    expect(between(atBank, onCard)).toBe("ticked, transfer");
  });

  test.each([
    ["Zelle payment to Ann Lee", "CHEVRON 0091"],
    ["Zelle payment to Ann Lee", "PAYMENT THANK YOU"],
    ["GEICO AUTOPAY", "PAYMENT THANK YOU"],
    ["ONLINE TRANSFER TO JOHN SMITH", "PAYMENT THANK YOU"],
    ["CARD AUTOPAY", "PAYMENT REVERSAL"],
    ["AMAZON.COM", "AMAZON.COM"],
    ["VENMO PAYMENT 1029", "PAYMENT THANK YOU"],
    ["OUTGOING WIRE TRANSFER", "INCOMING WIRE TRANSFER"],
  ])("is only suggested for %s and %s", (atBank, onCard) => {
    expect(between(atBank, onCard)).toBe("unticked, amount");
  });

  test("is ticked for the bank's money that funds a purchase through the user's PayPal account", () => {
    const sides = ["PAYPAL INST XFER SPOTIFY", "Bank Deposit to PP Account"];
    expect(between(...sides)).toBe("unticked, amount");
    expect(between(...sides, [{ do: "renameAccount", code: "2100", name: "PayPal" }])).toBe(
      "ticked, transfer",
    );
  });

  test.each([
    ["Online Transfer to SAV", "Visa card", "unticked"],
    ["AMEX EPAYMENT ACH PMT", "Visa card", "unticked"],
    ["AMEX EPAYMENT ACH PMT", "Amex Gold", "ticked"],
    ["CAPITAL ONE AUTO PAYMENT", "Visa card", "unticked"],
    ["CAPITAL ONE AUTO PAYMENT", "Capital One Spark", "ticked"],
    ["CHASE CREDIT CRD AUTOPAY", "Visa card", "ticked"],
    ["CHASE CREDIT CRD AUTOPAY", "Citi Visa", "unticked"],
    ["CITI CARD ONLINE PAYMENT", "Visa card", "unticked"],
  ])("for %s and the card %s, beside a Citi card, is %s", (atBank, name, state) => {
    const cards = [
      { do: "renameAccount", code: "2100", name },
      account("2110", "Citi Costco", "liability", { card: true }),
    ];
    expect(between(atBank, "Payment Thank You-Mobile", cards).split(",")[0]).toBe(state);
  });

  test.each([
    ["Online Banking transfer to SAV 1234 Confirmation# 77", "ticked, transfer"],
    ["Payment to Chase card ending in 1234", "unticked, amount"],
  ])("into savings, for %s, is %s", (atBank, expected) => {
    const savings = [account("1020", "Savings", "asset", { flow: "cash" })];
    const line = ["01-11", "Online Banking transfer from CHK 9876", "50"];
    expect(outcome(savings, [line], { code: "1020", waiting: [waitingAs(atBank)] })).toBe(expected);
  });

  test("is only suggested when the bank names another card", () => {
    const card = { do: "rememberBankFile", account: "2100", endsIn: "5678" };
    expect(between("Payment to card ending in 1234", "PAYMENT THANK YOU", [card])).toBe("unticked, amount");
    expect(between("Payment to card ending in 5678", "PAYMENT THANK YOU", [card])).toBe("ticked, transfer");
  });

  test("that is posted goes to the card's payment, and never by itself to a refund", () => {
    const key = waitingAs("").key;
    const books = [entry("2026-01-10", "2100", "1000", "50", { memo: "AMAZON STORE CARD PAYMENT", key })];
    const [refund, payment] = [
      ["01-10", "AMAZON STORE", "50"],
      ["01-13", "PAYMENT THANK YOU", "50"],
    ];
    expect(proposals(books, [refund], { code: "2100" })).toEqual(["0 to 1.1: unticked, amount"]);
    expect(proposals(books, [refund, payment], { code: "2100" })).toEqual(["1 to 1.1: ticked, transfer"]);
  });
});

test("another check of the same day and amount is no repeat", () => {
  const key = "bank:1:2026-01-10:-5000:table:e3b0c442:1";
  const books = [paid("01-10", "CHECK", "50", { ref: "101", key })];
  expect(outcome(books, [["01-10", "CHECK", "-50", { check: "101" }]])).toBe("ticked, imported");
  expect(outcome(books, [["01-10", "CHECK", "-50", { check: "102" }]])).toBe("");
});

test.each([
  ["ofx", "qif"],
  ["qif", "camt"],
  ["camt", "ofx"],
  ["table", "camt"],
])(
  "a line of an earlier %s file is a likely repeat in %s, in other words or on another day",
  (was, format) => {
    const key = `bank:1:2026-01-10:-5000:${was}:ab:1`;
    const repeatOf = (day, description) => {
      const lines = statementOf(["01-09", "FEE", "-1"], [day, description, "-50"], ["01-20", "FEE", "-1"]);
      const [match] = surveyAfter([paid("01-10", "DELTA DENTAL", "50", { key })], {
        ...lines,
        format,
      }).proposed;
      return [match.kind, match.reason, isSure(match)];
    };
    expect(repeatOf("01-10", "DIRECT DEBIT 77")).toEqual(["repeat", "day", false]);
    expect(repeatOf("01-12", "DELTA DENTAL PREM")).toEqual(["repeat", "payee", true]);
    expect(repeatOf("01-12", "DELTA AIR")).toEqual(["repeat", "likePayee", false]);
  },
);
