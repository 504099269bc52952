import { describe, expect, test } from "vitest";
import { netDebitOf } from "../../src/books/ledger/queries";
import { autoMatch } from "../../src/interchange/bank/matching/clearing";
import { doubledTransfers } from "../../src/interchange/bank/matching/doubled-transfers";
import { categoriseWaiting } from "../../src/session/bank/categorise-waiting";
import { openAmount } from "../../src/subjects/documents/rules/lookup";
import { finish } from "../../src/values/progress";
import { invoice, OWING, paid, received, statementOf } from "../interchange/bank/matching/example";
import { account } from "../support/books";
import { auditOf } from "../support/session";
import { csv, withBooks } from "./bank-example";

const cleared = (books, through, code = "1000") =>
  finish(autoMatch(books, books.chart.get(code), through)).items.map(({ entry }) => entry.number);
const balances = (books, ...codes) => codes.map((code) => netDebitOf(books, code));
const openOn = (books, id) => openAmount(books, books.documents.byId.get(id));

async function undoFirst({ session, books }, code = "1000") {
  const [bankLine] = books().feeds.get(code).groups.keys();
  expect(await session.post([{ do: "unmatchBankLine", account: code, bankLine }])).toMatchObject({
    ok: true,
  });
}

describe("a match to a draft", () => {
  const AUTOPAY = csv("2026-01-20,CARD AUTOPAY,-300.00");
  const PAYMENT = csv("2026-01-21,PAYMENT THANK YOU,300.00");
  const CARD = { code: "2100" };

  test("is remembered for a transfer's second account, so that no refund claims it", async () => {
    const bench = await withBooks();
    const { session, books, bring } = bench;
    await bring(AUTOPAY);
    expect([await bring(PAYMENT, CARD), await bring(PAYMENT, CARD)]).toEqual([["match"], ["known"]]);
    expect(await bring(csv("2026-01-22,PAYMENT THANK YOU,300.00"), CARD)).toEqual(["new"]);
    await session.drafts.post();
    expect([cleared(books(), "2026-01-20", "2100"), cleared(books(), "2026-01-21", "2100")]).toEqual([
      [],
      [1],
    ]);
    await expect(
      bring(csv("2026-01-23,REFUND,300.00"), { ...CARD, byHand: [{ at: [0], ids: ["1.1"] }] }),
    ).resolves.toEqual(["new"]);
    await undoFirst(bench, "2100");
    expect(await bring(PAYMENT, CARD)).toEqual(["match"]);
  });

  test("lapses when the draft is deleted, and both lines come back", async () => {
    const { host, session, books, bring } = await withBooks();
    await bring(AUTOPAY);
    await bring(PAYMENT, CARD);
    host.user.paste("Drafts", "A4", [Array(13).fill(""), Array(13).fill("")]);
    expect([await bring(AUTOPAY), await bring(PAYMENT, CARD)]).toEqual([["new"], ["match"]]);
    await session.drafts.post();
    const twice = csv("2026-01-21,PAYMENT THANK YOU,300.00", "2026-01-21,PAYMENT THANK YOU,300.00");
    expect(await bring(twice, CARD)).toEqual(["known", "new"]);
    expect(balances(books(), "1000", "2100")).toEqual([-300_00n, 300_00n]);
  });

  test("that was typed by hand gives it a key, and holds once it is posted", async () => {
    const { host, session, books, bring } = await withBooks();
    host.user.paste("Drafts", "A4", [
      ["2026-01-02", "Rent", "6000", "900", ""],
      ["", "", "1000", "", "900"],
    ]);
    const rent = csv("2026-01-05,OAK PROPERTIES,-900.00");
    expect(await bring(rent, { tick: [0] })).toEqual(["match"]);
    await session.drafts.post();
    expect([await bring(rent), cleared(books(), "2026-01-31")]).toEqual([["known"], [1]]);
  });
});

test("a transfer that is booked from both accounts' files is pointed out, on Drafts or posted", async () => {
  const { host, session, books, drafts, bring, rule } = await withBooks();
  const doubled = () =>
    doubledTransfers(books(), drafts()).map(({ draft, other }) => [draft.memo, other.where.in]);
  await rule("web 77", "2100");
  await bring(csv("2026-01-20,WEB 77,-300.00"));
  await bring(csv("2026-01-21,LOCKBOX,300.00"), { code: "2100" });
  expect(doubled()).toEqual([]);
  const book = async (code) => {
    host.user.paste("Drafts", "C7", [[code]]);
    await session.drafts.refresh();
  };
  await book("1000");
  expect(doubled()).toEqual([["LOCKBOX", "drafts"]]);
  await book("");
  await session.drafts.post();
  await book("1000");
  expect(doubled()).toEqual([["LOCKBOX", "journal"]]);
});

describe("a group", () => {
  const DEPOSIT = csv("2026-01-10,DEPOSIT,1250.00");

  test("of entries is known and cleared together, and frees the rest when one is reversed", async () => {
    const { host, session, books, bring } = await withBooks([
      received("01-08", "A", "750"),
      received("01-09", "B", "500"),
    ]);
    expect([await bring(DEPOSIT, { tick: [0] }), await bring(DEPOSIT)]).toEqual([["match"], ["known"]]);
    expect(cleared(books(), "2026-01-31")).toEqual([1, 2]);
    await session.post([{ do: "reverse", entry: 2, date: "2026-01-09" }, received("01-09", "C", "500")]);
    expect([await bring(DEPOSIT, { tick: [0] }), await bring(DEPOSIT)]).toEqual([["match"], ["known"]]);
    expect(auditOf(host).status).toBe("verified");
  });

  test("of lines clears its entry only once the bank has them all", async () => {
    const { books, bring } = await withBooks([received("01-30", "Takings", "1250")]);
    await bring(csv("2026-01-31,ATM,750.00", "2026-02-01,BRANCH,500.00"), {
      byHand: [{ at: [0, 1], ids: ["1.1"] }],
    });
    expect([cleared(books(), "2026-01-31"), cleared(books(), "2026-02-28")]).toEqual([[], [1]]);
  });

  test("of documents pays each once, even after the match is undone", async () => {
    const bench = await withBooks([...OWING, invoice("1", "750"), invoice("2", "500", "Birch Dental")]);
    const { books, bring } = bench;
    expect([await bring(DEPOSIT, { tick: [0] }), await bring(DEPOSIT)]).toEqual([["match"], ["known"]]);
    await undoFirst(bench);
    expect(await bring(DEPOSIT, { tick: [0] })).toEqual(["match"]);
    expect([balances(books(), "1000", "1200"), cleared(books(), "2026-01-31")]).toEqual([
      [1250_00n, 0n],
      [3, 4],
    ]);
  });

  test("of instalments pays each on its own day", async () => {
    const { books, bring } = await withBooks([...OWING, invoice("1", "750")]);
    await bring(csv("2026-01-10,ACME TOOLS,400.00", "2026-02-10,ACME TOOLS,350.00"));
    expect([openOn(books(), "1"), cleared(books(), "2026-01-31")]).toEqual([0n, [2]]);
  });
});

test("a skipped line stays out until it is brought back, and its twin doesn't", async () => {
  const { session, books, bring, waiting } = await withBooks();
  const twins = csv("2026-01-02,FARE,-2.75", "2026-01-02,FARE,-2.75");
  expect([await bring(twins, { skip: [0] }), await bring(twins)]).toEqual([
    ["skipped", "new"],
    ["known", "known"],
  ]);
  expect(waiting()).toHaveLength(1);
  await session.post([
    { do: "restoreBankLine", account: "1000", bankLine: books().feeds.get("1000").skipped.first() },
  ]);
  expect(await bring(twins)).toEqual(["known", "new"]);
});

describe("a processor's fee", () => {
  const FEES = [account("6200", "Fees", "expense")];
  const sale = (day, more = "") => [day, `ACME TOOLS${more}`, "97", { fee: "3" }];

  test("is drafted between gross and net, to an account that is asked for once", async () => {
    const { session, books, bring, rule, waiting } = await withBooks(FEES);
    const lines = statementOf(
      sale("01-05"),
      ["01-06", "REFUND", "-48.50", { fee: "-1.50" }],
      ["01-07", "DISPUTE", "-15", { fee: "15" }],
    );
    await expect(bring(lines)).rejects.toThrow("Choose the account for the fees");
    await bring(lines, { fees: "6200" });
    await rule("acme", "4000");
    await rule("refund", "4000");
    expect(await categoriseWaiting(session)).toBe(2);
    await session.drafts.post();
    expect(balances(books(), "1000", "4000", "6200")).toEqual([33_50n, -50_00n, 16_50n]);
    await session.post([{ do: "mergeAccount", from: "6200", into: "6100" }]);
    await bring(statementOf(sale("02-05")));
    expect([waiting(), session.drafts.summary.get().entries[0].entry.lines[1].account]).toEqual([
      ["ACME TOOLS: 4000 Sales"],
      "6100",
    ]);
  });

  test.each([
    ["an invoice for its gross", [...OWING, invoice("1", "100")], 3_00n],
    ["an entry for its gross", [received("01-04", "Acme Tools", "100")], 3_00n],
    ["an entry for its net", [received("01-04", "Acme Tools", "97")], 0n],
    [
      "an entry for its gross and one for the fee",
      [received("01-04", "Acme Tools", "100"), paid("01-05", "Fee", "3")],
      0n,
    ],
  ])("is booked once when the line matches %s", async (_, commands, fee) => {
    const { books, bring, waiting } = await withBooks([...FEES, ...commands]);
    const lines = statementOf(sale("01-05"));
    expect([await bring(lines, { fees: "6200" }), await bring(lines), waiting()]).toEqual([
      ["match"],
      ["known"],
      [],
    ]);
    expect(balances(books(), "1000", "6200")).toEqual([97_00n, fee]);
    const { items } = finish(autoMatch(books(), books().chart.get("1000"), "2026-01-31"));
    expect(items.reduce((total, { line }) => total + line.debit - line.credit, 0n)).toBe(97_00n);
  });

  test("may be what a wire lacks of its invoice", async () => {
    const { books, bring } = await withBooks([...FEES, ...OWING, invoice("1", "1000")]);
    const byHand = [{ at: [0], ids: ["document 1"], isDifferenceFee: true }];
    await bring(csv("2026-01-10,WIRE IN,985.00"), { byHand, fees: "6200" });
    expect(balances(books(), "1000", "1200", "6200")).toEqual([985_00n, 0n, 15_00n]);
  });
});

test("rules and imported lines follow a merge, of the expense and of the bank account", async () => {
  const { session, books, bring, rule, waiting } = await withBooks([
    account("1001", "Bank again", "asset", { flow: "cash" }),
  ]);
  await rule("metro", "6100");
  await bring(csv("2026-01-02,METRO,-2.75"), { code: "1001" });
  await session.drafts.post();
  await session.post([
    { do: "mergeAccount", from: "6100", into: "6000" },
    { do: "mergeAccount", from: "1001", into: "1000" },
  ]);
  expect(await bring(csv("2026-01-02,METRO,-2.75", "2026-01-03,METRO WEST,-3.00"))).toEqual(["known", "new"]);
  expect([waiting(), cleared(books(), "2026-01-31")]).toEqual([["METRO WEST: 6000 Rent"], [3]]);
});

test("a line that is corrected next month clears on its own statement, and its correction on the next", async () => {
  const { session, books, bring, rule } = await withBooks();
  await rule("metro", "6100");
  await bring(csv("2026-01-02,METRO,-2.75"));
  await session.drafts.post();
  await session.post([
    { do: "reverse", entry: 1, date: "2026-02-10" },
    paid("02-10", "Rent", "2.75", { corrects: 1 }),
  ]);
  expect(cleared(books(), "2026-01-31")).toEqual([1]);
  await session.post([
    { do: "reconcile", account: "1000", date: "2026-01-31", balance: "-2.75", cleared: [1] },
  ]);
  expect([cleared(books(), "2026-02-09"), cleared(books(), "2026-02-28")]).toEqual([[], [2, 3]]);
});
