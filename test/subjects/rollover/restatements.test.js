import { describe, expect, test } from "vitest";
import { decide } from "../../../src/books/decide";
import { auditWorkbook } from "../../../src/journal/audit";
import { atLayout } from "../../../src/reports/layouts";
import { restatementsOf } from "../../../src/reports/restatements/find";
import { historyCautions } from "../../../src/tasks/audit/history-wording";
import { remarksOn } from "../../../src/tasks/package/cover";
import { EARLIER_PACKAGE_LAYOUTS } from "../../../src/tasks/package/earlier-layouts";
import { checkLink, restatementsLeftBehind } from "../../../src/tasks/rollover/chain";
import { finish } from "../../../src/values/progress";
import {
  account,
  booksAfter,
  codesOf,
  entry,
  journalAfter,
  STAMP,
  STARTED,
  workbookOf,
} from "../../support/books";
import { forged } from "../../support/workbooks";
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

describe("a lock that is made and restated inside a roll-forward", () => {
  const BEGUN = [STARTED[0], { do: "beginCarry", from: "x", through: "2025-12-31" }, ...CHART];
  const CLOSE = { do: "carryClose", through: "2025-12-31" };
  const FINISH = { do: "finishCarry" };
  const figures = [{ report: "Profit and loss", label: "Net income", before: "-30000", after: "0" }];
  const record = (stamp, to = "2026-01-31") => ({
    do: "carryRestatement",
    what: ["On record"],
    stamp,
    periods: [{ from: "2025-01-01", to, figures }],
  });
  const told = (...end) =>
    disclosed(journalAfter([...BEGUN, CLOSE, ...JANUARY, RETYPE, ...end])).map(({ what }) => what[0]);
  const RETYPED = "Changed account 6100 Equipment: from expense to asset";

  test("is disclosed whether or not that finishes, unless a record covers it", () => {
    expect([told(), told(FINISH), told(record(STAMP), FINISH)]).toEqual([
      [RETYPED],
      [RETYPED],
      ["On record"],
    ]);
  });

  test.each([
    record({ ...STAMP, by: "Another" }),
    record({ ...STAMP, at: "2026-06-29T12:00:00Z" }),
    record(STAMP, "2025-12-31"),
  ])("isn't covered by the record of another change or period (%#)", (other) => {
    expect(told(other, FINISH)).toEqual(["On record", RETYPED]);
  });

  test("is disclosed of the balances brought forward, once they are closed", () => {
    const opening = entry("2025-12-31", "1000", "2500", "70", { opening: true });
    const moved = [
      account("2000", "Debt", "liability"),
      { do: "updateAccount", code: "2500", parent: "2000" },
    ];
    const [found] = disclosed(journalAfter([...BEGUN, opening, CLOSE, moved]));
    expect(figuresOf(found, "2000 Debt with its subaccounts")).toEqual([["2025-12-31", 0n, 7000n]]);
  });

  test("isn't claimed of bringing them forward, though an earlier roll-forward's were carried too", () => {
    const brought = (date) => ({
      ...entry(date, "1000", "3000", "70", { opening: true }),
      do: "carryEntry",
      origin: "brought-forward",
    });
    const commands = [...BEGUN, brought("2024-12-31"), ...JANUARY, brought("2025-12-31"), CLOSE, FINISH];
    expect(disclosed(journalAfter(commands.toSpliced(-3, 0, { do: "unlock", reason: "To close" })))).toEqual(
      [],
    );
  });

  test("books that never finish say so under the headline, and on any cover but the release's", () => {
    const cautioned = ({ tip }) =>
      historyCautions({ tip, comparisons: [] })
        .flatMap(({ lines }) => lines)
        .join();
    const remarked = (books) => remarksOn(books, "2026-01-31").join();
    const inRelease = ({ tip }) => atLayout(tip.books, EARLIER_PACKAGE_LAYOUTS.cover, 1);
    const [unfinished, old] = [journalAfter(BEGUN), journalAfter(BEGUN, 1)];
    const saying = [
      cautioned(unfinished),
      cautioned(old),
      remarked(old.tip.books),
      remarked(inRelease(unfinished)),
    ];
    for (const text of saying) expect(text).toContain("never finished");
    expect(remarked(inRelease(old)) + cautioned(journalAfter([...BEGUN, CLOSE, FINISH]))).not.toContain(
      "never",
    );
  });
});

describe("the link to the earlier workbook", () => {
  const isRecord = ({ kind }) => kind === "carryRestatement";
  const { old, rolled } = roll(OLD);

  function linkAfter(forge) {
    const { tip, rows } = finish(auditWorkbook(workbookOf(forged(rolled, forge))));
    const later = { tip, rows: rows.map(({ row }) => row) };
    return { ...finish(checkLink(later, old)), restatements: finish(restatementsLeftBehind(later, old)) };
  }

  test("holds when the restatements came across, and doesn't repeat them", () => {
    expect(linkAfter(() => {})).toMatchObject({ problems: [], restatements: [] });
  });

  test.each([
    ["left out", (rows) => rows.splice(rows.findIndex(isRecord), 1)],
    [
      "given other figures",
      (rows) => (rows.find(isRecord).data = rows.find(isRecord).data.replace("400000", "899999")),
    ],
    [
      "given another reason",
      (rows) => (rows.find(isRecord).data = rows.find(isRecord).data.replace("It lasts", "Agreed")),
    ],
  ])("is broken when one was %s", (_, forge) => {
    const { problems, restatements } = linkAfter(forge);
    expect(problems).toEqual([
      expect.stringMatching(/doesn't disclose this restatement.*4,000.00 to 9,000.00/),
    ]);
    expect(restatements).toEqual([expect.stringContaining("“It lasts”")]);
  });

  test("is broken when one was added", () => {
    const twice = (rows) => rows.splice(rows.findIndex(isRecord), 0, { ...rows.find(isRecord) });
    expect(linkAfter(twice).problems).toEqual([
      "The new workbook claims 1 restatement more than the old one has.",
    ]);
  });

  test("holds after a memo was removed from the retired workbook, and no posting's memo is carried", () => {
    const opening = entry("2026-02-01", "1000", "3000", "5", { opening: true, memo: "Why" });
    const late = entry("2026-01-20", "6000", "1000", "5", { memo: "Private" });
    const made = roll(goOn(OLD, [{ do: "unlock", reason: "Late bill" }, late, JANUARY[1], opening]));
    const removed = goOn(made.old, [{ do: "redact", entry: 5, reason: "Private" }]);
    expect(finish(checkLink(made.rolled, removed)).problems).toEqual([]);
    expect(disclosed(made.old)[2].memo).toBe("Private");
    expect(JSON.stringify(made.rolled.rows.filter(isRecord))).not.toContain("Private");
  });
});
