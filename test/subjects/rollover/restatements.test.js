import { expect, test } from "vitest";
import { decide } from "../../../src/books/decide";
import { restatementsOf } from "../../../src/reports/restatements/find";
import { finish } from "../../../src/values/progress";
import { account, booksAfter, codesOf, entry, journalAfter, STAMP, STARTED } from "../../support/books";
import { goOn, roll } from "../../tasks/rollover/support";

const RETYPE = { do: "updateAccount", code: "6100", type: "asset" };
const CHART = [...STARTED.slice(1), account("6100", "Equipment", "expense")];
const JANUARY = [entry("2026-01-10", "6100", "1000", "300"), { do: "lock", through: "2026-01-31" }];
const disclosed = ({ tip }, to) => finish(restatementsOf(tip.books, to));
const figuresOf = ({ periods }, label) =>
  periods.map(({ to, figures }) => [
    to,
    ...figures.filter((each) => each.label === label).flatMap(({ before, after }) => [before, after]),
  ]);

const OLD = journalAfter([
  STARTED[0],
  ...CHART,
  entry("2025-02-01", "1000", "4000", "9000"),
  entry("2025-04-01", "6100", "1000", "5000"),
  ...JANUARY,
  { ...RETYPE, reason: "It lasts" },
  { do: "updateAccount", code: "1000", flow: null },
  { do: "close", through: "2025-12-31" },
]);

test("what was disclosed is disclosed once in each later workbook", () => {
  const { rolled } = roll(OLD);
  const { rolled: again } = roll(goOn(rolled, [{ do: "close", through: "2026-12-31" }]));
  expect(figuresOf(disclosed(OLD)[0], "Net income")).toEqual([
    ["2026-01-31", -30000n, 0n],
    ["2025-12-31", 400000n, 900000n],
  ]);
  expect(disclosed(OLD)).toHaveLength(2);
  expect([disclosed(rolled), disclosed(again)]).toEqual([disclosed(OLD), disclosed(OLD)]);
  expect(rolled.rows.find(({ kind }) => kind === "carryRestatement").memo).toBe(
    "Carried the earlier workbook's disclosure of a restatement",
  );
});

test("a change to the balances that were brought forward is disclosed too", () => {
  const later = goOn(roll(OLD).rolled, [{ do: "updateAccount", code: "6100", parent: "1000" }]);
  expect(figuresOf(disclosed(later)[2], "1000 Bank with its subaccounts")).toEqual([
    ["2026-01-31", 370000n, 900000n],
    ["2025-12-31", 400000n, 900000n],
  ]);
});

test("a roll-forward of format 1 recorded none, so those of its own days are worked out", () => {
  const rolled = journalAfter(
    [
      STARTED[0],
      { do: "beginCarry", from: "WB-1", through: "2025-12-31" },
      ...CHART,
      ...JANUARY,
      RETYPE,
      { do: "unlock", reason: "To close" },
      {
        ...entry("2025-12-31", "1000", "3000", "9000", { opening: true }),
        do: "carryEntry",
        origin: "brought-forward",
      },
      { do: "carryClose", through: "2025-12-31" },
      { do: "finishCarry" },
    ],
    1,
  );
  expect(disclosed(rolled).map((each) => figuresOf(each, "Total assets"))).toEqual([
    [["2026-01-31", 870000n, 900000n]],
  ]);
});

test("only a roll-forward records one", () => {
  const command = { do: "carryRestatement", what: ["A change"], stamp: STAMP, periods: [] };
  expect(codesOf(OLD.tip.books, command)).toEqual(["not-carrying"]);
  const carrying = booksAfter([STARTED[0], { do: "beginCarry", from: "WB-1", through: "2025-12-31" }]);
  expect(decide(carrying, command, STAMP).ok).toBe(true);
  expect(codesOf(carrying, { ...command, stamp: { at: "2026-13-45T00:00:00Z", by: "" } })).toEqual([
    "bad-field",
  ]);
});
