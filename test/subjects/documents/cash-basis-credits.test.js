import { describe, expect, test } from "vitest";
import { runReport } from "../../../src/reports/catalog";
import { account, entry } from "../../support/books";
import { applyCredit, booksWith, creditNote, figuresOf, invoice, pay, reverse, writeOff } from "./example";

const [JAN, FEB, MAR, APR] = ["01", "02", "03", "04"].map((month) => `2026-${month}-10`);
const monthOf = (day) => ({ from: day.replace(/10$/, "01"), to: day.replace(/10$/, "28") });

const CHART = [
  account("1050", "Undeposited funds", "asset"),
  account("1200", "Debtors", "asset"),
  account("1300", "Input tax", "asset"),
  account("1400", "Deposits paid", "asset"),
  account("2000", "Creditors", "liability"),
  account("2050", "Card", "liability", { card: true }),
  account("2100", "Due to the owner", "liability"),
  account("2300", "Customer deposits", "liability"),
  account("6100", "Repairs", "expense"),
];

// A, B and C are revenue or expense accounts. Each side has its own tax, deposit and control accounts.
const SIDES = [
  {
    role: "receivables",
    kinds: ["invoice", "creditNote"],
    party: "Ada",
    total: "revenue",
    codes: { A: "4000", B: "4100", C: "4900", tax: "2400", deposit: "2300", control: "1200", bank: "1000" },
    otherMoney: ["1050", "3000"],
  },
  {
    role: "payables",
    kinds: ["bill", "vendorCredit"],
    party: "Bo",
    total: "expenses",
    codes: { A: "6000", B: "6100", C: "6900", tax: "1300", deposit: "1400", control: "2000", bank: "1000" },
    otherMoney: ["2050", "2100", "2500", "3000"],
  },
];

describe.each(SIDES)("the cash basis of $role", ({ role, kinds, party, total, codes, otherMoney }) => {
  const linesOf = (amounts) =>
    Object.entries(amounts).map(([name, amount]) => ({
      account: codes[name] ?? name,
      amount: String(amount),
    }));
  const charge = (id, amounts, more) => ({
    do: kinds[0],
    id,
    party,
    date: JAN,
    terms: "Net 30",
    lines: linesOf(amounts),
    ...more,
  });
  const credit = (amounts, date = JAN) => ({ do: kinds[1], id: "C", party, date, lines: linesOf(amounts) });
  const apply = (date, amount, id = "1") => applyCredit("C", id, date, String(amount));
  const paid = (date, amount, id = "1") => pay(id, date, String(amount));
  const moved = (date, code, amount, more) =>
    role === "receivables"
      ? entry(date, "1000", code, amount, more)
      : entry(date, code, "1000", amount, more);
  const listed = (code) => ({
    do: "listOpenItems",
    role,
    asOf: JAN,
    items: [{ id: "C", party, date: JAN, amount: "-700", account: code }],
  });
  const TWO = charge("1", { A: 1000, B: 4000 });

  /** What isn't zero in the month, in whole units. */
  function countedIn(books, day) {
    const figures = figuresOf(books, "profit-and-loss-cash", monthOf(day));
    const parts = [
      ...["A", "B", "C"].map((name) => [name, figures[`account.${codes[name]}`]]),
      ["ahead", figures[`prepayments.${total}`]],
    ];
    expect(figures[total]).toBe(parts.reduce((all, [, amount]) => all + amount, 0n));
    return Object.fromEntries(
      parts.filter(([, amount]) => amount !== 0n).map(([name, amount]) => [name, Number(amount) / 100]),
    );
  }

  test.each([
    [
      "a credit of one line",
      [TWO, credit({ A: 1000 }), apply(JAN, 1000), paid(FEB, 4000)],
      [{}, { B: 4000 }],
    ],
    [
      "a part credit, then a part payment",
      [TWO, credit({ A: 500 }), apply(JAN, 500), paid(FEB, 900)],
      [{}, { A: 100, B: 800 }],
    ],
    [
      "a part payment, then a part credit",
      [TWO, paid(JAN, 2500), credit({ A: 300 }), apply(FEB, 300), paid(MAR, 2200)],
      [{ A: 500, B: 2000 }, {}, { A: 200, B: 2000 }],
    ],
    [
      "a credit of more than is left of its line",
      [TWO, paid(JAN, 2500), credit({ A: 1000 }), apply(FEB, 1000), paid(MAR, 1500)],
      [{ A: 500, B: 2000 }, {}, { B: 1500 }],
    ],
    [
      "a payment and a credit on one day",
      [TWO, credit({ A: 1000 }), paid(FEB, 4000), apply(FEB, 1000)],
      [{}, { B: 4000 }],
    ],
    [
      "a credit on another account",
      [TWO, credit({ C: 500 }), apply(JAN, 500), paid(FEB, 4500)],
      [{}, { A: 900, B: 3600 }],
    ],
    [
      "a credit over two documents",
      [
        charge("1", { A: 500, C: 100 }),
        charge("2", { B: 500, C: 100 }),
        credit({ A: 300, B: 200 }),
        apply(JAN, 200, "2"),
        apply(JAN, 300),
        paid(FEB, 300),
        paid(MAR, 400, "2"),
      ],
      [{}, { A: 200, C: 100 }, { B: 300, C: 100 }],
    ],
    [
      "a credit for what was paid earlier",
      [
        charge("0", { A: 1000 }),
        paid(JAN, 1000, "0"),
        charge("1", { B: 500 }),
        credit({ A: 200 }, FEB),
        apply(FEB, 200),
        paid(MAR, 300),
      ],
      [{ A: 1000 }, {}, { B: 300 }],
    ],
    ["a credit that is refunded in part", [credit({ A: 200 }), paid(FEB, 150, "C")], [{}, { A: -150 }]],
    [
      "a credit with its tax",
      [charge("1", { A: 1000, tax: 80 }), credit({ A: 500, tax: 40 }), apply(JAN, 540), paid(FEB, 540)],
      [{}, { A: 500 }],
    ],
    [
      "a credit without tax",
      [charge("1", { A: 1000, tax: 80 }), credit({ C: 100 }), apply(JAN, 100), paid(FEB, 980)],
      [{}, { A: 900 }],
    ],
    [
      "a credit of tax alone",
      [charge("1", { A: 1000, tax: 80 }), credit({ tax: 80 }), apply(JAN, 80), paid(FEB, 1000)],
      [{}, { A: 1000 }],
    ],
    [
      "a credit with tax that the document lacks",
      [charge("1", { A: 500 }), credit({ B: 100, tax: 8 }), apply(JAN, 108), paid(FEB, 392)],
      [{}, { A: 392 }],
    ],
    [
      "a credit and a discount",
      [
        charge("1", { A: 1000 }, { terms: "2/60 Net 90" }),
        credit({ A: 100 }),
        apply(JAN, 100),
        { ...paid(FEB, 882), discount: "18" },
      ],
      [{}, { A: 882 }],
    ],
    [
      "a credit and a write-off",
      [TWO, writeOff("1", JAN, "500"), credit({ A: 1000 }), apply(FEB, 1000), paid(MAR, 3500)],
      [{}, {}, { B: 3500 }],
    ],
    [
      "a credit that is taken back",
      [TWO, credit({ A: 1000 }), apply(JAN, 1000), paid(FEB, 2000), reverse(3, MAR), paid(APR, 3000)],
      [{}, { B: 2000 }, {}, { A: 1000, B: 2000 }],
    ],
    [
      "a payment that bounces after a credit",
      [TWO, paid(JAN, 2500), credit({ A: 500 }), apply(FEB, 500), reverse(2, MAR), paid(APR, 4500)],
      [{ A: 500, B: 2000 }, {}, { A: -500, B: -2000 }, { A: 500, B: 4000 }],
    ],
    [
      "a prepayment",
      [TWO, credit({ bank: 700 }), apply(FEB, 500), paid(MAR, 200, "C")],
      [{ ahead: 700 }, { ahead: -500, A: 100, B: 400 }, { ahead: -200 }],
    ],
    ...otherMoney.map((code) => [
      `a prepayment through ${code}`,
      [TWO, credit({ [code]: 500 }), apply(FEB, 500)],
      [{ ahead: 500 }, { ahead: -500, A: 100, B: 400 }],
    ]),
    [
      "a prepayment that includes tax",
      [charge("1", { A: 1000, tax: 80 }), credit({ bank: 1080 }), apply(FEB, 1080)],
      [{ ahead: 1080 }, { ahead: -1080, A: 1000 }],
    ],
    [
      "a prepayment that is taken back and voided",
      [TWO, credit({ bank: 500 }), apply(FEB, 500), reverse(3, MAR), reverse(2, APR)],
      [{ ahead: 500 }, { ahead: -500, A: 100, B: 400 }, { ahead: 500, A: -100, B: -400 }, { ahead: -500 }],
    ],
    [
      "a prepayment that is forfeited",
      [credit({ bank: 500 }), writeOff("C", FEB, "500", { account: codes.C })],
      [{ ahead: 500 }, {}],
    ],
    [
      "a credit of both money and a line",
      [TWO, credit({ bank: 600, A: 1000 }), apply(FEB, 1000), apply(MAR, 600)],
      [{ ahead: 600 }, {}, { ahead: -600, B: 600 }],
    ],
    ...["bank", "A", "B"].map((name) => [
      `a prepayment that is listed under ${name}`,
      [moved(JAN, codes.control, "700"), listed(codes[name]), charge("1", { B: 700 }), apply(FEB, 700)],
      [{ ahead: 700 }, { ahead: -700, B: 700 }],
    ]),
    [
      "a listed prepayment from before these books",
      [
        moved(JAN, codes.control, "700", { opening: true }),
        listed("1000"),
        charge("1", { B: 700 }),
        apply(FEB, 700),
      ],
      [{}, { ahead: -700, B: 700 }],
    ],
    [
      "a listed credit",
      [
        moved(JAN, codes.control, "700", { opening: true }),
        listed(codes.A),
        TWO,
        apply(FEB, 700),
        paid(MAR, 4300),
      ],
      [{}, {}, { A: 300, B: 4000 }],
    ],
  ])("%s", (_, commands, months) => {
    const books = booksWith(...CHART, ...commands);
    expect([JAN, FEB, MAR, APR].slice(0, months.length).map((day) => countedIn(books, day))).toEqual(months);
  });

  test.each([
    ["a payment", [pay("1", FEB, "500", { account: codes.deposit })]],
    ["a credit", [credit({ deposit: 500 }), apply(FEB, 500)]],
  ])("a deposit that %s draws on counts when it is used, and the sheet says so", (_, commands) => {
    const books = booksWith(...CHART, moved(JAN, codes.deposit, "500"), TWO, ...commands);
    expect([countedIn(books, JAN), countedIn(books, FEB)]).toEqual([{}, { A: 100, B: 400 }]);
    const { rows } = runReport(books, { name: "profit-and-loss-cash", ...monthOf(FEB) });
    expect(rows.at(-1).cells[0]).toContain(`Not converted: deposits in ${codes.deposit}`);
  });
});

test("a prepayment that arrives net of a fee counts in full, and so does the fee", () => {
  const lines = [
    { account: "1000", amount: "970" },
    { account: "6000", amount: "30" },
  ];
  const books = booksWith(
    creditNote("P", JAN, "", { lines }),
    invoice("1", FEB, "1000"),
    applyCredit("P", "1", FEB, "1000"),
  );
  const [january, february] = [JAN, FEB].map((day) => figuresOf(books, "profit-and-loss-cash", monthOf(day)));
  expect(january).toMatchObject({ "prepayments.revenue": 100000n, revenue: 100000n, expenses: 3000n });
  expect(february).toMatchObject({ "account.4000": 100000n, revenue: 0n, expenses: 0n });
});
