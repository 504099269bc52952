import { expect, test } from "vitest";
import { drawPack } from "../../src/session/pack/draw";
import { verdictOnPack } from "../../src/session/pack/verify";
import { verdictOnWorkbook } from "../../src/session/verdict";
import { makePackFile } from "../../src/tasks/pack/file";
import { finish } from "../../src/values/progress";
import { commentary, EXAMPLE, pack } from "../subjects/pack/example";
import { openSession } from "../support/session";

const REPORTS = [{ report: "summary" }, { report: "commentary" }, { report: "balance-sheet" }];
const TABS = ["Owner Cover", "Owner Summary", "Owner Commentary", "Owner Balance sheet"];

test("each month is drawn over the last with its notes, and leaves other statements alone", async () => {
  const { host, session } = await openSession([
    ...EXAMPLE,
    pack("Owner", ...REPORTS),
    commentary("2026-06", "June."),
  ]);
  const shown = () => session.statements.sheets.get().map(({ name, request }) => [name, request.to]);
  const rowsOf = (tab) => host.model.sheet(tab).read();
  const bankRow = () => rowsOf("Owner Balance sheet").findIndex(([label]) => label === "1000 Bank");
  await session.statements.render({ name: "balance-sheet", to: "2026-06-30" });
  const own = ["Balance sheet 2026-06-30", "2026-06-30"];

  const steps = [];
  await drawPack(session, "2026-06", "Owner", { onProgress: ({ done, total }) => steps.push([done, total]) });
  expect(steps.at(-1)).toEqual([3, 4]);
  host.user.type("Owner Balance sheet", `D${bankRow() + 1}`, "Agreed to the bank");
  await drawPack(session, "2026-06", "Owner");
  expect(shown()).toEqual([own, ...TABS.map((tab) => [tab, "2026-06-30"])]);

  expect((await drawPack(session, "2026-12", "Owner")).sheets).toBe(4);
  expect(shown()).toEqual([own, ...TABS.map((tab) => [tab, "2026-12-31"])]);
  expect(rowsOf("Owner Balance sheet")[bankRow()]).toEqual(["1000 Bank", 49_000, "", "Agreed to the bank"]);
  expect(rowsOf("Owner Commentary").flat()).not.toContain("June.");
  expect(await verdictOnWorkbook(session, [])).toMatchObject({ status: "verified", problems: [], stale: [] });

  const { bytes } = finish(makePackFile(session.journal().tip, "2026-12"));
  await session.post([pack("Owner", REPORTS[1], REPORTS[2])]);
  expect((await drawPack(session, "2026-12", "Owner")).notices).toContain(
    "The sheet “Owner Summary” is no part of this pack, and was left as it was.",
  );
  expect(await verdictOnPack(session, bytes)).toMatchObject({ status: "verified", pack: "current" });
});
