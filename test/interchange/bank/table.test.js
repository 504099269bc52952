import { describe, expect, test } from "vitest";
import { isBankTable } from "../../../src/interchange/bank/is-bank-table";
import { readBankFile } from "../../../src/interchange/bank/read";
import { tableOfText } from "../../../src/interchange/text-table";
import { amountsOf, askedOf, BANKS, readingOf, saidOf, statementsOf } from "./files";

/** A table whose rows are on the days from March 13, 2026. */
const table = (headings, ...rows) =>
  [`Date,${headings}`, ...rows.map((row, at) => `2026-03-${13 + at},${row}`)].join("\n");

describe("the signs", () => {
  test.each([
    ["one refund", table("Name,Amount", "Deli,14.20", "Barn,65.00", "Refund,-20.00")],
    ["as many of each", table("Name,Amount", "Deli,-14.20", "Sale,65.00")],
    ["a kind of card", table("Name,Amount,Card type", "Deli,14.20,Credit", "Barn,65.00,Credit")],
    ["a column of C for cleared", table("Name,Amount,Flag", "Deli,14.20,C", "Barn,65.00,C")],
    [
      "one known type among unsigned amounts",
      table("Name,Type,Amount", "Deli,Other,14.20", "Pay,Deposit,65.00"),
    ],
    ["words in the description", table("Details,Amount", "Deposit on keg,14.20", "Barn,-65.00")],
    ["one balance", table("Name,Amount,Balance", "Deli,14.20,85.80")],
  ])("aren't settled by %s", (_, text) => {
    expect(askedOf(text)).toEqual(["outflows"]);
  });

  test.each([
    ["most being negative", table("Name,Amount", "Deli,-1", "Barn,-2", "Sale,3"), [-100, -200, 300]],
    [
      "a falling balance",
      table("Name,Amount,Balance", "Deli,1,99", "Barn,2,97", "Refund,-3,100"),
      [-100, -200, 300],
    ],
    ["a balance, against the majority", table("Name,Amount,Balance", "Pay,-1,101", "Pay,-2,103"), [100, 200]],
    ["a type beside signs", table("Name,Type,Amount", "Deli,DEBIT_CARD,1", "Pay,ACH_CREDIT,-2"), [-100, 200]],
    [
      "a type without signs",
      table("Name,Type,Amount", "Deli,POS purchase,1", "Pay,Direct deposit,2"),
      [-100, 200],
    ],
    ["CR on the credits alone", table("Name,Amount", "Deli,1.00", "Refund,2.00 CR"), [-100, 200]],
    [
      "opening and closing balances",
      `Opening balance,10.00\nClosing balance,7.00\n${table("Name,Amount", "Deli,1", "Barn,2")}`,
      [-100, -200],
    ],
    [
      "a side, with one reversal",
      table("Name,Amount,Dr/Cr", "A,1,DR", "B,2,DR", "C,3,DR", "D,4,CR", "Undo,-3,DR"),
      [-100, -200, -300, 400, 300],
    ],
  ])("are settled by %s", (_, text, amounts) => {
    expect(amountsOf(text)).toEqual(amounts);
  });

  test("of a card aren't settled by its balance, which may be what is owed", () => {
    const text = table("Name,Amount,Balance", "Deli,1,101", "Barn,2,103");
    expect(askedOf(text, { isCard: true })).toEqual(["outflows"]);
    const { statements } = readingOf(text, { isCard: true, chosen: { outflows: "positive" } });
    expect(statements).toMatchObject([
      { ties: true, closing: undefined, lines: [{ amount: -100n }, { amount: -200n }] },
    ]);
  });

  test("that were remembered give way to what the balance proves, and a choice against it is flagged", () => {
    const text = table("Name,Amount,Balance", "Deli,1,99", "Barn,2,97");
    const remembered = { ...readingOf(text).layout, outflows: "negative" };
    expect(amountsOf(text, { remembered })).toEqual([-100, -200]);
    expect(saidOf(text, { chosen: { outflows: "negative" } })).toEqual([
      expect.stringMatching(/^warning .*rises as money goes out/),
    ]);
  });

  test("of a reversal in a column of negative debits go the other way, with a warning", () => {
    const text = table("Name,Debit,Credit", "A,-1,", "B,-2,", "Undo,2,", "Sale,,5");
    expect(amountsOf(text)).toEqual([-100, -200, 200, 500]);
    expect(saidOf(text)).toEqual([expect.stringMatching(/^warning .*“Debit” has amounts of both signs/)]);
  });

  test("of negative credits are asked, unless the balance or the bank settles them", () => {
    const text = table("Name,Debit,Credit,Balance", "Deli,1,,99", "Returned,,-5,94");
    expect(amountsOf(text)).toEqual([-100, -500]);
    expect(askedOf(text.replace(/,\w+$/gm, ""))).toEqual(["outflows"]);
    expect(amountsOf("Status,Date,Description,Debit,Credit\nCleared,03/13/2026,Payment,,-5.00")).toEqual([
      500,
    ]);
  });

  test("of a table without headings are asked again when a column for receipts turns up", () => {
    const march = "2026-03-13,Deli,1.50,";
    const remembered = readingOf(march, { chosen: { outflows: "positive" } }).layout;
    expect(saidOf(`${march}\n2026-04-13,Sale,,5.00`, { remembered })).toContainEqual(
      expect.stringMatching(/^problem 2 “Sale” has its figure under “Column D”/),
    );
  });

  test("that only unknown codes give are flagged", () => {
    const text = table("Name,Amount,Way", "A,1,U", "B,2,U", "C,3,T", "D,4,U", "E,5,T");
    expect(saidOf(text, { chosen: { outflows: "positive" } })).toEqual([
      expect.stringMatching(/“Way” holds “U”, “T”/),
    ]);
  });
});

describe("several accounts", () => {
  const TWO = table(
    "Description,Amount,Account Name",
    "Deli,-1,Checking",
    "Barn,-2,Visa",
    "Fuel,-3,Checking",
  );
  const countsOf = (text, options) =>
    readingOf(text, options).statements.map(({ account, currency, lines }) => [
      account ?? currency,
      lines.length,
    ]);

  test("are separate statements, unless the user says that the column means something else", () => {
    expect(countsOf(TWO)).toEqual([
      ["Checking", 2],
      ["Visa", 1],
    ]);
    expect(countsOf(TWO, { chosen: { columns: { account: "" } } })).toEqual([[undefined, 3]]);
  });

  test("are told apart under a layout that was remembered without that column", () => {
    const { headings } = readingOf(TWO).layout;
    const remembered = { headings, columns: { date: "Date", description: "Description", amount: "Amount" } };
    expect(countsOf(TWO, { remembered })).toHaveLength(2);
  });

  test("may each stand under a title, with balances of their own", () => {
    const part = (name, ...rows) => `Account: ${name}\n${table("Description,Amount,Balance", ...rows)}`;
    const text = `${part("000123456789", "Deli,-1,9", "Barn,-2,7")}\n\n${part("Savings", "Interest,1,501", "Interest,1,502")}`;
    expect(readingOf(text).statements).toMatchObject([
      { account: "6789", endsIn: "6789", ties: true, closing: { netDebit: 7_00n } },
      { account: "Savings", ties: true, closing: { netDebit: 502_00n } },
    ]);
  });

  test("aren't seen in the cards of one account, or in the other parties' numbers", () => {
    expect(countsOf(BANKS["Amex card"].replace("-10001,2.75", "-10002,2.75"))).toHaveLength(1);
    expect(countsOf(table("Payee,Account number,Amount", "Deli,,-1", "Barn,DE12345678,-2"))).toHaveLength(1);
  });

  test("in several currencies are each read to its own decimal places", () => {
    const text = table("Description,Amount,Currency", "Deli,-1.50,usd", "Sushi,-1200,JPY");
    expect(readingOf(text).statements).toMatchObject([
      { currency: "USD", digits: 2, lines: [{ amount: -150n }] },
      { currency: "JPY", digits: 0, lines: [{ amount: -1200n }] },
    ]);
  });
});

describe("a pending line", () => {
  test("of Chase's has no balance, and waits for the file in which it has one", () => {
    const text = BANKS["Chase checking"].replace("1297.25", " ");
    expect(statementsOf(text)).toEqual([["2026-01-02 -275 Metro"]]);
    expect(saidOf(text)).toEqual(["notice 2 “Acme” is left out: it has no balance yet, so it is pending."]);
  });

  test.each([
    ["in its date", "Date,Description,Amount\nPending,Total Wine,-9\n2026-03-13,Deli,-1"],
    [
      "by its status",
      "Date,Description,Amount,Status\n2026-03-14,Total Wine,-9,Pending\n2026-03-13,Deli,-1,Posted",
    ],
    [
      "without a day of posting",
      "Transaction Date,Posted Date,Description,Amount\n2026-03-14,,Total Wine,-9\n2026-03-12,2026-03-13,Deli,-1",
    ],
    [
      "under a title",
      "Date,Description,Amount\nPending Transactions\n2026-03-14,Total Wine,-9\nPosted Transactions\n2026-03-13,Deli,-1",
    ],
  ])("%s is left out, with a notice", (_, text) => {
    expect(statementsOf(text)).toEqual([["2026-03-13 -100 Deli"]]);
    expect(saidOf(text)).toEqual([expect.stringMatching(/^notice \d “Total Wine” is left out/)]);
  });
});

describe("the file's own figures", () => {
  const tiesOf = (text) => readingOf(text).statements[0].ties;

  test("in Bank of America's summary show a file that was cut short", () => {
    const whole = BANKS["Bank of America checking"];
    const cut = whole.slice(0, whole.lastIndexOf("\n"));
    expect([tiesOf(whole), saidOf(whole), tiesOf(cut)]).toEqual([true, [], false]);
    expect(saidOf(cut)).toEqual([
      expect.stringMatching(/^warning 3 .*total of money in is 1,200.00, but its lines give 0.00/),
      expect.stringMatching(/^warning 5 .*closing balance is 1,297.25, but its lines give 97.25/),
    ]);
    expect(readingOf(cut).statements[0].closing).toBeUndefined();
  });

  test("in a row of totals are compared", () => {
    expect([tiesOf(BANKS["two columns"]), tiesOf(BANKS["two columns"].replace(";;2,75", ";;3,75"))]).toEqual([
      true,
      false,
    ]);
  });

  test.each([
    ["only at the end of each day", ["13,A,-1,99", "14,B,-2,", "14,C,-3,94"]],
    ["that is the day's last on every line", ["13,A,-1,99", "14,B,-2,94", "14,C,-3,94"]],
    ["with a day's lines in another order", ["13,A,-1,99", "14,C,-3,94", "14,B,-2,97"]],
  ])("may be a balance %s", (_, rows) => {
    const text = ["Date,Description,Amount,Balance", ...rows.map((row) => `2026-03-${row}`)].join("\n");
    expect(readingOf(text).statements).toMatchObject([
      { ties: true, closing: { date: "2026-03-14", netDebit: 94_00n } },
    ]);
    expect(tiesOf(text.replace("B,-2", "B,-4"))).toBe(false);
  });
});

test("every row and every column of figures that isn't read is named", () => {
  const text = `${table("Description,Amount,Foreign amount,Status", "Deli,-1.50,-1.30,", "Test,0.00,,", "Barn,-2,,Disputed", "Notice,,,")}\nSubtotal,,-3.50\nThank you for banking with us`;
  expect(saidOf(text)).toEqual([
    "notice The figures under “Foreign amount” are left out.",
    "warning Lines whose status is “Disputed” are read as posted. Delete any that moved no money.",
    "notice 3 “Test” is left out: its amount is zero.",
    "warning 5 “Notice” has no amount, and is left out.",
    "notice 6 “Subtotal -3.50” is left out: it is a balance or a total of some of the lines.",
    "notice 7 “Thank you for banking with us” is left out: it is no dated line.",
  ]);
});

test("a statement's totals on every row aren't taken for money in and out", () => {
  const text = table(
    "Description,Income,Expenses,Amount",
    "A,5.00,3.00,-1.00",
    "B,5.00,3.00,-2.00",
    "C,5.00,3.00,5.00",
  );
  expect(amountsOf(text)).toEqual([-100, -200, 500]);
});

test("two columns under one heading, or a column that the file lacks, must be chosen", () => {
  const text = table("Description,Amount,Amount", "Deli,-1,-2");
  expect(saidOf(text)).toContainEqual(expect.stringMatching(/^problem 1 Columns C and D are both headed/));
  expect(amountsOf(text, { chosen: { columns: { amount: "D" } } })).toEqual([-200]);
  expect(saidOf(text, { chosen: { columns: { amount: "Sum" } } })).toEqual([
    "problem The file has no column “Sum”. Choose the columns.",
  ]);
});

test("a workbook's first sheet with lines is read, or the one that the user chooses", () => {
  const lines = (amount) => [
    ["Date", "Description", "Amount"],
    [46094, "Deli", amount],
  ];
  const sheets = [
    { name: "Cover", rows: [["Statement"]] },
    { name: "March", rows: lines(-1.5) },
    { name: "Card", rows: lines(-2) },
  ];
  const read = (chosen) =>
    readBankFile({ name: "a.xlsx", tables: { dateSystem: 1900, sheets } }, { digits: 2, chosen });
  expect(read({})).toMatchObject({
    statements: [{ lines: [{ date: "2026-03-13", amount: -150n }] }],
    findings: [{ severity: "warning", settledBy: "sheet" }],
  });
  expect(read({ sheet: "card" }).statements[0].lines[0].amount).toBe(-200n);
  expect(() => read({ sheet: "April" })).toThrow(/no sheet “April”/);
});

test("a bank's table is told from a journal", () => {
  const texts = [BANKS.Mercury, BANKS["no headings"], table("Account,Debit,Credit", "Rent,5,", "Bank,,5")];
  expect(texts.map((text) => isBankTable(tableOfText("a.csv", text)))).toEqual([true, true, false]);
});
