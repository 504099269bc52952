import { describe, expect, test } from "vitest";
import { append } from "../../../src/journal/append";
import { auditWorkbook } from "../../../src/journal/audit";
import { checkpointText, checkpointWithDay } from "../../../src/journal/checkpoint";
import { EMPTY_TIP } from "../../../src/journal/empty-tip";
import { comparisonCautions, comparisonPassages } from "../../../src/tasks/audit/comparison-wording";
import { openDelivery } from "../../../src/tasks/audit/delivery";
import { historyCautions, historyPassages } from "../../../src/tasks/audit/history-wording";
import { checkpointWitness, verdictOn, workbookWitness } from "../../../src/tasks/audit/verdict";
import { compareWith } from "../../../src/tasks/audit/witness";
import { makePackage } from "../../../src/tasks/package/package";
import { finish } from "../../../src/values/progress";
import { entry, journalAfter, STAMP, STARTED, steadyClerk, workbookOf } from "../../support/books";
import { goOn } from "../rollover/support";

const sale = (date) => entry(date, "1000", "4000", "100");
const SEPTEMBER = [...STARTED, entry("2025-08-05", "6000", "1000", "30"), sale("2025-09-20")];

/** Compares the books after the later commands with a checkpoint of those before. All are recorded at `at`. */
function compared(given, later, { packageTo, coverTo, at = STAMP.at } = {}) {
  const then = finish(append(EMPTY_TIP, given, { ...steadyClerk(), stamp: { ...STAMP, at } }));
  const { checkpoint } = then.tip;
  const added = finish(append(then.tip, later, steadyClerk()));
  const audit = finish(auditWorkbook(workbookOf({ tip: added.tip, rows: [...then.rows, ...added.rows] })));
  const packages = coverTo
    ? [
        { checkpoint, to: coverTo },
        { checkpoint: added.tip.checkpoint, to: "2030-01-31" },
      ]
    : [];
  const comparison = finish(compareWith(audit, { checkpoint, packageTo }, packages));
  const passages = [...comparisonCautions(comparison), ...comparisonPassages(added.tip.books, comparison)];
  return {
    ...comparison,
    text: passages.flatMap(({ title, lines }) => (lines.length > 0 ? [title, ...lines] : [])).join("\n"),
  };
}

const datesOf = (entries) => entries.map(({ date }) => date);

describe("dated back", () => {
  const LATER = ["2025-09-28", "2025-10-01"].map(sale);

  test.each([{}, { packageTo: "2025-09-30" }])(
    "takes in September 28 after September's delivery: %j",
    (known) => {
      const { backdated, later, text } = compared(SEPTEMBER, LATER, known);
      expect([datesOf(backdated), datesOf(later)]).toEqual([["2025-09-28"], ["2025-10-01"]]);
      expect(text).toContain("1 entry was added since, and dated back to September 30, 2025 or earlier.");
      expect(text).toContain("“Dated back” is measured from September 30, 2025, the ");
    },
  );

  test.each(["2025-09-25T09:00:00Z", "2001-01-01T09:00:00Z"])(
    "takes in September 28, as doubtful, when the last row was recorded at %s",
    (at) => {
      const { backdated, text } = compared(SEPTEMBER, LATER, { at });
      expect(datesOf(backdated)).toEqual(["2025-09-28"]);
      expect(text).toMatch(
        /^The period that you were given may have changed\n.*dated back to September 30, 2025 or earlier, into a month that was still under way/,
      );
    },
  );

  test("keeps what is sure apart from the month that was under way", () => {
    const given = [...SEPTEMBER, sale("2025-10-03")];
    const { text } = compared(given, LATER, { at: "2025-10-03T09:00:00Z" });
    expect(text).toMatch(
      /^The period that you were given has changed\n1 entry .* September 30, 2025 or earlier.\n1 entry .* October 31/,
    );
    expect(text).toMatch(
      /September 30, 2025 or earlier\nEntry 4, 2025-09-28.*\n.*if you were given that month\nEntry 5, 2025-10-01/,
    );
    const locked = [...SEPTEMBER, { do: "lock", through: "2025-09-27" }];
    expect(compared(locked, [], { at: "2025-09-28T09:00:00Z" }).sureThrough).toBe("2025-09-27");
  });

  test("isn't said of a closing entry, which is listed apart", () => {
    const comparison = compared(SEPTEMBER, [{ do: "close", through: "2025-12-31" }], {
      packageTo: "2025-12-31",
    });
    expect([comparison.backdated, comparison.later, datesOf(comparison.closing)]).toEqual([
      [],
      [],
      ["2025-12-31"],
    ]);
    expect(comparisonCautions(comparison)).toEqual([]);
    expect(comparison.text).toContain("Closing entries added since");
  });

  test("goes by a day that is given after the checkpoint", () => {
    const { checkpoint } = journalAfter(SEPTEMBER).tip;
    const text = checkpointWithDay(checkpoint, "2025-09-30");
    expect(checkpointWitness(`Checkpoint: ${text}.\nVerifier: x`)).toEqual({
      checkpoint,
      packageTo: "2025-09-30",
    });
    expect(checkpointWitness(`${checkpointText(checkpoint)} to keep`)).toEqual({ checkpoint });
    for (const day of ["2025-09-31", "9/30/2025"]) {
      expect(() => checkpointWitness(text.replace("2025-09-30", day))).toThrow(
        `“${day}”, after the checkpoint`,
      );
    }
  });

  test("goes by a package's own day, whatever else the books held", () => {
    const { backdated, basis } = compared([...SEPTEMBER, sale("2025-11-03")], LATER, {
      packageTo: "2025-09-30",
    });
    expect([datesOf(backdated), basis]).toEqual([["2025-09-28"], "package"]);
  });

  test.each([
    ["month", "2025-09-30", [{ do: "lock", through: "2025-08-31" }]],
    ["lock", "2025-12-31", [{ do: "lock", through: "2025-12-31" }]],
    ["signOff", "2025-10-31", [{ do: "signOff", through: "2025-10-31", role: "preparer", name: "Tester" }]],
    ["month", "2026-09-30", [sale("2026-09-01")]],
    ["cover", "2025-11-30", [], "2025-11-30"],
    ["month", "2025-09-30", [], "2025-08-31"],
  ])("goes by the latest clue to a bare checkpoint's period: %s, %s", (basis, through, more, coverTo) => {
    expect(compared([...SEPTEMBER, ...more], [sale("2026-12-01")], { coverTo })).toMatchObject({
      basis,
      through,
    });
  });
});

describe("a change without an entry", () => {
  const RETYPE = { do: "updateAccount", code: "6000", type: "asset" };

  test("is listed with its figures, though nothing was locked", () => {
    const { text } = compared(SEPTEMBER, [RETYPE]);
    expect(text).toContain("altered what they show through September 30, 2025.");
    expect(text).toContain("net income was 70.00 at that checkpoint, and is now 100.00.");
    expect(text).toContain("Net income went from 70.00 to 100.00");
  });

  test("isn't listed if it came before the witness, or leaves its period alone", () => {
    expect(compared([...SEPTEMBER, RETYPE], [sale("2025-10-01")]).restated).toEqual([]);
    expect(compared(SEPTEMBER, [RETYPE], { packageTo: "2025-07-31" }).restated).toEqual([]);
    expect(compared(SEPTEMBER, [{ ...sale("2025-09-01"), opening: true }]).restated).toEqual([]);
  });
});

test("a package's verdict tells of both under its headline, against the package before it", () => {
  const packaged = ({ tip, rows }, to) => openDelivery(finish(makePackage(tip, rows, to)).workbook);
  const given = journalAfter([...SEPTEMBER, sale("2025-10-02"), { do: "lock", through: "2025-08-31" }]);
  const retype = { do: "updateAccount", code: "6000", type: "asset", reason: "A deposit" };
  const now = goOn(given, [sale("2025-09-28"), sale("2025-10-20"), retype]);
  const witness = finish(workbookWitness(packaged(given, "2025-09-30")));
  const bare = { checkpoint: witness.checkpoint };
  const verdict = finish(verdictOn(packaged(now, "2025-10-31"), [bare, witness]));
  expect(verdict.status).toBe("verified");
  expect(verdict.comparisons.map(({ backdated }) => datesOf(backdated))).toEqual([
    ["2025-09-28"],
    ["2025-09-28"],
  ]);
  const linesOf = (passages) => passages.flatMap(({ lines }) => lines);
  expect(linesOf(historyCautions(verdict))).toEqual([
    expect.stringMatching(/“A deposit”.*Net income went from \(30.00\) to 0.00/),
    expect.stringContaining("1 entry was added"),
    expect.stringContaining("1 change to the set-up"),
    expect.stringContaining("net income was 70.00 as delivered, and is now 200.00"),
  ]);
  expect(linesOf(historyPassages(verdict)).filter((line) => line.includes("Total expenses"))).toHaveLength(1);
});
