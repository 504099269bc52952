import { hash } from "node:crypto";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { RELEASES } from "./releases.js";

const PINNED = RELEASES.flatMap(({ fixtures }) => Object.entries(fixtures));

test.each(PINNED)("the fixture %s is as it was released", (name, sha256) => {
  const bytes = readFileSync(new URL(`../fixtures/${name}`, import.meta.url));
  expect(hash("sha256", bytes)).toBe(sha256);
});
