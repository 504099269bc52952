import { expect, test } from "vitest";
import { decide } from "../../../src/books/decide";
import { flowOfGroup } from "../../../src/books/input-checks/account-groups";
import { account, booksAfter, STAMP, STARTED } from "../../support/books";

const asset = (code, name, more) => account(code, name, "asset", more);
const BOOKS = booksAfter([
  ...STARTED,
  asset("A", "Cash and bank", { header: true }),
  asset("A1", "Checking", { parent: "A", flow: "cash" }),
  asset("A2", "Undeposited funds", { parent: "A" }),
  asset("B", "Current assets", { header: true }),
  asset("B1", "Till", { parent: "B", flow: "cash" }),
  asset("B2", "Safe", { parent: "B", flow: "cash" }),
  asset("C", "Property", { header: true }),
  asset("C1", "Vans", { parent: "C", flow: "investing" }),
  asset("C2", "Tools", { parent: "C", flow: "investing" }),
  asset("C3", "Buildings", { parent: "C", header: true }),
  asset("D", "Other assets", { header: true }),
  asset("D1", "Float", { parent: "D", flow: "cash" }),
  asset("D2", "Shares", { parent: "D", flow: "investing" }),
  asset("E", "Bank guarantees", { header: true }),
  asset("E1", "Lease", { parent: "E" }),
]);
const cautionsOn = (command) =>
  (decide(BOOKS, command, STAMP).cautions ?? []).filter(({ code }) => code === "cash-unmarked");

test.each([
  ["1000", "cash"],
  ["A", "cash"],
  ["B", undefined],
  ["C", "investing"],
  ["D", undefined],
  ["E", undefined],
  [undefined, undefined],
])("an account under %s is likely to be %s", (parent, flow) => {
  expect(flowOfGroup(BOOKS.chart, { code: "new", parent })).toBe(flow);
});

test("an account isn't evidence of its own cash flow", () => {
  expect(flowOfGroup(BOOKS.chart, BOOKS.chart.get("A1"))).toBeUndefined();
});

test("a command that leaves out the cash flow keeps its figures, and is cautioned", () => {
  const savings = asset("A3", "Savings", { parent: "A" });
  expect(booksAfter([savings], BOOKS).chart.get("A3").flow).toBeUndefined();
  expect(cautionsOn(savings)).toEqual([
    {
      code: "cash-unmarked",
      field: "flow",
      message: expect.stringMatching(/^A3 Savings is under A Cash and bank but isn't marked as cash/),
    },
  ]);
  expect(cautionsOn({ do: "updateAccount", code: "E1", parent: "A" })).toHaveLength(1);
});

test.each([
  asset("A3", "Savings", { parent: "A", flow: "cash" }),
  asset("A3", "Deposits", { parent: "A", flow: "investing" }),
  asset("A3", "Abroad", { parent: "A", header: true }),
  asset("C4", "Ovens", { parent: "C" }),
  asset("F", "Stock"),
  { do: "updateAccount", code: "A2", active: false },
])("there is no such doubt about %j", (command) => {
  expect(decide(BOOKS, command, STAMP).ok).toBe(true);
  expect(cautionsOn(command)).toEqual([]);
});
