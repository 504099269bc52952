import { describe, expect, test } from "vitest";
import { planLines } from "../../../../src/interchange/bank/plan";
import { partsOf } from "../../../../src/interchange/bank/matching/sums";
import { invoice, OWING, paid, proposals, received, statementOf, surveyAfter } from "./example";

const RECEIPTS = [received("01-08", "Acme Tools", "750"), received("01-09", "Birch Dental", "500")];
const INVOICES = [...OWING, invoice("INV-1001", "750"), invoice("INV-1002", "500")];

describe("a sum that fits", () => {
  test.each([
    ["a deposit of two receipts", RECEIPTS, [["01-10", "DEPOSIT", "1250"]], "0 to 1.1+2.1: unticked, total"],
    [
      "one payee's two receipts, before another's of the whole amount",
      [RECEIPTS[0], received("01-09", "Acme Tools", "500"), received("01-10", "Takings", "1250")],
      [["01-10", "ACH ACME TOOLS", "1250"]],
      "0 to 1.1+2.1: ticked, payeeTotal",
    ],
    [
      "two deposits of one entry",
      [received("01-08", "Takings", "1250")],
      [
        ["01-09", "ATM DEPOSIT", "750"],
        ["01-10", "ATM DEPOSIT", "500"],
      ],
      "0+1 to 1.1: unticked, total",
    ],
    [
      "an order that is charged as it ships",
      [paid("01-08", "Amazon order", "80")],
      [
        ["01-09", "AMAZON 2K4", "-30"],
        ["01-09", "SHELL", "-50"],
        ["01-11", "AMAZON 9Z1", "-50"],
      ],
      "0+2 to 1.2: ticked, payeeTotal",
    ],
    [
      "a customer's two invoices",
      INVOICES,
      [["01-10", "ACH ACME TOOLS", "1250"]],
      "0 to document INV-1001+document INV-1002: ticked, payeeTotal",
    ],
    [
      "a deposit of two customers' invoices",
      [...OWING, invoice("1", "750"), invoice("2", "500", "Birch Dental")],
      [["01-10", "DEPOSIT", "1250"]],
      "0 to document 1+document 2: unticked, total",
    ],
    [
      "two instalments of an invoice",
      INVOICES,
      [
        ["01-10", "ACH INV1001", "400"],
        ["02-10", "ACH INV1001", "350"],
      ],
      "0+1 to document INV-1001: ticked, referenceTotal",
    ],
  ])("is proposed for %s", (_, books, lines, expected) => {
    expect(proposals(books, lines)).toEqual([expected]);
  });

  test("isn't sought among different payees' lines", () => {
    const lines = [
      ["01-09", "STAPLES", "-30"],
      ["01-09", "SHELL", "-50"],
    ];
    expect(proposals([paid("01-08", "Supplies", "80")], lines)).toEqual([]);
  });

  test("may be of a whole day's receipts", () => {
    const receipts = Array.from({ length: 30 }, (_, at) => ({ amount: 100n + BigInt(at) }));
    expect(partsOf(receipts, 30n * 100n + 435n)).toEqual(receipts);
    expect(partsOf(receipts, 50n)).toBeUndefined();
  });
});

test("an invoice isn't paid unasked while an entry may be that payment", () => {
  expect(
    proposals([...INVOICES, received("01-09", "Takings", "750")], [["01-10", "ACME TOOLS", "750"]]),
  ).toEqual(["0 to 3.1: unticked, amount", "0 to document INV-1001: unticked, contested"]);
});

describe("the user's choices", () => {
  const statement = statementOf(["01-10", "DEPOSIT", "1000"], ["01-11", "ACME TOOLS", "750"]);
  const [deposit, acme] = statement.lines;
  const amountsAfter = (books, ...chosen) =>
    planLines(surveyAfter(books, statement), { chosen }).map(({ match }) =>
      match?.counterparts.map(({ amount }) => amount),
    );

  test("pay the last document in part, and leave no room for a payment that was ticked", () => {
    const ids = ["document INV-1002", "document INV-1001"];
    expect(amountsAfter(INVOICES)).toEqual([undefined, [750_00n]]);
    expect(amountsAfter(INVOICES, { lines: [deposit], ids })).toEqual([[500_00n, 500_00n], undefined]);
  });

  test("may net a deposit of an entry that goes the other way", () => {
    const books = [...RECEIPTS, paid("01-09", "Refund", "250")];
    const choice = { lines: [deposit], ids: ["1.1", "2.1", "3.2"] };
    expect(amountsAfter(books, choice)).toEqual([[750_00n, 500_00n, -250_00n], undefined]);
  });

  test.each([
    ["don't add up", { lines: [deposit], ids: ["2.1"] }],
    [
      "would make a fee of money that nothing explains",
      { lines: [deposit], ids: ["2.1"], isDifferenceFee: true },
    ],
    ["name an entry that is gone", { lines: [acme], ids: ["9.1"] }],
  ])("count for nothing if they %s", (_, choice) => {
    expect(amountsAfter(RECEIPTS, choice)).toEqual([undefined, [750_00n]]);
  });
});
