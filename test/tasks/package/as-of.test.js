import { describe, expect, test } from "vitest";
import { contentsOf } from "../../../src/tasks/package/contents";
import { trialBalanceCsv } from "../../../src/tasks/package/trial-balance-csv";
import { sampleCompany } from "../../../src/starters/sample";
import { finish } from "../../../src/values/progress";
import { account, entry, journalAfter } from "../../support/books";
import { extended } from "./example";

const END = "2025-12-31";
const runs = (through) => [
  { do: "depreciate", month: through.slice(0, 7) },
  { do: "runSchedules", through },
  { do: "runRecurring", through },
];
const year = [...sampleCompany(), ...runs(END)];
const sample = journalAfter([year]);

/** Every row of every report as text, but for the checkpoint, which any record moves. */
function reportsOf({ tip }, to) {
  const { parts, omissions } = finish(contentsOf(tip, { to }));
  const lines = parts.flatMap(({ about, sheet: { name, rows } }) =>
    [about, ...rows.map((cells) => JSON.stringify(cells))].map((line) => `${name}: ${line}`),
  );
  const csv = trialBalanceCsv(tip.books, to);
  return [
    ...lines.filter((line) => !line.includes("Made at checkpoint")),
    ...omissions.map(({ reason }) => reason),
    csv,
  ];
}

const differences = (a, b) => [
  ...a.filter((line) => !b.includes(line)),
  ...b.filter((line) => !a.includes(line)),
];

describe("nothing after the date changes a report", () => {
  const before = reportsOf(sample, END);
  const { entries } = sample.tip.books;
  const adjustment = entries.find(({ adjusting, reverses, origin }) => adjusting && !reverses && !origin);
  const sale = [{ account: "4010", amount: "100" }];

  test.each(
    Object.entries({
      "an entry": [entry("2026-01-05", "6060", "1010", "500")],
      "a reversal": [{ do: "reverse", entry: adjustment.number, date: "2026-01-02" }],
      "a new bank account": [
        account("1040", "New bank", "asset", { flow: "cash" }),
        entry("2026-01-05", "1040", "1010", "9"),
      ],
      "the monthly runs": runs("2026-01-31"),
      "a disposal": [
        {
          do: "dispose",
          asset: "truck",
          date: "2026-01-20",
          proceeds: "20000",
          proceedsAccount: "1010",
          gainLossAccount: "4920",
        },
      ],
      "an asset": [
        account("1580", "Greenhouses", "asset", { flow: "investing" }),
        entry("2026-01-05", "1580", "1010", "900"),
        {
          do: "addAsset",
          id: "glass",
          name: "Greenhouse",
          cost: "900",
          salvage: "0",
          months: 12,
          inService: "2026-01-05",
          costAccount: "1580",
          accumulatedAccount: "1590",
          expenseAccount: "6060",
        },
      ],
      "a schedule": [
        account("1480", "Prepaid software", "asset"),
        {
          do: "addSchedule",
          id: "software",
          name: "Software",
          kind: "prepaid",
          by: "month",
          total: "120",
          start: "2026-02-01",
          months: 12,
          balanceAccount: "1480",
          plAccount: "6060",
        },
      ],
      "a canceled schedule": [
        { do: "cancelSchedule", schedule: "insurance", date: "2026-01-10", remainderAccount: "6050" },
      ],
      "an invoice": [
        { do: "addParty", name: "Later customer", roles: ["customer"] },
        {
          do: "invoice",
          id: "L-1",
          date: "2026-01-05",
          party: "Later customer",
          terms: "Net 30",
          lines: sale,
        },
      ],
      "a void": [
        { do: "reverse", entry: sample.tip.books.documents.byId.get("INV-1036").entry, date: "2026-01-06" },
      ],
      "a payment": [{ do: "pay", document: "INV-1036", date: "2026-01-06", amount: "100", account: "1010" }],
      "a contractor": [
        { do: "addParty", name: "Later contractor", roles: ["contractor"], form1099: "NEC" },
        entry("2026-01-05", "6060", "1010", "5000", { party: "Later contractor" }),
      ],
    }),
  )("%s", (_, commands) => {
    expect(differences(before, reportsOf(extended(sample, commands), END))).toEqual([]);
  });

  test("a later period's lock", () => {
    const locked = extended(sample, [{ do: "lock", through: END, reason: "Year reviewed" }]);
    const later = extended(locked, [
      { do: "lock", through: "2026-03-31", reason: "Quarter reviewed" },
      { do: "unlock", through: END, reason: "A January bill" },
    ]);
    expect(reportsOf(later, END)).toEqual(reportsOf(locked, END));
  });

  test.each(["2025-06-30", "2025-08-15"])("the later reconciliations, as of %s", (to) => {
    const isLater = (command) => command.do === "reconcile" && command.date > to;
    const without = journalAfter([year.filter((command) => !isLater(command))]);
    expect(reportsOf(without, to)).toEqual(reportsOf(sample, to));
  });

  test("a rename, which has no date, changes the name and nothing else, but for its disclosure", () => {
    const renamed = extended(sample, [{ do: "renameAccount", code: "6060", name: "Legal and bookkeeper" }]);
    const isOther = (line) => !line.startsWith("Locks and unlocks:");
    const lines = reportsOf(renamed, END);
    expect(lines.join()).toContain("6060 Legal and accounting, now named");
    expect(lines.filter(isOther)).toEqual(
      before.filter(isOther).map((line) => line.replaceAll("Legal and accounting", "Legal and bookkeeper")),
    );
  });
});
