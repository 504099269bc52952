import { expect, test } from "vitest";
import { amountsOf, camt, camtStatement, readingOf, saidOf, statementsOf } from "./files";

const detail = (debtor, creditor, purpose = "") =>
  `<TxDtls><RltdPties><Dbtr><Nm>${debtor}</Nm></Dbtr><Cdtr><Pty><Nm>${creditor}</Nm></Pty></Cdtr></RltdPties><RmtInf><Ustrd>${purpose}</Ustrd></RmtInf></TxDtls>`;
const details = (...each) => `<NtryDtls>${each.join("")}</NtryDtls>`;
const day = (date, opening, closing, ...amounts) =>
  camtStatement(
    amounts.map((amount) => [date, amount]),
    {
      balances: [
        ["OPBD", opening, date],
        ["CLBD", closing, date],
      ],
    },
  );

test("a line names the other party, a batch is one line, a reversal goes as it is marked, and a pending entry waits", () => {
  const text = camt(
    camtStatement([
      ["2026-03-13", "-1.50", details(detail("Bakery", "Mill &amp; Co", "Flour"))],
      ["2026-03-14", "30", details(detail("Deli", "Bakery"), detail("Barn", "Bakery"))],
      ["2026-03-15", "1.50", `<RvslInd>true</RvslInd>${details(detail("Bakery", "Mill"))}`],
      ["2026-03-16", "-9", "<Sts><Cd>PDNG</Cd></Sts>"],
    ]),
  );
  expect(statementsOf(text)).toEqual([
    [
      "2026-03-13 -150 Mill & Co Flour",
      "2026-03-14 3000 Deli, Barn (batch of 2)",
      "2026-03-15 150 Reversal Mill",
    ],
  ]);
  expect(saidOf(text)).toEqual(["notice 6 This line is left out: the bank hasn't booked it."]);
});

test("daily statements are one, tied to their balances, and a missing or repeated day shows", () => {
  const days = [
    day("2026-03-13", "1", "-1", "-2"),
    day("2026-03-14", "-1", "4", "5"),
    day("2026-03-15", "4", "3", "-1"),
  ];
  expect(readingOf(camt(...days)).statements).toMatchObject([
    { account: "2051", currency: "EUR", ties: true, closing: { date: "2026-03-15", netDebit: 3_00n } },
  ]);
  expect(saidOf(camt(days[0], days[2]))).toEqual([
    expect.stringMatching(/last closing balance is 3.00, but its lines give \(2.00\)/),
  ]);
  expect(amountsOf(camt(days[0], days[1], days[1]))).toEqual([-200, 500]);
  expect(amountsOf(camt(day("2026-03-13", "9", "8", "-1"), day("2026-03-13", "8", "7", "-1")))).toEqual([
    -100, -100,
  ]);
});

test("the bank's totals are compared", () => {
  const more = "<TxsSummry><TtlDbtNtries><Sum>3.00</Sum></TtlDbtNtries></TxsSummry>";
  expect(saidOf(camt(camtStatement([["2026-03-13", "-2"]], { more })))).toEqual([
    expect.stringMatching(/total of money out is 3.00, but its lines give 2.00/),
  ]);
});

test.each([
  ["a report", (text) => text.replaceAll("BkToCstmrStmt", "BkToCstmrAcctRpt").replaceAll("Stmt>", "Rpt>")],
  [
    "a notification",
    (text) => text.replaceAll("BkToCstmrStmt", "BkToCstmrDbtCdtNtfctn").replaceAll("Stmt>", "Ntfctn>"),
  ],
  ["a prefix", (text) => text.replace(/<(\/?)(?=[A-Z])/g, "<$1ns2:")],
])("%s reads alike", (_, change) => {
  expect(amountsOf(change(camt(camtStatement([["2026-03-13", "-2"]]))))).toEqual([-200]);
});

test("a file that is cut short, or an entry that doesn't say which way it went, is refused", () => {
  const text = camt(camtStatement([["2026-03-13", "-2"]]));
  expect(() => readingOf(text.slice(0, text.indexOf("</Stmt>")))).toThrow(/damaged or cut short/);
  expect(saidOf(text.replace("DBIT", ""))).toEqual([expect.stringMatching(/^problem 3 .*amount “2”/)]);
});
