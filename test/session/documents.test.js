import { describe, expect, test } from "vitest";
import { openAmount } from "../../src/subjects/documents/rules/lookup";
import { isSure } from "../../src/interchange/bank/matching/match";
import { surveyOf } from "../../src/interchange/bank/plan";
import { magnitude } from "../../src/kernel/amounts";
import { importBankLines } from "../../src/session/bank/import";
import { remarksOn } from "../../src/session/drafts/remarks";
import { finish } from "../../src/values/progress";
import { readingOf } from "../interchange/bank/files";
import { planOf, said } from "../interchange/importing";
import { auditOf, openSession } from "../support/session";
import { bill, booksWith, invoice, SET_UP } from "../subjects/documents/example";

const DOCUMENTS = [
  invoice("INV-1001", "2026-01-05", "100"),
  invoice("INV-1002", "2026-01-06", "100"),
  bill("B1", "2026-01-07", "250", { ref: "88412" }),
];
const COMPANION = "companion account, 1200-ADJ Receivables adjustments";

function statementOf(...rows) {
  const text = ["Date,Description,Amount", ...rows].join("\n");
  return readingOf(text, { chosen: { outflows: "negative" } }).statements[0];
}

describe("a bank line", () => {
  /** Each offer as [document, what it leaves open, whether it starts out ticked]. */
  function offers(rows, books = booksWith(...DOCUMENTS)) {
    const { proposed } = finish(
      surveyOf({ books, waiting: [], rules: [] }, books.chart.get("1000"), statementOf(...rows)),
    );
    return proposed.map((match) => {
      const [{ where, amount }] = match.counterparts;
      return [where.document.id, openAmount(books, where.document) - magnitude(amount), isSure(match)];
    });
  }

  test.each([
    [["2026-02-01,ACH INV1002,100"], [["INV-1002", 0n, true]]],
    [["2026-02-01,ACH ADA,100"], [["INV-1001", 0n, true]]],
    [["2026-02-01,ACH ADA,40"], [["INV-1001", 60_00n, false]]],
    [["2026-02-01,BILLPAY 88412,-250"], [["B1", 0n, true]]],
    [["2026-02-01,DEPOSIT INV-10021,100"], [["INV-1001", 0n, false]]],
    [["2026-02-01,DEPOSIT,40", "2026-02-01,ADA,-100", "2026-02-01,ADA,100.01", "2026-01-04,ADA,100"], []],
    [
      ["2026-02-01,ADA,100", "2026-02-02,ADA INV-1001,100", "2026-02-03,ADA,100"],
      [
        ["INV-1002", 0n, true],
        ["INV-1001", 0n, true],
      ],
    ],
  ])("is offered what it fits: %j", (rows, expected) => {
    expect(offers(rows)).toEqual(expected);
  });

  test("is offered nothing in a locked period", () => {
    expect(
      offers(["2026-02-01,ADA,100"], booksWith(...DOCUMENTS, { do: "lock", through: "2026-02-01" })),
    ).toEqual([]);
  });

  test("settles its document once, and stays off Drafts", async () => {
    const { host, session } = await openSession([...SET_UP, ...DOCUMENTS]);
    const books = () => session.standing.get().books;
    const statement = statementOf("2026-02-01,ACH ADA,40", "2026-02-02,FEE,-3");
    const choices = { chosen: [{ lines: [statement.lines[0]], ids: ["document INV-1001"] }] };
    const asked = { account: books().chart.get("1000"), statement, choices };
    const before = books();
    expect(await importBankLines(session, { ...asked, accepts: async () => false })).toBeUndefined();
    expect([books(), session.drafts.summary.get().entries]).toEqual([before, []]);
    await importBankLines(session, asked);
    const again = await importBankLines(session, asked);
    expect(again.map(({ match }) => match.kind)).toEqual(["known", "known"]);
    expect(openAmount(books(), books().documents.byId.get("INV-1001"))).toBe(60_00n);
    expect(session.drafts.summary.get().entries.map(({ command }) => command.memo)).toEqual(["FEE"]);
    expect(auditOf(host).status).toBe("verified");
  });
});

test("an import to receivables is sent to the companion account, at its row", () => {
  const file = "Date,Memo,Account,Debit,Credit\n2026-02-01,Sale,4000,,5\n2026-02-01,Sale,1200,5,";
  const [problem] = said(planOf(file, { books: booksWith(...DOCUMENTS) }), "problem");
  expect(problem).toMatch(/^3: /);
  expect(problem).toContain(COMPANION);
});

test("so is an entry on Drafts, beside its line", async () => {
  const { host, session } = await openSession([...SET_UP, ...DOCUMENTS]);
  host.user.paste("Drafts", "A4", [
    ["2026-02-01", "Allowance", "6900", "5", ""],
    ["", "", "1200", "", "5"],
  ]);
  await session.drafts.refresh();
  expect(remarksOn(session.drafts.summary.get().entries[0])).toMatchObject([
    { row: 4, message: expect.stringContaining(COMPANION) },
  ]);
});
