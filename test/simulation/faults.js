import { expect } from "vitest";
import { COLUMNS } from "../../src/journal/row";

/** A posting takes four syncs, and whatever finds out about a failure takes more. */
const anyMoment = ({ dice }, syncs = 4) => ({
  skip: dice.below(syncs),
  afterActions: dice.pick([dice.below(30), Infinity]),
});

function anyPostedCell({ dice, host }) {
  return {
    row: dice.between(1, host.model.sheet("Journal").read().length - 1),
    column: dice.below(COLUMNS.length),
    rows: 1,
    columns: 1,
  };
}

/** Each does some work under one kind of fault. */
export const FAULTS = {
  async "a sync fails"(world) {
    const faults = [world.host.faults.failSync(anyMoment(world))];
    if (world.dice.chance(30)) faults.push(world.host.faults.failSync(anyMoment(world, 14)));
    await world.post();
    expect(faults.some(({ fired }) => fired)).toBe(true);
  },

  async "a sync hangs, and perhaps lands late"(world) {
    const { host, dice, timeouts } = world;
    const moment = anyMoment(world);
    const hang = host.faults.hangSync(moment);
    Object.assign(timeouts, { noticeMs: 20, timeoutMs: 100 });
    await world.post();
    await world.post();
    world.bePatient();
    if (dice.chance(50)) return world.open();
    hang.release();
    await host.settle();
  },

  async "a cell is being edited"(world) {
    world.host.user.beginCellEdit();
    const posting = world.post();
    await new Promise((resume) => setTimeout(resume, 10));
    world.host.user.endCellEdit();
    await posting;
  },

  async "the pane closes in mid-write"(world) {
    const { host } = world;
    const closed = new Promise((resolve) =>
      host.faults.duringSync(() => {
        host.close();
        resolve("closed");
      }, anyMoment(world)),
    );
    expect(await Promise.race([closed, world.post()])).toBe("closed");
    await world.open();
  },

  async "Post is clicked twice on Drafts, and Excel may fail"(world) {
    const memo = await world.typeDraft();
    if (world.dice.chance(60)) world.host.faults.failSync(anyMoment(world, 24));
    await Promise.allSettled([world.session.drafts.post(), world.session.drafts.post()]);
    world.host.faults.clear();
    await world.session.verify();
    await world.session.drafts.post();
    world.told.set(memo, "posted");
  },

  async "the Journal is filtered"(world) {
    world.host.user.filter("Journal", 4, (code) => code === "1000");
    await world.post();
  },

  async "the Journal is sorted"(world) {
    world.host.user.unprotect("Journal");
    world.host.user.sort("Journal", world.dice.below(COLUMNS.length), { descending: world.dice.chance(50) });
    await world.post();
  },

  async "an edit is undone, before or after it is put back"(world) {
    const { user } = world.host;
    user.unprotect("Journal");
    user.type("Journal", anyPostedCell(world), "77");
    if (world.dice.chance(50)) await world.session.verify();
    user.undo();
    await world.post();
    user.undo();
  },

  async "an edit fires no event"(world) {
    world.host.user.editSilently("Journal", anyPostedCell(world), world.dice.pick([77, "x", ""]));
    await world.post();
    if (world.dice.chance(50)) await world.open();
  },

  async "the workbook turns read-only in mid-write"(world) {
    const { conditions, faults } = world.host;
    faults.duringSync(() => (conditions.readOnly = true), anyMoment(world));
    await world.post();
    await world.post();
    conditions.readOnly = false;
  },

  async "the date system is switched"(world) {
    world.dateSystem = world.host.model.dateSystem = world.dateSystem === 1900 ? 1904 : 1900;
    await world.post();
  },

  async "unprotect throws"(world) {
    world.host.faults.failUnprotect(world.dice.between(1, 3));
    await world.post();
  },

  async "a co-author appends at the same moment"(world) {
    const write = world.coauthorsPosting();
    const fault = world.host.faults.duringSync(() => write(), anyMoment(world));
    await world.post();
    if (!fault.fired) write();
  },

  async "an acknowledged write is lost in a merge"(world) {
    const [dropWrite, writeTheirs] = [world.snapshot(), world.coauthorsPosting()];
    await world.post();
    dropWrite();
    if (world.dice.chance(50)) writeTheirs("silent");
    if (world.dice.chance(50)) await world.open();
  },
};
