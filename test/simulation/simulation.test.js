import { expect, onTestFinished, test } from "vitest";
import { removeBuiltIns } from "../../dev/workbench/page/mac.js";
import { addMissingBuiltIns } from "../../taskpane/built-ins.js";
import { verdictOn } from "../../src/tasks/audit/verdict";
import { finish } from "../../src/values/progress";
import { seedsOf } from "../support/seeds";
import { FAULTS } from "./faults";
import {
  expectFormulasToFollow,
  expectNothingWrittenUnasked,
  expectReviewerSeesTheTruth,
} from "./invariants";
import { World } from "./world";

const NAMES = Object.keys(FAULTS);

/** Their number must share no factor with that of the faults, so that in time each fault meets each of them. */
const CONDITIONS = [undefined, "readOnly", "manualCalculation", "throttledTimers", "mac"];

/** Each fault comes first once. */
const SEEDS = seedsOf(NAMES.length);

/** The add-in has only what the oldest Mac's web view has, and what it supplies itself. */
function useMacWebView() {
  onTestFinished(removeBuiltIns(globalThis));
  addMissingBuiltIns();
}

/** What the pane offers: Check again and, if the books still don't verify, Repair. */
async function recover({ host, session }) {
  host.faults.clear();
  await host.settle();
  await session.verify();
  if (session.standing.get().status === "damaged") await session.repair([]);
  expect(session.standing.get()).toMatchObject({ status: "verified" });
}

function expectSound({ host: { model, stats }, session, told, sizes, warnings }) {
  const sheets = model.sheets.map((sheet) => ({ name: sheet.name, rows: sheet.read() }));
  const { problems, tip } = finish(verdictOn({ dateSystem: model.dateSystem, sheets }, []));
  expect(problems).toEqual([]);
  expect(tip.checkpoint).toEqual(session.standing.get().checkpoint);
  expect(stats.notModelled).toEqual([]);

  const entries = tip.books.entries.toArray();
  expect(new Set(entries.flatMap(({ lines }) => lines.map(({ debit, credit }) => debit + credit)))).toEqual(
    new Set([123450n]),
  );
  const drafts = session.drafts.summary.get().entries.filter(({ verdict }) => verdict === "ready");
  for (const { memo, lines } of [...entries, ...drafts.map(({ entry }) => entry)]) {
    expect(lines, memo).toHaveLength(sizes.get(memo));
  }
  for (const [memo, said] of told) {
    const posted = entries.filter((entry) => entry.memo === memo).length;
    const waiting = drafts.filter(({ entry }) => entry.memo === memo).length;
    const allowed = { posted: [1], "not posted": [0], unknown: [0, 1] }[said];
    expect(allowed, `${memo}, said to be ${said}`).toContain(posted + waiting);
    if (waiting > 0) expect(warnings.join()).toMatch(/no longer in the Journal|cut back|was put back/);
  }
}

test.each(SEEDS)("the books come through the faults of seed %i", async (seed) => {
  const condition = CONDITIONS[seed % CONDITIONS.length];
  if (condition === "mac") useMacWebView();
  const world = new World(seed, condition && { [condition]: true });
  onTestFinished(() => world.host.close());
  await world.open();
  for (const name of [NAMES[seed % NAMES.length], world.dice.pick(NAMES)]) {
    try {
      // A sync already on its way would meet the fault with the timeouts that it started with.
      await world.host.settle();
      await FAULTS[name](world);
      if (condition === "readOnly") await expectReviewerSeesTheTruth(world);
      await recover(world);
      expectSound(world);
      await expectNothingWrittenUnasked(world);
    } catch (error) {
      throw new Error(`When ${name} (${condition ?? "no condition"}): ${error.message}`, { cause: error });
    }
  }
  await world.post();
  expect(["Journal", "Books"].filter((name) => !world.host.model.sheet(name).protection)).toEqual([]);
  if (condition) await expectFormulasToFollow(world);
});
