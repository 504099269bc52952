import { describe, expect, test } from "vitest";
import { netDebitOf } from "../../src/books/ledger/queries";
import { autoMatch } from "../../src/interchange/bank/matching/clearing";
import { checkStatement } from "../../src/interchange/bank/plan";
import { categoriseWaiting } from "../../src/session/bank/categorise-waiting";
import { readRules, showRules } from "../../src/session/bank/rules";
import { finish } from "../../src/values/progress";
import { ofx, readingOf } from "../interchange/bank/files";
import { entry } from "../support/books";
import { auditOf } from "../support/session";
import { csv, withBooks } from "./bank-example";

const FARE = "2026-01-02,METRO FARE 0041,-2.75";

test("a line on Drafts is asked about once its accounts are those of a near entry that no line stands for", async () => {
  const byHand = (day, amount) => entry(`2026-01-${day}`, "6100", "1000", amount, { memo: "Plotter" });
  const { session, bring, rule } = await withBooks([
    byHand("13", "36"),
    byHand("01", "37"),
    byHand("13", "38"),
  ]);
  await rule("depot", "6100");
  const lines = [36, 37, 38, 38, 39, 39].map((amount) => `2026-01-14,DEPOT,-${amount}.00`);
  await bring(csv(lines[2]), { tick: [0] });
  await bring(csv(...lines));
  expect(
    session.drafts.summary.get().entries.map(({ cautions }) => cautions.map(({ message }) => message)),
  ).toEqual([[expect.stringContaining("may be entry 1, of January 13, 2026")], [], [], [], []]);
});

describe("importing again", () => {
  test("two identical charges give two entries; again, none; a later file with three, one more", async () => {
    const { host, session, books, bring, rule } = await withBooks();
    await rule("metro", "6100");
    expect(await bring(csv(FARE, FARE))).toEqual(["new", "new"]);
    expect(await bring(csv(FARE, FARE))).toEqual(["known", "known"]);
    expect((await session.drafts.post()).entries).toHaveLength(2);
    expect(await bring(csv(FARE, FARE))).toEqual(["known", "known"]);
    expect(await bring(csv(FARE, FARE, FARE))).toEqual(["known", "known", "new"]);
    await session.drafts.post();
    expect([netDebitOf(books(), "6100"), netDebitOf(books(), "1000")]).toEqual([8_25n, -8_25n]);
    expect(auditOf(host).status).toBe("verified");
  });

  test("an OFX of the same days adds nothing, though its words and days differ", async () => {
    const { bring, waiting } = await withBooks();
    await bring(csv(FARE, "2026-01-03,SQ *CAFE,-4.00", "2026-01-04,Paper Shop,-9.00"));
    const same = [
      ["20260102", "-2.75", "METRO ANYTOWN"],
      ["20260103", "-4.00", "Corner Coffee"],
      ["20260106", "-9.00", "PAPER SHOP"],
    ];
    expect(await bring(ofx(same), { tick: [1] })).toEqual(["known", "repeat", "repeat"]);
    expect(waiting()).toHaveLength(3);
  });

  test("another payee's charge of the same day and amount is new, and so is the next month's fare", async () => {
    const { bring, waiting } = await withBooks();
    await bring(csv(FARE));
    expect(await bring(csv("2026-01-02,BAGEL CART,-2.75"))).toEqual(["new"]);
    expect(await bring(ofx([["20260103", "-2.75", "METRO FARE"]]))).toEqual(["new"]);
    expect(waiting()).toHaveLength(3);
  });

  test("a reversed line comes back, and a corrected one is known by its correction", async () => {
    const { session, bring, rule } = await withBooks();
    await rule("metro", "6100");
    await bring(csv(FARE, FARE));
    await session.drafts.post();
    const reverse = (number) => ({ do: "reverse", entry: number, date: "2026-01-02" });
    await session.post([
      reverse(1),
      reverse(2),
      entry("2026-01-02", "6000", "1000", "2.75", { corrects: 1 }),
    ]);
    expect(await bring(csv(FARE, FARE))).toEqual(["known", "new"]);
    expect((await session.drafts.post()).entries).toHaveLength(1);
  });
});

describe("matching", () => {
  const RENT = csv("2026-01-06,LANDLORD LLC,-900.00");

  test("is recorded, can be undone, and can be refused", async () => {
    const { host, session, books, bring, waiting } = await withBooks([
      entry("2026-01-03", "6000", "1000", "900", { memo: "Rent to the landlord" }),
    ]);
    expect([await bring(RENT), await bring(RENT), waiting()]).toEqual([["match"], ["known"], []]);
    expect(await bring(csv("2026-01-07,LANDLORD LLC,-900.00"))).toEqual(["new"]);
    expect(waiting()).toEqual(["LANDLORD LLC: 6000 Rent"]);
    const [bankLine] = books().feeds.get("1000").matches.keys();
    await session.post([{ do: "unmatchBankLine", account: "1000", bankLine }]);
    expect([await bring(RENT, { reject: [0] }), await bring(RENT)]).toEqual([["new"], ["known"]]);
    expect(auditOf(host).status).toBe("verified");
  });

  test("goes by a check's number, however long it took to clear", async () => {
    const check = (date, ref) => entry(date, "6000", "1000", "50", { ref });
    const { books, bring } = await withBooks([check("2026-01-03", "101"), check("2026-04-01", "102")]);
    expect(await bring(csv("2026-04-02,CHECK 101,-50.00", "2026-04-02,CHECK 103,-50.00"))).toEqual([
      "match",
      "new",
    ]);
    expect([...books().feeds.get("1000").matches.values()]).toEqual([{ entry: 1, line: 2 }]);
  });

  test.each(["posted", "on Drafts", "on Drafts with no account"])(
    "finds a transfer whose other side is %s",
    async (state) => {
      const { session, books, bring, rule } = await withBooks();
      if (state !== "on Drafts with no account") await rule("autopay", "2100");
      await bring(csv("2026-01-20,CARD AUTOPAY,-300.00"));
      if (state === "posted") await session.drafts.post();
      const payment = csv("2026-01-21,PAYMENT THANK YOU,300.00");
      expect(await bring(payment, { code: "2100" })).toEqual(["match"]);
      await session.drafts.post();
      expect(await bring(payment, { code: "2100" })).toEqual(["known"]);
      expect([books().entries.size, netDebitOf(books(), "2100")]).toEqual([1, 300_00n]);
    },
  );

  const openings = [{ opening: true }, { memo: "Opening balances" }];

  test.each(openings)(
    "ticks a statement's lines and %o, and names those that the books lack",
    async (opening) => {
      const { books } = await withBooks([
        entry("2026-01-01", "1000", "3000", "5000", opening),
        entry("2026-01-03", "6000", "1000", "900", { memo: "Landlord" }),
        entry("2026-01-30", "6000", "1000", "100"),
      ]);
      const [statement] = readingOf(
        `${RENT}\n2026-01-29,SHOP,-100.00\n2026-01-31,FEE,-15.00\n2026-02-02,CHECK 7,-100.00`,
      ).statements;
      const { items, suggested, missing } = finish(
        autoMatch(books(), books().chart.get("1000"), "2026-01-31", statement),
      );
      expect(items.map((item) => item.entry.number)).toEqual([1, 2]);
      expect(suggested).toMatchObject([{ reason: "amount", lines: [{ description: "SHOP" }] }]);
      expect(missing.map(({ description }) => description)).toEqual(["FEE"]);
    },
  );
});

describe("the account of a new line", () => {
  test("follows a reclassification, and a line that was moved off the bank account is no match", async () => {
    const { books, bring, waiting } = await withBooks([
      entry("2025-12-02", "6000", "1000", "3", { memo: "Metro fare" }),
      entry("2026-01-03", "6000", "1000", "40"),
      { do: "reclassify", lines: [{ entry: 1, line: 1 }], to: "6100" },
      { do: "reclassify", lines: [{ entry: 2, line: 2 }], to: "2100" },
    ]);
    await bring(csv(FARE, "2026-01-03,SHOP,-40.00"));
    expect(waiting()).toEqual(["METRO FARE 0041: 6100 Travel", "SHOP: "]);
    const { items } = finish(autoMatch(books(), books().chart.get("1000"), "2026-01-31"));
    expect(items.map((item) => item.entry.number)).toEqual([2, 4]);
  });

  test("comes from a rule, or else the payee's last entry, or else stays blank", async () => {
    const { session, bring, waiting, rule } = await withBooks([
      entry("2025-11-01", "6100", "1000", "1", { memo: "Landlord LLC 1101" }),
      entry("2025-12-01", "6000", "1000", "2", { memo: "Landlord LLC 1201" }),
      entry("2025-12-02", "6000", "1000", "3", { memo: "Metro fare" }),
      entry("2025-12-03", "6000", "1000", "4", { memo: "CHECK 8" }),
    ]);
    await rule("Metro", "6100");
    await bring(
      csv(
        FARE,
        "2026-01-03,POS LANDLORD LLC 0103,-900.00",
        "2026-01-04,CHECK 9,-5.00",
        "2026-01-05,=Acme(),70.00",
      ),
    );
    expect(waiting()).toEqual([
      "METRO FARE 0041: 6100 Travel",
      "POS LANDLORD LLC 0103: 6000 Rent",
      "CHECK 9: ",
      "=Acme(): ",
    ]);
    await rule("acme", "4000");
    expect(await categoriseWaiting(session)).toBe(1);
    expect(session.drafts.summary.get()).toMatchObject({ ready: 3, refused: 1 });
  });

  test("proposes the party that the payee last had, and a method only on its own account", async () => {
    const { session, bring, rule } = await withBooks([
      { do: "addParty", name: "Roofer", roles: ["contractor"] },
      { do: "addMethod", name: "Debit card", kind: "businessCard", account: "1000" },
      entry("2025-12-01", "6000", "1000", "3", { memo: "Roofs Inc", party: "Roofer", method: "Debit card" }),
      entry("2025-12-02", "6000", "1000", "4", { memo: "CHECK 8", party: "Roofer" }),
    ]);
    await rule("check", "6000");
    await bring(csv("2026-01-03,ROOFS INC 0103,-50.00", "2026-01-04,CHECK 9,-5.00"));
    await rule("roofs", "6100");
    await bring(csv("2026-02-03,ROOFS INC 0203,-60.00"), { code: "2100" });
    const { entries } = await session.drafts.post();
    expect(entries.map(({ party, method }) => [party, method])).toEqual([
      ["Roofer", "Debit card"],
      [undefined, undefined],
      ["Roofer", undefined],
    ]);
  });

  test("fills in the party of a waiting line too, unless one is typed", async () => {
    const { host, session, bring } = await withBooks([
      { do: "addParty", name: "Roofer", roles: ["contractor"] },
      { do: "addParty", name: "Tiler", roles: ["contractor"] },
    ]);
    await bring(csv("2026-01-03,ROOFS INC,-50.00", "2026-01-04,ROOFS INC,-60.00"));
    const { row } = session.drafts.summary.get().entries[1].rows[0];
    host.user.paste("Drafts", `J${row + 1}`, [["Tiler"]]);
    await session.post([entry("2025-12-01", "6000", "1000", "3", { memo: "Roofs Inc", party: "Roofer" })]);
    await categoriseWaiting(session);
    const { entries } = await session.drafts.post();
    expect(entries.map(({ party }) => party)).toEqual(["Roofer", "Tiler"]);
  });

  test("follows a rule's direction and bank account, and a faulty rule is named by its row", async () => {
    const { host, session, books, bring, waiting } = await withBooks();
    await showRules(session.workbook, books());
    host.user.paste("Bank rules", "A4", [
      ["processor", "6100", "", "Card"],
      ["processor", "Sales", "In", ""],
      ["processor", "6000", "money out", ""],
      ["lost", "9999", "", ""],
    ]);
    await bring(csv("2026-01-02,PROCESSOR,50.00", "2026-01-03,PROCESSOR,-1.00"));
    expect(waiting()).toEqual(["PROCESSOR: 4000 Sales", "PROCESSOR: 6000 Rent"]);
    const { findings } = await readRules(session.workbook, books());
    expect(findings).toMatchObject([{ place: { row: 6 }, message: expect.stringContaining("“9999”") }]);
  });
});

test("a file of another account or currency is pointed out", async () => {
  const { books, bring } = await withBooks();
  await bring(ofx([]));
  const [statement] = readingOf(ofx([], { number: "9876" }).replace("USD", "CAD")).statements;
  expect(checkStatement(books(), books().chart.get("1000"), statement)).toMatchObject([
    { severity: "problem", message: expect.stringContaining("in CAD") },
    { severity: "warning", message: expect.stringContaining("ending 9876") },
  ]);
});
