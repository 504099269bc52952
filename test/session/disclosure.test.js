import { expect, test } from "vitest";
import { disclosureOf } from "../../src/session/audit/disclosure";
import { openDelivery } from "../../src/tasks/audit/delivery";
import { verdictOn } from "../../src/tasks/audit/verdict";
import { summaryOf } from "../../src/tasks/audit/wording";
import { finish } from "../../src/values/progress";
import { EXAMPLE } from "../reports/example";
import { entry, journalAfter } from "../support/books";
import { fileOf, saved, statementOf } from "../support/workbooks";

function sentenceOn(delivery) {
  const verdict = finish(verdictOn(delivery, []));
  return disclosureOf(verdict, summaryOf(verdict));
}

test("a verdict's cautions make one sentence, which leaves none out", () => {
  const journal = journalAfter(EXAMPLE);
  expect(sentenceOn(openDelivery(fileOf(journal)))).toBeUndefined();
  expect(sentenceOn(saved(journal))).toBe("Whoever verifies this workbook is also told of 1 point.");

  const restated = journalAfter([
    ...EXAMPLE,
    entry("2026-02-10", "1000", "4000", "100.00"),
    { do: "lock", through: "2026-02-28" },
    { do: "updateAccount", code: "2500", type: "equity", reason: "It was capital" },
  ]);
  const file = fileOf(restated, statementOf(journal, { name: "profit-and-loss" }));
  expect(sentenceOn(openDelivery(file))).toBe(
    "Whoever verifies this workbook is also told of 1 change to locked or closed figures and 1 out-of-date statement.",
  );
});
