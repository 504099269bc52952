import { expect, test } from "vitest";
import { reconciliationStatuses } from "../../src/subjects/reconciliations/status";
import { sampleJournal } from "../support/sample";

test("the sample company's banks and card are reconciled through November", () => {
  const statuses = reconciliationStatuses(sampleJournal().tip.books);
  expect(statuses.map(({ account: { code } }) => code)).toEqual(expect.arrayContaining(["1010", "2100"]));
  for (const status of statuses) expect(status).toMatchObject({ through: "2025-11-30", late: [] });
});
