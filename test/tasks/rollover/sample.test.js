import { describe, expect, test } from "vitest";
import { lineKey } from "../../../src/subjects/bank/rules/line-key";
import { worksheetOf } from "../../../src/subjects/form1099/worksheet";
import { BROUGHT_FORWARD } from "../../../src/books/rollover/model";
import { evaluate } from "../../../src/formulas/evaluate";
import { checkStatement, newLines, planLines, surveyOf } from "../../../src/interchange/bank/plan";
import { payeeDigest } from "../../../src/interchange/bank/payee";
import { entriesToExport } from "../../../src/interchange/export/export";
import { fullnessOf } from "../../../src/journal/room";
import { makePackage } from "../../../src/tasks/package/package";
import { REPORTS } from "../../../src/reports/catalog";
import { checkLink, follows } from "../../../src/tasks/rollover/chain";
import { differences } from "../../../src/tasks/rollover/compare";
import { sampleCompany } from "../../../src/starters/sample";
import { finish } from "../../../src/values/progress";
import { account, codesOf, entry, journalAfter, STARTED } from "../../support/books";
import { figuresOf, goOn, roll } from "./support";

const YEAR_END = "2025-12-31";
const monthEnd = (through) => [
  { do: "depreciate", month: through.slice(0, 7) },
  { do: "runSchedules", through },
  { do: "runRecurring", through },
];

describe("the sample company", () => {
  const before = journalAfter([
    ...sampleCompany(),
    entry("2026-01-05", "6090", "1010", "42.10"),
    { do: "close", through: YEAR_END, into: "members" },
    ...monthEnd("2026-01-31"),
  ]);
  const { old, rolled } = roll(before);
  const { books } = rolled.tip;
  const call = (name, ...given) =>
    evaluate({ dateSystem: 1900, standing: { status: "verified", ...rolled.tip } }, name, given);

  test("gives the same reports after another year's work", () => {
    const open = [...books.documents.byId.keys()].at(-1);
    const later = [
      {
        do: "invoice",
        id: "2026-1",
        party: books.documents.byId.get(open).party,
        date: "2026-02-02",
        lines: [{ account: "4010", amount: "1000.01" }],
        terms: "Net 30",
      },
      { do: "pay", document: "2026-1", date: "2026-03-02", amount: "400", account: "1010" },
      ...monthEnd("2026-12-31"),
      { do: "close", through: "2026-12-31", into: "members" },
    ];
    const [without, after] = [before, rolled].map((journal) => goOn(journal, later).tip.books);
    const thisYears = (figures) =>
      Object.entries(figures).filter(([key]) => !/^(prior\.|unmapped$)/.test(key));
    const comparesEarlierYear = ["profit-and-loss-comparison", "profit-and-loss-prior-year"];
    for (const { name } of REPORTS.filter(({ of, dates }) => !of?.isRequired && dates !== "none")) {
      const request = { name, from: "2026-01-01", to: "2026-12-31" };
      const [was, is] = [without, after].map((each) => figuresOf(each, request));
      if (comparesEarlierYear.includes(name)) expect(is, name).toBe("before-cut-over");
      else if (["working-trial-balance", "tax-lines"].includes(name))
        expect(thisYears(is)).toEqual(thisYears(was));
      else expect.soft(is, name).toEqual(was);
    }
  });

  test("makes a package in its first year, with the profit and loss and the tie-out", () => {
    const { notices } = finish(makePackage(rolled.tip, rolled.rows, "2026-01-31"));
    expect(notices.filter((notice) => /^Not included: (?!Reconciliation)/.test(notice))).toEqual([]);
  });

  test("leaves most of the year behind", () => {
    expect(books.entries.size).toBeLessThan(before.tip.books.entries.size / 3);
  });

  test("has no figure for a day before the cut-over", () => {
    const calls = [
      ["BALANCE", "1010", "2025-12-30"],
      ["ACTIVITY", "4010", "2025-12-31", "2026-01-31"],
      ["DEBITS", "1010"],
      ["CREDITS", "1010", "2025-01-01"],
      ["ENTRIES", "1010", "2025-06-01"],
      ["ENTRIES", "1010", "", "2025-06-01"],
      ["REPORT", "trial-balance", "", "2025-06-30"],
      ["FIGURE", "profit-and-loss", "netIncome", "2025-01-01", YEAR_END],
      ["FIGURE", "working-trial-balance", "prior.4010", "2026-01-01", "2026-01-31"],
    ];
    for (const given of calls) expect(call(...given).error, given.join()).toBe("#N/A");
    for (const { name, of } of REPORTS.filter(({ dates }) => dates !== "none")) {
      const request = { name, to: "2025-06-30", of: of && "1010" };
      expect(figuresOf(books, request), name).toBe("before-cut-over");
    }
    expect(call("ACTIVITY", "6090", "2026-01-01", "2026-01-31")).toEqual({ result: 42.1 });
  });

  test("exports all that it holds, but no period that starts or ends before the cut-over", () => {
    expect(entriesToExport(books, {})).toHaveLength(books.entries.size);
    for (const scope of [{ from: YEAR_END }, { to: "2025-12-30" }]) {
      expect(() => entriesToExport(books, scope)).toThrow(
        "This workbook holds the books from January 1, 2026",
      );
    }
  });

  test("retires the old workbook, and keeps the closed year shut in the new", () => {
    expect(codesOf(old.tip.books, entry("2026-02-01", "6090", "1010", "1"))).toEqual(["retired"]);
    expect(codesOf(books, entry(YEAR_END, "6090", "1010", "1"))).toEqual(["period-closed"]);
    const { number } = books.origins.get(BROUGHT_FORWARD).first();
    expect(codesOf(books, { do: "reverse", entry: number, date: "2026-02-01" })).toContain("irreversible");
    const smuggled = {
      ...entry("2025-06-01", "6090", "1010", "1"),
      do: "carryEntry",
      origin: BROUGHT_FORWARD,
    };
    expect(codesOf(books, smuggled)).toEqual(["not-carrying"]);
    expect(() => roll(rolled)).toThrow(/Close the books through the last day of a fiscal year/);
  });
});

describe("small books", () => {
  const close = { do: "close", through: YEAR_END };

  test("a check that was outstanding clears in the new workbook, and no bank line comes in twice", () => {
    const line = (date, amount, description) => ({ date, amount, description });
    const [deposit, fee] = [line("2025-12-01", 50_000n, "Client"), line("2026-01-02", -500n, "Fee")];
    const keyOf = ({ date, amount, description }) =>
      lineKey({ accountId: 1, date, amount, format: "table", payee: payeeDigest(description) }, 1);
    const { rolled } = roll(
      journalAfter([
        ...STARTED,
        entry("2025-12-01", "1000", "4000", "500", { key: keyOf(deposit) }),
        entry("2025-12-28", "6000", "1000", "120", { ref: "101" }),
        entry("2026-01-02", "6000", "1000", "5", { key: keyOf(fee) }),
        { do: "reconcile", account: "1000", date: YEAR_END, balance: "500", cleared: [1] },
        close,
      ]),
    );
    const { books } = rolled.tip;
    const bank = books.chart.get("1000");
    const statement = {
      format: "table",
      lines: [deposit, fee, { ...line("2026-01-04", -12_000n, "Check"), check: "101" }],
    };
    const plan = planLines(finish(surveyOf({ books, waiting: [], rules: [] }, bank, statement)));
    expect(newLines(plan)).toEqual([]);
    expect(plan.map(({ match }) => match.kind)).toEqual(["known", "match"]);
    expect(checkStatement(books, bank, statement)[0].message).toMatch(/^1 transaction is left out/);
    const cleared = plan.map(({ match }) => match.counterparts[0].where.postings[0].entry.number);
    expect(
      codesOf(books, { do: "reconcile", account: "1000", date: "2026-01-31", balance: "375", cleared }),
    ).toEqual([]);
  });

  describe("a contractor who is also a customer", () => {
    const started = [
      ...STARTED,
      account("1150", "Undeposited funds", "asset"),
      { do: "addParty", name: "Mason", roles: ["vendor", "customer"] },
      { do: "decide1099", party: "Mason", from: "2025-01-01", decision: "NEC" },
    ];
    const sale = entry("2025-06-30", "1150", "4000", "900");
    const later = [
      entry("2026-01-02", "1000", "1150", "900", { party: "Mason" }),
      entry("2026-02-05", "6000", "1000", "2500", { party: "Mason" }),
    ];

    test("is paid as much in the new workbook, where a deposit of last year's sale is still no refund", () => {
      const { rolled } = roll(journalAfter([...started, sale, close]));
      const [line] = worksheetOf(goOn(rolled, later).tip.books, "2026-12-31").lines;
      expect(line).toMatchObject({ paid: 250_000n, status: "reportable" });
    });

    test("is among the figures that are compared", () => {
      const [sold, broughtForward] = [sale, { ...sale, opening: true }].map(
        (first) => journalAfter([...started, first, close, ...later]).tip.books,
      );
      expect(differences(sold, broughtForward, YEAR_END)).toEqual([
        "The Form 1099 amount for Mason in 2026 is 2,500.00 in the old workbook and 1,600.00 in the new.",
      ]);
    });
  });

  test("a key from the year's last 31 days still refuses its entry", () => {
    const keyed = (date, key) => entry(date, "6000", "1000", "5", { key });
    const reconcile = { do: "reconcile", account: "1000", date: YEAR_END, balance: "-10", cleared: [1, 2] };
    const { rolled } = roll(
      journalAfter([...STARTED, keyed("2025-11-30", "old"), keyed("2025-12-01", "recent"), reconcile, close]),
    );
    expect(codesOf(rolled.tip.books, keyed("2026-01-01", "recent"))).toEqual(["key-reused"]);
    expect(codesOf(rolled.tip.books, keyed("2026-01-01", "old"))).toEqual([]);
  });

  test("the members' odd cents go on falling in turn", () => {
    const names = ["A", "B", "C"];
    const yearOf = (year) => [
      entry(`${year}-06-01`, "1000", "4000", "0.01"),
      { do: "close", through: `${year}-12-31`, into: "members" },
    ];
    const { rolled } = roll(
      journalAfter([
        ...STARTED,
        ...names.map((name) => account(`31${name}`, name, "equity")),
        { do: "setMembers", members: names.map((name) => ({ name, capital: `31${name}`, share: "1" })) },
        ...yearOf(2025),
      ]),
    );
    const { books } = goOn(rolled, [...yearOf(2026), ...yearOf(2027)]).tip;
    const figures = figuresOf(books, { name: "balance-sheet", to: "2027-12-31" });
    expect(names.map((name) => figures[`account.31${name}`])).toEqual([1n, 1n, 1n]);
  });

  test("a removed memo isn't carried", () => {
    const secret = entry("2026-01-05", "6000", "1000", "5", { memo: "Private matter" });
    const { rolled } = roll(
      journalAfter([...STARTED, secret, close, { do: "redact", entry: 1, reason: "Asked" }]),
    );
    expect(JSON.stringify(rolled.rows)).not.toContain("Private");
  });

  test("a new workbook that names the checkpoint but holds other balances is found out", () => {
    const { old, rolled } = roll(
      journalAfter([...STARTED, entry("2025-03-01", "1000", "3000", "100"), close]),
    );
    const [create, ...chart] = STARTED;
    const { from } = rolled.tip.books.rollover.carried;
    const forged = journalAfter([
      create,
      { do: "beginCarry", from, through: YEAR_END },
      ...chart,
      entry(YEAR_END, "1000", "3000", "900"),
      { do: "carryClose", through: YEAR_END },
      { do: "finishCarry" },
    ]);
    expect(follows(forged, old)).toBe(true);
    expect(finish(checkLink(forged, old)).problems[0]).toBe(
      "1000 Bank on December 31, 2025 is 100.00 in the old workbook and 900.00 in the new.",
    );
  });

  test("the warning starts at 700,000 rows", () => {
    const { books } = journalAfter(STARTED).tip;
    expect(fullnessOf({ books, checkpoint: { rows: 699_999 } })).toBeUndefined();
    expect(fullnessOf({ books, checkpoint: { rows: 700_000 } })).toBe(
      "The Journal has 700,000 rows, and a workbook holds 1,000,000 rows.",
    );
  });
});
