import { afterEach, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { liveCalls } from "../../functions/live";
import { registerFunctions } from "../../functions/register";
import { traceFormula } from "../../functions/trace";
import { Store } from "../../src/session/store";
import { COMMANDS, DAMAGED, verified } from "../formulas/example";
import { startExcel } from "../../dev/host/node.js";
import { entry } from "../support/books";
import { cancelAll } from "../support/streams";

const BOOKS = verified(COMMANDS);
const standing = new Store(BOOKS);
let host;
const streams = [];

function stream(name, ...given) {
  streams.push(host.functions.stream(name, given));
  return streams.at(-1);
}

/** Office.js answers in order, so once this is back every earlier result is too. */
const caughtUp = () => host.functions.call("AGING", [46_000, 46_000]);

beforeAll(async () => {
  host = await startExcel();
  registerFunctions({ standing, dateSystem: () => 1900 });
});

beforeEach(() => standing.set(BOOKS));

afterEach(() => cancelAll(...streams.splice(0)));

test("a balance waits for the books to open, then follows each posting without reading the sheet", async () => {
  standing.set({ status: "opening" });
  const [bank, capital] = [stream("BALANCE", [[1000]], null, null), stream("BALANCE", [[3000]], null, null)];
  await expect.poll(() => liveCalls().length).toBe(2);
  expect(bank.results).toEqual([]);

  standing.set(BOOKS);
  expect(await bank.next()).toEqual({ value: [[6000]] });
  standing.set(verified([...COMMANDS, entry("2026-02-04", "6000", "1000", "0.10")]));
  expect(await bank.next()).toEqual({ value: [[5999.9]] });
  await caughtUp();
  expect(capital.results).toEqual([{ value: [[5000]] }]);
  expect(host.stats.cellsRead).toBe(0);
});

test("a figure turns into an error while the books are damaged, and comes back", async () => {
  const [bank, verify] = [stream("BALANCE", [[1000]], null, null), stream("VERIFY")];
  expect([await bank.next(), await verify.next()]).toEqual([{ value: [[6000]] }, { value: true }]);
  standing.set(DAMAGED);
  expect(await bank.next()).toEqual({ error: "#VALUE!", message: expect.stringContaining("row 7") });
  expect(await verify.next()).toEqual({ value: false });
  standing.set(BOOKS);
  expect(await bank.next()).toEqual({ value: [[6000]] });
});

test("a mistyped account is #N/A with its message", async () => {
  const result = await stream("BALANCE", [["Slaes"]], null, null).next();
  expect(result).toEqual({ error: "#N/A", message: expect.stringContaining("4000 Sales") });
});

test("a split follows the currency once there are books", async () => {
  standing.set({ status: "no-books" });
  const split = stream("ALLOCATE", 100, [[1, 2]]);
  expect(await split.next()).toEqual({ value: [[33.33, 66.67]] });
  standing.set(verified([{ do: "create", name: "Co", currency: "JPY" }]));
  expect(await split.next()).toEqual({ value: [[33, 67]] });
});

test("a cancelled call is forgotten", async () => {
  const bank = stream("BALANCE", [[1000]], null, null);
  await bank.next();
  bank.cancel();
  await caughtUp();
  expect(liveCalls()).toEqual([]);
});

test("the date functions answer once", async () => {
  expect(await host.functions.call("DUEDATE", ["2026-01-05", "Net 30"])).toEqual({ value: 46_057 });
  expect(await host.functions.call("DUEDATE", [46_027, "soon"])).toMatchObject({ error: "#VALUE!" });
  expect(liveCalls()).toEqual([]);
});

describe("the lines behind a cell", () => {
  const labels = (formula, value) => traceFormula(formula, value).map(({ label }) => label);

  beforeEach(async () => {
    stream("BALANCE", [["Bank"]], 46_053, null);
    stream("BALANCE", [["Bank"]], null, null);
    stream("BALANCE", [["Sales"]], null, null);
    stream("BALANCE", [[2500]], null, null);
    stream("BALANCE", [["Slaes"]], null, null);
    stream("ACTIVITY", [["Rent"], ["Sales"]], 46_023, 46_081, null);
    // As an Excel calls it that still has the signature of before there were filters.
    stream("FIGURE", "profit-and-loss", "netIncome", null, null, null);
    await expect.poll(() => liveCalls().length).toBe(streams.length);
  });

  test("are found when the arguments are references and expressions", () => {
    expect(traceFormula("=WB.BALANCE('Q1, (final)'!$A2, EOMONTH(B$1, 0))", 6100)).toEqual([
      {
        label: "Balance of 1000 Bank",
        value: 6100,
        trace: { accounts: ["1000"], to: "2026-01-31", includesClosing: true },
      },
    ]);
  });

  test("are told apart by what the formula writes out", () => {
    expect(labels('=wb.balance("Sales")', 0)).toEqual(["Balance of 4000 Sales"]);
    expect(labels("=_xldudf_WB_BALANCE(2500,)", 0)).toEqual(["Balance of 2500 Loan"]);
    expect(labels("=-WB.BALANCE(A1)", -6000)).toEqual(["Balance of 1000 Bank"]);
    expect(labels("=WB.ACTIVITY(A1:A2,B1,C1)", 1000)).toEqual(["Activity in 6000 Rent"]);
  });

  test("are offered as candidates when they can't be", () => {
    expect(labels("=WB.BALANCE(A1)", 0)).toEqual(["Balance of 4000 Sales", "Balance of 2500 Loan"]);
    expect(labels('=WB.BALANCE("Bank")-WB.BALANCE(2500)', 6000)).toEqual([
      "Balance of 1000 Bank",
      "Balance of 2500 Loan",
    ]);
  });

  test("include a report's figure", () => {
    const [{ trace }] = traceFormula('=WB.FIGURE("profit-and-loss","netIncome")', 1000);
    expect(trace).toMatchObject({ accounts: ["4000", "6000"], from: "2026-01-01", includesClosing: false });
  });

  test("are nothing for other cells", () => {
    expect(labels('="WB.BALANCE(2500)"', 0)).toEqual([]);
    expect(labels('=WB.BALANCE("Slaes")', "#N/A")).toEqual([]);
  });
});
