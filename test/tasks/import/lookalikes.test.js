import { describe, expect, it } from "vitest";
import { balancesOf, imported, planOf, said } from "../../interchange/importing";
import { answering, asReleased, doubtsOf, journalOf } from "./sources";

const rent = (memo, more) => ({ date: "2026-03-01", memo, amount: 900, ...more });
const onto = (earlier, later) => planOf(journalOf(later), { books: imported(journalOf(earlier)) });
const openChanges = (plan) => doubtsOf(plan, "changed").filter(({ severity }) => severity === "problem");

describe("a transaction with an entry's figures and another memo", () => {
  const later = journalOf([rent("Rent unit 12"), rent("Rent unit 14", { date: "2026-03-02", amount: 700 })]);

  it.each(["Rent unit 1", "Rent", ""])("is asked about after “%s”, and may be added", (memo) => {
    const first = planOf(journalOf([rent(memo)]));
    const renamed = first.commands.map((each) =>
      each.do === "recordImport" ? { ...each, name: "a.csv" } : each,
    );
    for (const books of [imported(journalOf([rent(memo)])), asReleased({ commands: renamed })]) {
      expect(openChanges(planOf(later, { books }))).toHaveLength(1);
      const after = imported(later, { books, ...answering("changed", "add") });
      expect(balancesOf(after)["Expenses:Rent"]).toBe("2500.00");
    }
  });

  it("is that entry when its number agrees", () => {
    expect(onto([rent("Rent", { ref: 71 })], [rent("March rent", { ref: 71 })]).commands).toEqual([]);
  });

  it("is that entry, with a warning, when the release didn't read the file's memos", () => {
    const file = (...memos) => journalOf(memos.map((memo, at) => rent(memo, { amount: 900 + at })));
    const plan = planOf(file("Unit 1", "Unit 2"), { books: asReleased(planOf(file("", ""))) });
    expect(plan.commands).toEqual([]);
    expect(said(plan, "warning")).toEqual([expect.stringMatching(/as entry 1.*1 more transaction/)]);
  });
});

describe("a transaction with an entry's content and another id", () => {
  const pass = (id, amount = 20) => ({ id, type: "Receipt", date: "2026-03-31", memo: "Day pass", amount });

  it("is added, with a warning", () => {
    const plan = onto([pass(101)], [pass(102), pass(103, 90)]);
    expect(plan.adds).toMatchObject({ entries: 2, debits: 11_000n });
    expect(said(plan, "warning")).toEqual([expect.stringContaining("another id")]);
  });

  it("is asked about when there are several", () => {
    expect(openChanges(onto([pass(101), pass(102, 90)], [pass(501), pass(502, 90)]))).toHaveLength(2);
  });

  it("is that entry when the source was numbered afresh", () => {
    const plan = onto([pass(1), pass(2, 90)], [pass(1, 5), pass(2), pass(3, 90)]);
    expect(plan.commands).toBeDefined();
    expect(plan.adds).toMatchObject({ entries: 1, debits: 500n });
  });
});

describe("a transaction whose date and amount were both edited", () => {
  it("is known by its check number and payee in another month", () => {
    const checks = (date, amount) => [
      { date, ref: 71, name: "Oak", amount },
      { date, ref: 72, name: "Elm", amount: amount + 1 },
    ];
    expect(openChanges(onto(checks("2026-03-20", 900), checks("2026-04-01", 950)))).toHaveLength(2);
  });

  const sale = {
    date: "2026-03-01",
    memo: "Sale",
    debit: "Assets:Bank",
    credit: "Income:Sales",
    amount: 100,
  };

  it.each([
    ["Rent", "2026-03-19"],
    ["Rent", "2026-03-21"],
    ["", "2026-03-19"],
  ])("is known as the file's last, with the memo “%s”, on %s", (memo, date) => {
    const plan = onto([sale, rent(memo, { date: "2026-03-20" })], [sale, rent(memo, { date, amount: 950 })]);
    expect(openChanges(plan)).toHaveLength(1);
  });

  it("is not seen in the next export, which starts on the day that the last ended", () => {
    const day = (date, amount) => ({ ...sale, date, amount });
    const last = day("2026-03-31", 2);
    const plan = onto([day("2026-03-30", 1), last], [last, day("2026-03-31", 3), day("2026-04-01", 4)]);
    expect(plan.commands).toBeDefined();
    expect(plan.adds.entries).toBe(2);
  });
});
