import { expect, test } from "vitest";
import { checkpointWithDay, dayAfterCheckpoint, parseCheckpoint } from "../../src/journal/checkpoint";

const HEX = "0123456789abcdef".repeat(4);
const CHECKPOINT = { rows: 7, hash: `h${HEX}` };

test("a checkpoint with its day reads back as both", () => {
  const text = checkpointWithDay(CHECKPOINT, "2026-10-31");
  expect(text).toBe(`WB-7-${HEX} to 2026-10-31`);
  expect([parseCheckpoint(text), dayAfterCheckpoint(text)]).toEqual([CHECKPOINT, "2026-10-31"]);
});

test.each([
  [`wb-7-${HEX.toUpperCase()}\r\n TO  2026-10-31.`, "2026-10-31"],
  [`WB-7-${HEX} to 10/31/2026`, "10/31/2026"],
  [`WB-7-${HEX} to keep`, undefined],
  [`WB-7-${HEX}, of the package made to 2026-10-31`, undefined],
])("only what directly follows it is its day, however it was pasted (%#)", (text, day) => {
  expect(dayAfterCheckpoint(text)).toBe(day);
});
