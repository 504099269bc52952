import { expect } from "vitest";
import { registerFunctions } from "../../functions/register";
import { auditOf } from "../support/session";
import { cancelAll } from "../support/streams";

/** Typing, filtering and checking the books cost the user neither their undo list nor their filter. */
export async function expectNothingWrittenUnasked({ host, session }) {
  const { user, model, stats } = host;
  // What was put back may still be on its way to Drafts.
  await session.drafts.refresh();
  host.resetStats();
  const drafts = model.sheet("Drafts");
  user.filter("Drafts", 0, () => false);
  const { filter } = drafts;
  user.type("Drafts", { row: drafts.read().length + 1, column: 1, rows: 1, columns: 1 }, "Half typed");
  await session.verify();
  expect([stats.writes, user.canUndo, drafts.filter]).toEqual([0, true, filter]);
  user.undo();
}

/** In whatever state a fault left it, a read-only workbook is called verified only if it is. */
export async function expectReviewerSeesTheTruth(world) {
  await world.host.settle();
  const { host, session } = await world.review();
  const { status, checkpoint } = session.standing.get();
  expect(["verified", "damaged"]).toContain(status);
  if (status === "verified") expect(checkpoint).toEqual(auditOf(host).tip.checkpoint);
  await expect(session.post([world.newEntry()])).rejects.toThrow("open read-only");
  expect([host.stats.writes, session.notices.get()]).toEqual([0, []]);
  await world.open();
}

/** A posting reaches a formula or else the pane knows that it can't. */
export async function expectFormulasToFollow(world) {
  const { host, session } = world;
  registerFunctions(session);
  const rent = host.functions.stream("BALANCE", [[["6000"]], null, null]);
  const shown = () => rent.results.at(-1).value[0][0];
  try {
    await rent.next();
    await world.post();
    expect(session.modes.get().isCalculationManual).toBe(host.conditions.manualCalculation);
    if (host.conditions.manualCalculation) await session.workbook.calculateAutomatically();
    const lines = auditOf(host)
      .tip.books.entries.toArray()
      .flatMap((entry) => entry.lines);
    await expect.poll(shown).toBe((lines.length / 2) * 1234.5);
  } finally {
    await cancelAll(rent);
  }
}
