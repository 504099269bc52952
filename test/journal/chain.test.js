import { describe, expect, test } from "vitest";
import { Chain } from "../../src/journal/chain";
import { checkpointText, parseCheckpoint } from "../../src/journal/checkpoint";
import { journalAfter } from "../support/books";
import { sha256 } from "./example";

test("the first row has the hash that the format's page gives", () => {
  const { rows } = journalAfter([{ do: "create", name: "Café Ü", currency: "USD" }], 1);
  expect(rows[0].hash).toBe("h72aecb2b9bf7a738172a18d35e9ce15be0d2d89fea4e3c9ed22e615e53d4b52f");
});

describe("the digest of a row's memos", () => {
  test("covers the salt and both memos, whichever of them differs from the row before", () => {
    const chain = new Chain(sha256);
    for (const [salt, memo, lineMemo] of [
      ["s1", "Rent", ""],
      ["s1", "Rent", ""],
      ["s2", "Rent", ""],
      ["s2", "", ""],
      ["s2", "", "May"],
    ]) {
      expect(chain.memoDigest({ salt, memo, lineMemo })).toBe(sha256(`["${salt}","${memo}","${lineMemo}"]`));
    }
  });

  test("is what a redacted row holds in place of its salt, as long as both memos stay empty", () => {
    const digest = (memo, lineMemo) => new Chain(sha256).memoDigest({ salt: "rabc", memo, lineMemo });
    expect(digest("", "")).toBe("abc");
    expect(digest("Rent", "")).toBe(sha256('["rabc","Rent",""]'));
    expect(digest("", "May")).toBe(sha256('["rabc","","May"]'));
  });
});

describe("a checkpoint", () => {
  const HEX = "0123456789abcdef".repeat(4);

  test.each([1, 1_048_575])("of %i rows is written with the last hash, and read back", (rows) => {
    expect(checkpointText({ rows, hash: `h${HEX}` })).toBe(`WB-${rows}-${HEX}`);
    expect(parseCheckpoint(`WB-${rows}-${HEX}`)).toEqual({ rows, hash: `h${HEX}` });
  });

  test.each([
    ["no rows", `WB-0-${HEX}`],
    ["more rows than a sheet has", `WB-12345678-${HEX}`],
    ["a digit too many", `WB-1-${HEX}0`],
    ["a letter that isn't hex", `WB-1-g${HEX.slice(1)}`],
    ["another prefix", `AWB-1-${HEX}`],
  ])("with %s isn't one", (_, text) => {
    expect(parseCheckpoint(text)).toBeUndefined();
  });
});
