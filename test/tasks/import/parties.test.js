import { describe, expect, test } from "vitest";
import { runReport } from "../../../src/reports/catalog";
import { imported, planOf, said } from "../../interchange/importing";
import { answering, doubtsOf, ledgerImported } from "./sources";

/** One transaction, from lines of [name, account, amount], with debits positive. */
function journal(...transactions) {
  const rows = transactions.flatMap((lines, at) =>
    lines.map(([name, account, amount]) => `${at + 1},2026-01-15,"${name}",Memo,${account},${amount}`),
  );
  return ["Trans #,Date,Name,Memo,Account,Amount", ...rows].join("\n");
}

const paying = (name, account = "Supplies Expense") => [
  [name, account, 7],
  [name, "Checking", -7],
];
const rolesOf = ({ parties }) =>
  Object.fromEntries(parties.list.map(({ name, roles }) => [name, roles.join()]));
const onlyEntry = (lines) => imported(journal(lines)).entries.first();

describe("a source's name", () => {
  test("becomes the entry's party, and stays out of its memo", () => {
    const books = imported(journal(paying("Paper Barn")));
    expect(books.entries.first()).toMatchObject({ party: "Paper Barn", memo: "Memo" });
    expect(runReport(books, { name: "parties" }).figures.get("Paper Barn.paid")).toBe(700n);
  });

  test("gets the role that its accounts show", () => {
    const accounts = {
      V: "Supplies Expense",
      C: "Sales Income",
      K: "Contract Labor Expense",
      L: "Rent Expense",
      E: "Wages Expense",
      B: "Loan Payable",
      O: "Owner's Equity",
    };
    const books = imported(
      journal(...Object.entries(accounts).map(([name, account]) => paying(name, account))),
    );
    expect(rolesOf(books)).toEqual({
      V: "vendor",
      C: "customer",
      K: "contractor",
      L: "landlord",
      E: "employee",
      B: "lender",
      O: "other",
    });
  });

  test("is one party whatever its case or spacing, and asks when it is only much alike", () => {
    const text = journal(paying("Acme Inc"), paying("ACME  INC "), paying("Acme, LLC"));
    expect(doubtsOf(planOf(text), "names").map(({ place }) => place.row)).toEqual([5]);
    expect(rolesOf(imported(text))).toEqual({ "Acme Inc": "vendor" });
    const apart = imported(text, answering("names", "apart"));
    expect(Object.keys(rolesOf(apart))).toEqual(["Acme Inc", "Acme, LLC"]);
    expect(doubtsOf(planOf(journal(paying("acme, llc", "Rent Expense")), { books: apart }), "names")).toEqual(
      [],
    );
  });

  test.each(["Ann Lee 123-45-6789", "123456789", "Ann 123-45-6789 12345"])(
    "keeps no taxpayer number of %j",
    (name) => {
      const text = journal(paying(name))
        .replaceAll("Memo,Supplies", ",Supplies")
        .replaceAll("Memo,Checking", ",Checking");
      const plan = planOf(text);
      expect(JSON.stringify(plan.commands)).not.toMatch(/123.?45.?6789/);
      expect(planOf(text, { books: imported(text) }).commands).toEqual([]);
    },
  );

  test("is read from Wave's two columns", () => {
    const books = imported(
      [
        "Transaction ID,Transaction Date,Account Name,Transaction Description,Debit Amount (Two Column Approach),Credit Amount (Two Column Approach),Customer,Vendor",
        "1,2026-01-15,Checking,Sale,7,,Ann,",
        "1,2026-01-15,Sales Income,Sale,,7,Ann,",
        "2,2026-01-16,Supplies Expense,Toner,3,,,Barn",
        "2,2026-01-16,Checking,Toner,,3,,Barn",
      ].join("\n"),
    );
    expect(rolesOf(books)).toEqual({ Ann: "customer", Barn: "vendor" });
  });

  test("stands for the whole entry in a file that names only each entry's first row", () => {
    const text =
      "Date,Name,Account,Debit,Credit\n2026-01-15,Barn,Supplies Expense,5,\n,,Postage Expense,2,\n,,Checking,,7";
    expect(imported(text).entries.first()).toMatchObject({ party: "Barn", memo: "Barn" });
  });

  test("isn't made of a Ledger file's description", () => {
    expect(rolesOf(ledgerImported("2026-01-15 Toner\n  Expenses:Supplies  7\n  Assets:Bank"))).toEqual({});
  });
});

describe("several names in one entry", () => {
  test("share a deposit by their lines", () => {
    const deposit = [
      ["", "Checking", 30],
      ["Ann", "Sales Income", -10],
      ["Bob", "Sales Income", -15],
      ["Ann", "Sales Income", -5],
    ];
    expect(onlyEntry(deposit).parties).toEqual([
      { party: "Ann", amount: "15" },
      { party: "Bob", amount: "15" },
    ]);
  });

  test.each(["Checking", "Accounts Payable"])(
    "go to the payee on %s, and the customer charged stays in a memo",
    (account) => {
      const entry = onlyEntry([
        ["Barn", account, -7],
        ["Ann:Patio", "Supplies Expense", 7],
      ]);
      expect([entry.party, entry.lines[1].memo]).toEqual(["Barn", "Ann:Patio"]);
    },
  );

  test("go to the one name on all of a side", () => {
    expect(
      onlyEntry([
        ["", "Checking", 97],
        ["", "Fees Expense", 3],
        ["Ann", "Sales Income", -100],
      ]).party,
    ).toBe("Ann");
  });

  test.each([
    [
      [
        ["Ann", "Contract Labor Expense", 6],
        ["", "Rent Expense", 9],
        ["", "Checking", -15],
      ],
    ],
    [
      [
        ["Ann", "Accounts Receivable", 6],
        ["Bob", "Accounts Receivable", -6],
        ["", "Checking", 1],
        ["", "Sales Income", -1],
      ],
    ],
  ])("that don't say whom all of it was with give no party, and a warning (%#)", (lines) => {
    const { party, parties, lines: posted } = onlyEntry(lines);
    expect([party, parties, posted[0].memo]).toEqual([undefined, undefined, "Ann"]);
    expect(said(planOf(journal(lines)), "warning")).toContainEqual(
      expect.stringMatching(/^2: .*gets no party/),
    );
  });
});
