import { describe, expect, test } from "vitest";
import { append, clerkNow } from "../../src/journal/append";
import { fullnessOf } from "../../src/journal/room";
import { EMPTY_TIP } from "../../src/journal/empty-tip";
import { finish } from "../../src/values/progress";
import { booksAfter, STAMP, steadyClerk } from "../support/books";
import { CHART, sale, sha256, stepsOf } from "./example";

const tipAfter = (commands, rows) => ({ books: booksAfter(commands), checkpoint: { rows, hash: "h0" } });
const post = (tip, ...commands) => finish(append(tip, commands, steadyClerk()));
const LOCK = { do: "lock", through: "2026-01-31" };
const CLOSE = { do: "close", through: "2026-12-31" };

describe("a posting", () => {
  test("numbers its rows on from the tip, and marks where each command and the posting end", () => {
    const { ok, rows, tip, entries } = post(tipAfter(CHART, 3), sale(), CLOSE);
    expect(ok).toBe(true);
    expect(rows.map(({ seq, kind, end }) => [seq, kind, end])).toEqual([
      [4, "entry", ""],
      [5, "entry", "step"],
      [6, "close", ""],
      [7, "addAccount", ""],
      [8, "assignRole", ""],
      [9, "closing", ""],
      [10, "closing", "done"],
    ]);
    expect(tip.checkpoint).toEqual({ rows: 10, hash: rows[6].hash });
    expect(entries.map(({ number }) => number)).toEqual([1, 2]);
  });

  test("gives each record one salt of its own", () => {
    const salts = post(tipAfter(CHART, 3), sale(), sale()).rows.map(({ salt }) => salt);
    expect(salts).toEqual([1, 1, 2, 2].map((count) => `s${"0".repeat(31)}${count}`));
  });

  test("is refused whole when one of its commands is", () => {
    expect(post(tipAfter(CHART, 3), sale(), sale({ date: "2026-02-30" }))).toEqual({
      ok: false,
      refusals: [expect.objectContaining({ code: "bad-date", command: 1 })],
    });
  });

  test("with nothing due succeeds, and leaves the tip where it was", () => {
    const tip = tipAfter([...CHART, LOCK], 4);
    expect(post(tip, LOCK)).toEqual({ ok: true, tip, rows: [], entries: [] });
  });

  test("ends at the last command that had something to record", () => {
    expect(post(tipAfter(CHART, 3), LOCK, LOCK).rows.map(({ end }) => end)).toEqual(["done"]);
  });

  test("reports its progress", () => {
    expect(stepsOf(append(EMPTY_TIP, CHART.slice(0, 2), steadyClerk())).slice(-4)).toEqual([
      "Sealing the entries 1/2",
      "Sealing the entries 2/2",
      "Replaying the entries 1/2",
      "Replaying the entries 2/2",
    ]);
  });
});

describe("a Journal that is filling up", () => {
  test("takes entries up to its millionth row, and then says to roll forward", () => {
    expect(post(tipAfter(CHART, 999_998), sale()).ok).toBe(true);
    const message = expect.stringMatching(/past 1,000,000 rows,.*roll forward/);
    expect(post(tipAfter(CHART, 999_997), sale(), sale())).toEqual({
      ok: false,
      refusals: [{ code: "journal-full", message, command: 1 }],
    });
  });

  test.each([
    ["lock", [], LOCK],
    ["unlock", [LOCK], { do: "unlock", reason: "A late bill" }],
    ["close", [], CLOSE],
    ["record a repair", [], { do: "recordRepair", restored: 1, lost: 0 }],
    ["remove a memo", [], { do: "redact", entry: 1, reason: "Private" }],
    ["retire", [CLOSE], { do: "retire" }],
  ])("still has room to %s", (_, earlier, command) => {
    expect(post(tipAfter([...CHART, sale(), ...earlier], 1_000_000), command).ok).toBe(true);
  });

  test.each([
    ["another kind of record", [{ do: "addProject", id: "p", name: "Pier" }]],
    ["an entry posted together with a lock", [sale(), LOCK]],
  ])("has no room for %s", (_, commands) => {
    expect(post(tipAfter(CHART, 1_000_000), ...commands).refusals[0].code).toBe("journal-full");
  });

  test("takes not even a lock past the sheet's last row", () => {
    expect([1_048_574, 1_048_575].map((rows) => post(tipAfter(CHART, rows), LOCK).ok)).toEqual([true, false]);
  });

  test("warns from 700,000 rows, until it is retired", () => {
    expect(fullnessOf(tipAfter(CHART, 699_999))).toBeUndefined();
    expect(fullnessOf(tipAfter(CHART, 700_000))).toMatch(/has 700,000 rows,.* holds 1,000,000 rows\./);
    expect(fullnessOf(tipAfter([...CHART, CLOSE, { do: "retire" }], 700_000))).toBeUndefined();
  });
});

describe("the clerk", () => {
  test("stamps the present second, in UTC", () => {
    const before = Date.now() - 1000;
    const { at } = clerkNow(STAMP.by).stamp;
    expect(at).toMatch(/^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ$/);
    expect(Date.parse(at)).toBeGreaterThan(before);
    expect(Date.parse(at)).toBeLessThanOrEqual(Date.now());
  });

  test("signs with a name that a cell can hold", () => {
    expect(clerkNow(" Ann\tLee\n").stamp.by).toBe("Ann Lee");
    expect(clerkNow("A".repeat(201)).stamp.by).toBe(`${"A".repeat(199)}…`);
  });

  test("draws sixteen fresh bytes for each salt, and hashes with SHA-256", () => {
    const clerk = clerkNow(STAMP.by);
    expect(clerk.newSalt()).toMatch(/^[0-9a-f]{32}$/);
    expect(clerk.newSalt()).not.toBe(clerk.newSalt());
    expect(clerk.sha256("Café")).toBe(sha256("Café"));
  });
});
